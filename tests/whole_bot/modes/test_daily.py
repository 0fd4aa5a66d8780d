"""The daily, as one day gives way to the next."""

import re

import pytest

from solvers import solve_letters
from tests.harness import (
    DAY,
    labels,
    scores_in,
    shorter_word_for,
    tiles_of,
    until_hour,
    utc,
    word_for,
)
from tests.stored import execute, tables_holding, until_gone

pytestmark = pytest.mark.both_databases


@pytest.fixture
async def bot(unstarted, discord):
    """At five to midnight."""
    discord.clock_offset = until_hour(discord, 23.92)
    await unstarted.start()
    return unstarted


async def pass_midnight(bot):
    await bot.restart(later=until_hour(bot.discord, 0) + 5)


async def test_a_daily_that_was_begun_is_finished_after_midnight_and_then_there_is_a_new_one(bot, host):
    await bot.pass_the_daily(by=host)
    first = await bot.say("daily")
    await pass_midnight(bot)
    carried_on = await bot.say("daily")
    assert tiles_of(carried_on) == tiles_of(first)
    assert scores_in((await bot.pass_the_daily(carried_on)).text) == {"alice": 0, "host": 0}
    second = await bot.say("daily")
    assert tiles_of(second) != tiles_of(first)
    assert await bot.is_locked("letters", rack=tiles_of(second), by=host)
    assert scores_in((await bot.pass_the_daily(second)).text) == {"alice": 0}


async def test_a_round_waits_through_a_long_outage(bot, discord):
    await pass_midnight(bot)
    letters = await bot.say("daily")
    await discord.settle()
    await bot.restart(later=12 * 3600)
    assert "Saved" in (await bot.answer(word_for(letters))).text
    summary = await bot.pass_the_daily()
    assert (scores_in(summary.text)["alice"] > 0, "Streak: 1 day" in summary.text) == (True, True)


async def test_a_round_that_is_left_until_its_time_is_up_is_lost(bot, discord):
    await pass_midnight(bot)
    letters = await bot.say("daily")
    assert "You can try again" in (await bot.answer(tiles_of(letters)[0] * 9)).text
    word = word_for(letters)
    await discord.pass_time(65)
    late = await discord.slash("answer", text=word)
    assert re.search("round 1 is over|time was up", (await late.reply()).text, re.IGNORECASE)
    reveal = (await discord.until(lambda: late.followups))[-1]
    assert "alice: ❌" in reveal.text
    assert "Streak: 1 day" in (await bot.pass_the_daily(reveal)).text


async def test_a_streak_is_kept_by_playing_and_lost_by_missing_a_day(bot, discord, bob, host):
    assert "Streak: 1 day" in (await bot.pass_the_daily(by=host)).text
    await bot.say("daily")
    await bot.press(await bot.say("daily", by=bob), "Pass", by=bob)

    await pass_midnight(bot)
    await bot.pass_the_daily()  # yesterday's
    await bot.restart(later=12 * 3600)
    assert "Streak: 2 days" in (await bot.pass_the_daily()).text
    assert "Streak: 2 days" in (await bot.pass_the_daily(by=bob)).text  # yesterday's was begun, so it counts

    await bot.restart(later=DAY)
    assert "Daily streak: **2 days**" in (await bot.say("stats")).text
    assert "Daily streak" not in (await bot.say("stats", player=host)).text
    assert "Streak: 3 days" in (await bot.pass_the_daily()).text
    assert "Streak: 1 day" in (await bot.pass_the_daily(by=host)).text


async def test_erasing_gives_no_second_daily_and_its_mark_goes_with_the_day(bot, discord, bob, database_url):
    await bot.pass_the_daily()
    await bot.erase()
    await bot.restart()
    assert "already had your go" in (await bot.say("daily")).text
    assert await tables_holding(database_url, discord.user["id"]) == {}
    assert "Pass" in labels(await bot.say("daily", by=bob))

    [(day,)] = await execute(database_url, "SELECT DISTINCT day FROM spent_dailies")
    await pass_midnight(bot)
    assert "Pass" in labels(await bot.say("daily"))
    await until_gone(database_url, day, "spent_dailies")


@pytest.mark.both_databases
async def test_the_daily_counts_for_its_week_and_has_a_recap_and_a_place_in_history(bot, discord, bob, carol):
    async def play(answerer, by, at=None):
        board = await bot.say("daily", by=by, at=at)
        best, word = word_for(board), answerer(board)
        return best, solve_letters(word).points, await bot.pass_the_daily(await bot.lock_in(word, by=by, at=at), by=by)

    await bot.restart_at(utc("2031-01-04 12:00"))  # a Saturday
    best, first, end = await play(word_for, discord.user)
    assert ("first to play" in end.text, "You missed" in end.text, "Streak: 1 day" in end.text) == (True, False, True)
    await play(word_for, carol, discord.open_channel())
    _, bobs, end = await play(shorter_word_for, bob)
    assert ("**3rd** of 3 who have played it" in end.text, f"You missed **{best}**" in end.text) == (True, True)
    assert "recap.txt" in (await bot.press(end, "Recap", by=bob)).files

    await bot.restart(later=DAY)
    _, second, end = await play(word_for, discord.user)
    assert f"For the week, you are **1st** of 2 with {first + second}." in end.text
    week = {"alice": first + second, "bob": bobs}
    assert scores_in((await bot.press(end, "This week")).text) == week
    assert (await bot.leaderboard(ranking="daily", period="week"), await bot.leaderboard()) == (week, {})

    await bot.restart(later=DAY)
    monday = await bot.say("leaderboard", ranking="daily", period="week")
    assert (scores_in(monday.text), f"Last week: 🥇 alice **{first + second}**, 🥈 bob" in monday.text) == ({}, True)
    assert await bot.leaderboard(ranking="daily") == week
    own, anothers = await bot.say("history"), await bot.say("history", player=discord.user, by=bob)
    assert ("Daily, 2031-01-05" in own.text, labels(own)) == (True, ["Recap", "Recap"])
    assert ("Daily, 2031-01-04" in anothers.text, labels(anothers)) == (True, [])
