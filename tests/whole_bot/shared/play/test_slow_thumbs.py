"""Locking in, late answers, pings, buried boards and rematches."""

import sqlite3
from contextlib import closing

import pytest

from solvers import solve_letters
from tests.harness import LETTERS_ROUND, NUMBERS_ROUND, RACK, labels, scores_in, shorter_word_for, tiles_of

pytestmark = pytest.mark.asyncio(loop_scope="session")


def pings(discord):
    return [message.pinged for message in discord.messages.values() if message.pinged]


@pytest.mark.both_databases
async def test_a_duels_round_waits_for_both_to_lock_in_across_a_restart(bot, discord, bob):
    board = await bot.duel(bob, format="LL", scoring="everyone")
    safe, better = solve_letters(tiles_of(board)).words[-1], shorter_word_for(board)
    assert f"Locked in: **{safe}**" in (await bot.lock_in(safe, by=bob)).text
    await bot.answer(safe)
    await bot.restart()
    await discord.pass_time(5)
    assert "you have locked in" in (await bot.answer(better, by=bob)).text.lower()
    await bot.lock_in(better)
    await discord.pass_time(2)
    assert scores_in((await bot.reveal(1)).text) == {"alice": len(better), "bob": len(safe)}


async def test_a_receipt_reads_the_same_whether_or_not_the_word_is_the_best(bot, bob):
    board = await bot.duel(bob, format="L")
    best = solve_letters(tiles_of(board)).best[0]
    real, jumbled = await bot.answer(best), await bot.answer(best[::-1], by=bob)
    assert (real.text.replace(best, ""), labels(real)) == (jumbled.text.replace(best[::-1], ""), labels(jumbled))


async def test_a_round_that_anyone_may_join_has_no_lock_in(bot, host):
    await bot.quiz(LETTERS_ROUND, host=host)
    assert labels(await bot.answer("abuse")) == []


@pytest.mark.parametrize("rounds", [1, 2])
async def test_a_late_answer_is_told_what_it_would_have_scored(bot, discord, host, bob, rounds):
    board = await bot.quiz(*[LETTERS_ROUND, NUMBERS_ROUND][:rounds], host=host)
    form = await discord.click(board, label="Answer")
    await bot.skip(1, by=host)
    assert (
        "PASTURE would have scored 7 points." in (await (await discord.submit(form, {"text": "pasture"})).reply()).text
    )
    assert "would have scored 0 points (not in the dictionary)" in (await bot.answer("pastrues", by=bob)).text
    assert await bot.scores() == {}


async def test_a_challenge_pings_the_opponent_and_nobody_else(bot, discord, bob, carol):
    discord.user["global_name"] = f"<@{carol['id']}> @everyone"
    invitation = await bot.say("game start", opponent=bob, format="L", picks="auto")
    await bot.press(invitation, "Accept", by=bob)
    await bot.board(1)
    await bot.say("game stop")
    await bot.post("Game stopped")
    assert pings(discord) == [{bob["id"]}]


async def test_a_challenge_whose_reply_is_lost_is_posted_with_its_ping(bot, discord, bob):
    discord.inject("POST", "/interactions/*/callback", 404, code=10062, applied=False)
    asked = await discord.hurry(discord.slash("game start", opponent=bob))
    del discord.interactions[asked.token]  # it was meant to go unanswered
    assert (await bot.offering("Accept")).pinged == {bob["id"]}


async def test_a_challenge_that_is_slow_to_start_still_pings(bot, discord, bob, database_url):
    with closing(sqlite3.connect(database_url.removeprefix("sqlite:///"))) as other:
        other.execute("BEGIN IMMEDIATE")
        asked = await discord.hurry(discord.slash("game start", opponent=bob))
    assert (asked.callback["type"], (await asked.reply()).pinged) == (5, {bob["id"]})


async def test_a_buried_board_comes_back_and_is_kept_up_across_a_restart(bot, discord, host, bob):
    old = await bot.quiz(LETTERS_ROUND, host=host, seconds=600)
    form = await discord.click(old, label="Answer")
    await discord.say("chat")
    new = await bot.say("game board", by=bob)
    await discord.until(lambda: not labels(old))
    assert (bot.posts()[-1], tiles_of(new), list(new.files)) == (new, RACK, ["tiles.png"])
    assert "Saved" in (await (await discord.submit(form, {"text": "abuse"})).reply()).text
    await bot.restart()
    await bot.skip(1, by=host)
    await discord.until(lambda: not labels(new))


async def test_asking_for_the_board_again_and_again_does_not_flood_the_channel(bot, discord, host, bob):
    await bot.quiz(LETTERS_ROUND, host=host)
    replies = [await bot.say("game board", by=bob) for _ in range(3)]
    assert [(each.ephemeral, labels(each)) for each in replies] == [(False, ["Answer"]), *[(True, ["Answer"])] * 2]


async def test_a_pick_comes_back_too(bot, discord):
    await bot.say("game start", format="L")
    old = await bot.offering("Vowel")
    new = await bot.say("game board")
    await bot.press(new, "4 vowels")
    await bot.board(1)
    await discord.until(lambda: old.deleted and new.deleted)


async def test_no_board_is_shown_before_its_time(bot, discord, host):
    await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, host=host)
    await bot.skip(1, by=host)
    assert "No board is up" in (await bot.say("game board")).text


async def test_a_rematch_of_a_pack_has_new_tiles_and_anyone_may_ask_or_score(bot, discord, host, bob):
    await bot.quiz(LETTERS_ROUND, host=host)
    await bot.answer("abuse")
    await bot.skip(1, by=host)
    assert "Hosted by bob" in (await bot.press(await bot.post("Game over"), "Rematch", by=bob)).text
    board = await bot.board(1)
    assert tiles_of(board) != RACK
    assert "Saved" in (await bot.answer(shorter_word_for(board), by=host)).text


async def test_a_game_alone_that_never_began_has_a_rematch_too(bot, discord):
    dm = discord.open_channel(dm=True)
    await bot.say("game start", at=dm)
    await bot.say("game stop", at=dm)
    assert "5 rounds" in (await bot.press(await bot.post("Game stopped", dm), "Rematch")).text
    await bot.say("game stop", at=dm)  # a DM cannot be deleted to end it
