import asyncio
import contextlib
import re
import sqlite3
import time

import pytest

from solvers import solve_letters
from tests.harness import LETTERS_ROUND, NUMBERS_ROUND, labels, scores_in, tiles_of

MESSAGES = "/channels/*/messages"


def sends(discord):
    return [call for call in discord.calls if call.method == "POST" and call.path.endswith("/messages")]


@pytest.mark.both_databases
async def test_a_kill_in_each_phase_loses_nothing(bot, discord, bob):
    async def kill_while_posting(action):
        """The message lands, but the bot dies before it hears so."""
        before = len(sends(discord))
        discord.inject("POST", MESSAGES, delay=0.5)
        await action
        await discord.until(lambda: len(sends(discord)) > before)
        await bot.restart()

    invitation = await bot.say("game start", opponent=bob, format="LL", seconds=20, scoring="everyone", pace="host")
    await bot.restart()
    await bot.press(invitation, "Accept", by=bob)
    pick = await bot.offering("Vowel")
    await bot.press(pick, "Vowel")
    await bot.restart()
    await kill_while_posting(bot.press(pick, "3 vowels"))

    board = await bot.board(1)
    word = next(word for word in solve_letters(tiles_of(board)).words if len(word) < 9)
    await bot.answer(word)
    form = await discord.click(board, label="Answer", by=bob)
    edits, back_at = len(board.history), time.time() + 60
    await bot.restart(later=60)
    await discord.until(lambda: len(board.history) > edits)
    assert int(re.search(r"<t:(\d+):R>", board.text)[1]) >= back_at + 10
    await kill_while_posting(discord.submit(form, {"text": word}))

    reveal = await bot.reveal(1)
    assert scores_in(reveal.text) == {"alice": len(word), "bob": len(word)}
    await bot.restart()
    await discord.click(reveal, label="Next")
    await bot.offering("Vowel", "Round 2")
    await kill_while_posting(bot.say("game stop"))
    assert scores_in((await bot.post("Game stopped")).text) == scores_in(reveal.text)
    for once in ("Make the longest|Finished", "Letters results", "Game stopped"):
        assert sum(bool(re.search(once, message.text)) for message in bot.posts()) == 1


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
    await bot.quiz(LETTERS_ROUND, host=host, seconds=5)
    await asyncio.sleep(3)
    await discord.drop(op=9, resumable=False)  # discord.py waits five seconds before it starts a new session
    await discord.until(lambda: discord.connected, 30)
    await discord.until(lambda: re.search(r"\*\*1\d seconds", bot.posts("Round 1")[0].text))
    assert "Saved" in (await bot.answer("abuse")).text


async def test_failed_sends_are_retried_and_a_deleted_board_comes_back(bot, discord, host):
    discord.expect(10008)
    board = await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, host=host, seconds=9)
    await bot.answer("abuse")
    await discord.delete(board)
    again = await bot.board(1)
    assert (again is not board, tiles_of(again)) == (True, tiles_of(board))

    discord.inject("POST", MESSAGES, 500, applied=True)
    discord.inject("POST", MESSAGES, 503)  # which discord.py does not retry by itself
    discord.inject("POST", MESSAGES, 429)
    reveal = await bot.skip(1, by=host)
    assert scores_in(reveal.text) == {"alice": 5}
    await discord.click(reveal, label="Next", by=host)
    await bot.board(2)
    assert len(bot.posts("Letters results")) == 1

    discord.inject("POST", MESSAGES, 400, code=200000)
    await bot.say("game stop", by=host)
    assert "My result" in labels(await bot.post("AutoMod"))
    await bot.post("Game stopped")


async def test_no_receipt_is_given_for_an_answer_that_was_not_saved(bot, discord, host, bob, tmp_path):
    await bot.quiz(LETTERS_ROUND, host=host)
    await bot.answer("abuse")
    with contextlib.closing(sqlite3.connect(tmp_path / "countdown.db", isolation_level=None)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        refusal = await bot.answer("pastures")
    assert "not saved" in refusal.text
    assert "Saved" in (await bot.answer("abrupt", by=bob)).text
    await bot.skip(1, by=host)
    assert scores_in((await bot.post("Game over")).text) == {"bob": 6, "alice": 5}
