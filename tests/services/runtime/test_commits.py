"""Commits that are slow, that fail, or that only seem to."""

import pytest

from bot.errors import Fault
from tests.rehearsal import ALICE, BOB
from tests.services.cards import text_of


async def test_a_receipt_waits_for_the_commit(bot):
    game = await bot.start()
    word = await bot.best_answer(game)
    bot.database.write_gate.shut()
    answering = await bot.in_background(bot.answer(game, ALICE, word))
    assert not answering.done()
    bot.database.write_gate.open()
    assert f"Saved: **{word}**" in text_of(await answering)


async def test_a_failed_commit_gives_no_receipt_and_its_answer_does_not_count(bot, stage, clock):
    game = await bot.start()
    bot.database.fail_commits(times=1)
    with pytest.raises(Fault, match="your answer was not saved"):
        await bot.answer(game, ALICE, await bot.best_answer(game))
    await bot.answer(game, BOB, await bot.best_answer(game))
    await clock.advance(32)
    assert "bob" in stage.posts[-1].text
    assert "alice" not in stage.posts[-1].text


async def test_after_a_failed_commit_the_game_is_read_again_in_case_it_went_through(bot, stage, clock):
    game = await bot.start()
    bot.database.lose_one_acknowledgement()
    with pytest.raises(Fault, match="your answer was not saved"):
        await bot.answer(game, ALICE, await bot.best_answer(game))
    await bot.answer(game, BOB, await bot.best_answer(game))
    await clock.advance(32)
    assert "alice" in stage.posts[-1].text


async def test_a_player_whose_answer_was_not_saved_has_time_to_send_it_again(bot, clock):
    game = await bot.start()
    word = await bot.best_answer(game)
    await clock.advance(29)
    bot.database.fail_commits(times=1)
    with pytest.raises(Fault, match="send it again"):
        await bot.answer(game, ALICE, word)
    await clock.advance(10)
    assert "Saved" in text_of(await bot.answer(game, ALICE, word))


async def test_results_wait_until_the_rounds_close_can_be_saved(bot, stage, clock):
    await bot.start()
    bot.database.fail_commits()
    await clock.advance(40)
    assert len(stage.posts) == 1
    bot.database.mend()
    await clock.advance(25)
    assert stage.headings == ["Round 1 of 2: Letters", "Round 1 of 2: Letters results"]


async def test_the_pad_says_saved_only_after_the_commit(bot, phone):
    game = await bot.start("N")
    bot.database.write_gate.shut()
    tapping = await bot.in_background(bot.tap(game, ALICE, "0+1", phone))
    assert ["Saved" in each.text for each in phone.shown] == [False, False]
    bot.database.write_gate.open()
    await tapping
    assert "Saved" in phone.shown[-1].text


async def test_a_pad_whose_commit_fails_says_so_and_saves_at_the_next_tap(bot, phone):
    game = await bot.start("N")
    bot.database.fail_commits(times=1)
    await bot.tap(game, ALICE, "0+1", phone)
    assert ("could not save" in phone.shown[-1].text, "Saved" in phone.shown[-1].text) == (True, False)
    await bot.tap(game, ALICE, "1", phone)
    assert (await bot.stored(game)).round.answers[ALICE.id].fits
