"""Keeping messages up to date, which must never cost a post."""

from bot.errors import Fault
from tests.rehearsal import ALICE
from tests.services.cards import labels_of

BOARD, RESULTS = "Round 1 of 2: Letters", "Round 1 of 2: Letters results"


async def test_a_boards_clock_is_moved_on_twice(bot, stage, clock):
    await bot.start()
    await clock.advance(31)
    first, second = stage.edits
    assert (first.at, second.at) == (10, 20)
    assert first.seconds_left == 20
    assert second.seconds_left == 10
    assert [sent.text.splitlines()[-1][0] for sent in (stage.posts[0], first, second)] == ["🟢", "🟡", "🔴"]


async def test_a_clock_edit_gives_way_when_the_bot_is_busy_and_is_not_made_up(bot, stage, clock):
    await bot.start()
    stage.is_busy = True
    await clock.advance(11)
    stage.is_busy = False
    await clock.advance(20)
    assert [edit.at for edit in stage.edits] == [20]


async def test_a_pause_is_shown_however_busy_the_bot_is(bot, stage, clock):
    game = await bot.start()
    stage.is_busy = True
    await clock.advance(12)
    await bot.control(game, "pause")
    [edit] = stage.edits
    assert "Paused with 18 seconds left" in edit.text


async def test_a_finished_board_loses_its_button_however_busy_the_bot_is(bot, stage, clock):
    await bot.start()
    stage.is_busy = True
    await clock.advance(32)
    board, [edit] = stage.posts[0], stage.edits
    assert labels_of(board.card) == ["Answer"]
    assert (edit.message, labels_of(edit.card)) == (board.message, [])


async def test_an_edit_that_hangs_does_not_delay_the_results(bot, stage, clock):
    await bot.start()
    stage.edit_gate.shut()
    await clock.advance(32)
    assert stage.headings == [BOARD, RESULTS]


async def test_an_edit_that_fails_is_dropped(bot, stage, clock, caplog):
    await bot.start()
    stage.edit_failures.begin(Fault("Discord is having trouble"), times=1)
    await clock.advance(31)
    assert [edit.at for edit in stage.edits] == [20]
    assert "dropped an edit" in caplog.text


async def test_a_deleted_board_is_posted_again_and_its_clock_runs_on(bot, stage, clock):
    await bot.start()
    stage.delete(stage.posts[0])
    await clock.advance(32)
    assert [(post.at, post.heading) for post in stage.posts] == [(0, BOARD), (10, BOARD), (32, RESULTS)]
    deleted, again, _ = stage.posts
    assert again.seconds_left == 20
    assert again.nonce != deleted.nonce
    assert {edit.message for edit in stage.edits} == {again.message}


async def test_a_correction_to_results_is_retried_until_it_lands(bot, stage, clock):
    game = await bot.start()
    word = await bot.best_answer(game)
    await bot.answer(game, ALICE, word)
    await clock.advance(32)
    stage.edit_failures.begin(Fault("Discord is having trouble"), times=2)
    await bot.reject(game, word)
    await clock.advance(5)
    results, [correction] = stage.posts[-1], stage.replacements
    assert (correction.at, correction.message) == (33.5, results.message)
    assert correction.text != results.text
