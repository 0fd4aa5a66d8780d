"""Messages that have to wait their turn, because Discord takes only so many in a second."""

from bot.services.stage import Urgency
from tests.rehearsal import ALICE

BOARD, RESULTS = "Round 1 of 2: Letters", "Round 1 of 2: Letters results"


async def open_after(seconds, gate, clock):
    await clock.advance(seconds)
    gate.open()
    await clock.advance(0)


async def test_a_board_that_has_waited_shows_and_gets_its_full_time(bot, stage, clock):
    stage.turn_gates[Urgency.ROUND].shut()
    await bot.start()
    await open_after(8, stage.turn_gates[Urgency.ROUND], clock)
    await clock.advance(32)
    board, results = stage.posts
    assert (board.at, board.seconds_left, results.at) == (8, 30, 40)
    assert [edit.at for edit in stage.edits] == [18, 28, 40]


async def test_a_board_is_not_posted_if_its_game_was_stopped_while_it_waited(bot, stage, clock):
    stage.turn_gates[Urgency.ROUND].shut()
    await bot.control(await bot.start(), "stop")
    await open_after(8, stage.turn_gates[Urgency.ROUND], clock)
    assert stage.headings == ["🏁 Game stopped"]


async def test_results_that_have_waited_have_a_ruling_that_was_made_meanwhile(bot, stage, clock):
    game = await bot.start()
    await bot.answer(game, ALICE, word := await bot.best_answer(game))
    stage.turn_gates[Urgency.RESULTS].shut()
    await clock.advance(33)
    await bot.reject(game, word)
    await open_after(3, stage.turn_gates[Urgency.RESULTS], clock)
    assert (stage.headings, stage.replacements) == ([BOARD, RESULTS], [])
    assert "alice **0**" in stage.posts[1].text


async def test_a_pause_is_not_kept_behind_the_putting_away_of_the_last_board(bot, stage, clock):
    stage.turn_gates[Urgency.NOTICE].shut()
    game = await bot.start()
    await clock.advance(45)
    await bot.control(game, "pause")
    assert "Round 2" in stage.edits[-1].text
    assert "Paused" in stage.edits[-1].text


async def test_a_notice_that_is_waiting_does_not_hold_its_channel(bot, stage, clock):
    stage.turn_gates[Urgency.NOTICE].shut()
    await bot.schedule("friday 8pm")
    await bot.keep_up()
    await bot.start()
    assert stage.headings == [BOARD]
    await open_after(1, stage.turn_gates[Urgency.NOTICE], clock)
    assert stage.headings[1].startswith("📅")
