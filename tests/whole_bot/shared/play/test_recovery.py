import contextlib
import re
import sqlite3

import pytest

from tests.fake_discord import text_of
from tests.harness import LETTERS_ROUND, NUMBERS_ROUND, labels, scores_in, seconds_left, shorter_word_for, tiles_of

pytestmark = pytest.mark.asyncio(loop_scope="session")

MESSAGES = "/channels/*/messages"


def sends(discord):
    return [call for call in discord.calls if call.method == "POST" and call.path.endswith("/messages")]


async def kill_while_posting(bot, action):
    """The message lands, but the bot dies before it hears so."""
    discord = bot.discord
    await discord.settle()
    before = len(sends(discord))
    discord.inject("POST", MESSAGES, delay=10)
    await action
    await discord.hurry(discord.until(lambda: len(sends(discord)) > before))
    await discord.settle()
    await discord.stop(kill=True)
    await discord.hurry(discord.until(lambda: sends(discord)[before].status))
    await bot.start()


@pytest.mark.both_databases
async def test_an_invitation_outlives_a_kill(bot, bob):
    invitation = await bot.say("game start", opponent=bob)
    await bot.restart()
    await bot.press(invitation, "Accept", by=bob)
    assert await bot.offering("Vowel")


@pytest.mark.both_databases
async def test_picks_outlive_a_kill(bot):
    await bot.say("game start", format="L")
    pick = await bot.press(await bot.offering("Vowel"), "Vowel")
    first = re.search(r"So far: \*\*([AEIOU])\*\*", pick.text)[1]
    await bot.restart()
    await bot.press(pick, "3 vowels")
    assert tiles_of(await bot.board(1))[0] == first


@pytest.mark.both_databases
async def test_a_board_that_lands_as_the_bot_dies_is_posted_once(bot, discord):
    await bot.say("game start", format="L")
    await kill_while_posting(bot, bot.press(await bot.offering("Vowel"), "3 vowels"))
    await bot.answer(shorter_word_for(await bot.board(1)))
    await bot.skip(1)
    assert sum("Make the longest" in text_of(message.history[0][1]) for message in bot.posts()) == 1


@pytest.mark.both_databases
async def test_a_round_that_ran_out_in_a_short_outage_gets_more_time_and_keeps_its_answers(bot, discord, bob):
    await bot.say("game start", format="LL", picks="auto", seconds=20, scoring="everyone")
    board = await bot.board(1)
    word = shorter_word_for(board)
    await bot.answer(word)
    form = await discord.click(board, label="Answer", by=bob)
    edits, back_at = len(board.history), discord.now() + 60
    await bot.restart(later=60)
    await discord.until(lambda: len(board.history) > edits)
    assert int(re.search(r"<t:(\d+):R>", board.text)[1]) >= back_at + 10
    await (await discord.submit(form, {"text": word})).reply()
    assert scores_in((await bot.skip(1)).text) == {"alice": len(word), "bob": len(word)}


@pytest.mark.both_databases
async def test_results_that_land_as_the_bot_dies_are_posted_once(bot, discord, bob):
    word = shorter_word_for(await bot.duel(bob, format="LL", scoring="everyone", pace="host"))
    await bot.lock_in(word)
    await kill_while_posting(bot, bot.lock_in(word, by=bob))
    reveal = await bot.reveal(1)
    assert scores_in(reveal.text) == {"alice": len(word), "bob": len(word)}
    await bot.say("game stop")
    await bot.post("Game stopped")
    assert len(bot.posts("Letters results")) == 1


@pytest.mark.both_databases
async def test_a_break_outlives_a_kill(bot, discord, host):
    await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, host=host)
    reveal = await bot.skip(1, by=host)
    await bot.restart()
    await discord.click(reveal, label="Next", by=host)
    assert await bot.board(2)


@pytest.mark.both_databases
async def test_final_scores_that_land_as_the_bot_dies_are_posted_once(bot, discord, host):
    await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, host=host)
    await bot.answer("abuse")
    await bot.skip(1, by=host)
    await kill_while_posting(bot, bot.say("game stop", by=host))
    await discord.until(lambda: sum("Game stopped" in str(call.body) for call in sends(discord) if call.status) == 2)
    assert [scores_in(final.text) for final in bot.posts("Game stopped")] == [{"alice": 5}]


@pytest.mark.both_databases
async def test_after_a_long_outage_the_game_is_paused_and_outlasts_its_token(bot, discord, host):
    board = await bot.quiz(LETTERS_ROUND, host=host)
    await bot.answer("abuse")
    await bot.restart(later=16 * 60)
    await bot.post("this game is paused")
    await bot.say("game resume", by=host)
    await bot.fill_in(board, "pasture")
    await bot.skip(1, by=host)
    assert scores_in((await bot.post("Game over")).text) == {"alice": 7}


async def test_a_round_does_not_close_while_the_gateway_is_down(bot, discord, host):
    board = await bot.quiz(LETTERS_ROUND, host=host, seconds=10)
    await discord.pass_time(8)
    await discord.drop(op=9, resumable=False)  # discord.py waits five seconds before it starts a new session
    await discord.hurry(discord.until(lambda: discord.connected))
    await discord.hurry(discord.until(lambda: seconds_left(discord, board) > 10))
    assert "Saved" in (await bot.answer("abuse")).text


async def test_a_deleted_board_comes_back(bot, discord, host):
    discord.expect(10008)
    board = await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, host=host, seconds=20)
    await bot.answer("abuse")
    await discord.delete(board)
    again = await discord.hurry(bot.board(1))
    assert (again is not board, tiles_of(again)) == (True, tiles_of(board))
    assert scores_in((await bot.skip(1, by=host)).text) == {"alice": 5}


async def test_failed_sends_are_retried_and_land_once(bot, discord, host):
    await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, host=host)
    await bot.answer("abuse")
    discord.inject("POST", MESSAGES, 500, applied=True)
    discord.inject("POST", MESSAGES, 503)  # which discord.py does not retry by itself
    discord.inject("POST", MESSAGES, 429)
    reveal = await bot.skip(1, by=host)
    assert scores_in(reveal.text) == {"alice": 5}
    await discord.click(reveal, label="Next", by=host)
    await discord.hurry(bot.board(2))
    assert len(bot.posts("Letters results")) == 1


async def test_results_that_automod_blocks_leave_a_note_with_their_buttons(bot, discord, host):
    await bot.quiz(NUMBERS_ROUND, host=host)
    await bot.answer("100x8")
    discord.inject("POST", MESSAGES, 400, code=200000)
    await bot.say("game stop", by=host)
    assert "My result" in labels(await bot.post("AutoMod"))
    await bot.post("Game stopped")


async def test_no_receipt_is_given_for_an_answer_that_was_not_saved(bot, host, bob):
    await bot.quiz(LETTERS_ROUND, host=host)
    await bot.answer("abuse")
    with contextlib.closing(sqlite3.connect(bot.folder / "countdown.db", isolation_level=None)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        refusal = await bot.answer("pastures")
    assert "not saved" in refusal.text
    assert "Saved" in (await bot.answer("abrupt", by=bob)).text
    await bot.skip(1, by=host)
    assert scores_in((await bot.post("Game over")).text) == {"bob": 6, "alice": 5}
