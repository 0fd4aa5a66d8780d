import asyncio
import re

import pytest

from solvers import closest, load_lexicon, read_puzzle, solve_letters
from solvers.letters.conundrums import anagrams
from tests.harness import labels, scores_in, tiles_of

DAY = 86400


def until(discord, hour):
    """How long it is until that hour UTC next comes."""
    return (hour * 3600 - discord.now()) % DAY


async def pass_the_rest(bot, message, **how):
    while "Share" not in labels(message):
        message = await bot.press(message, "Pass" if "Pass" in labels(message) else "Next", **how)
    return message


async def pass_it_all(bot, by=None, at=None):
    return await pass_the_rest(bot, await bot.say("daily", by=by, at=at), by=by)


@pytest.mark.both_databases
async def test_it_is_the_same_for_all_private_and_played_once(unstarted, discord, bob):
    bot, elsewhere = unstarted, discord.add_channel()
    discord.clock_offset = until(discord, 12)
    await bot.start()
    letters, twin = await asyncio.gather(bot.say("daily"), bot.say("daily"))
    rack = tiles_of(letters)
    word = solve_letters(rack).best[0]
    assert tiles_of(twin) == rack
    for asker, at in ((None, None), (bob, elsewhere)):
        assert "today's daily" in (await bot.say("letters", rack=rack, by=asker, at=at)).text
    assert "today's daily" in (await bot.say("define", word=word, by=bob)).text

    await bot.restart(later=120)
    late_copy = await bot.say("daily")
    assert "You can try again" in (await bot.fill_in(letters, rack[0] * 9)).text
    reveal = await bot.answer(word, stamped_ago=-0.5)  # Discord's clock is ahead of the bot's
    assert f"alice: {word}" in reveal.text
    assert "as good as Dictionary Corner" in (await bot.press(reveal, "My result")).text
    await discord.until(lambda: "Finished" in late_copy.text)
    numbers, again = [await bot.press(reveal, "Next") for _ in range(2)]
    assert "Answer" in labels(again)
    assert tiles_of(again) == tiles_of(numbers) == tiles_of(await bot.press(letters, "Pass"))
    reveal = await bot.fill_in(numbers, closest(read_puzzle(tiles_of(numbers))).expression)
    conundrum = await bot.press(reveal, "Next")
    summary = await bot.press(conundrum, "Pass")
    points = (18 if len(word) == 9 else len(word)) + 10
    most = int(re.search(rf"\*\*{points} points\*\* of a maximum of (\d+)", summary.text)[1])
    squares = 5 * (points - 10) // (most - 20)
    assert f"Dictionary Corner had {points + 10}." in summary.text
    assert (await bot.say("daily")).text == summary.text
    assert bot.posts() == []

    shared = await bot.press(summary, "Share")
    assert bot.posts() == [shared]
    assert re.sub(r"\d{4}-\d\d-\d\d", "DAY", shared.text).splitlines() == [
        "📅 **alice** played the Countdown daily for DAY",
        f"{'🟦' * squares:⬜<5} Letters",
        "🟦🟦🟦🟦🟦 Numbers",
        "⬜⬜⬜⬜⬜ Conundrum",
        "🔥 Streak: 1 day",
        "-# Squares are shares of the maximum. /daily to play it yourself.",
    ]
    assert not shared.files
    assert word in (await bot.say("letters", rack=rack, private=True)).text
    solution = min(set(anagrams(tiles_of(conundrum), load_lexicon())) - {tiles_of(conundrum)}, key=load_lexicon().level)
    assert "🔒" in (await bot.say("define", word=solution, by=bob)).text
    assert "🔒" in (await bot.say("numbers", tiles=tiles_of(numbers), by=bob)).text

    theirs = await pass_it_all(bot, bob, elsewhere)
    assert [tiles_of(m) for m in discord.visible(elsewhere, bob) if "Pass" in labels(m)] == [
        tiles_of(board) for board in (letters, numbers, conundrum)
    ]
    assert scores_in(theirs.text) == {"bob": 0}
    assert scores_in((await bot.say("daily")).text) == {"alice": points}
    assert "not finished a game here" in (await bot.say("stats", player=discord.user, by=bob, at=elsewhere)).text
    discord.user["global_name"] = "Ally"
    away = await bot.say("daily", at=elsewhere)
    assert scores_in(away.text) == {"bob": 0}
    assert "**Ally** played" in (await bot.press(away, "Share")).text  # not her name in the other server


@pytest.mark.both_databases
async def test_across_midnight_a_streak_is_kept_by_playing_and_lost_by_missing_a_day(unstarted, discord, bob, host):
    bot, alice = unstarted, discord.user
    discord.clock_offset = until(discord, 23.92)
    await bot.start()
    assert "Streak: 1 day" in (await pass_it_all(bot, host)).text
    first = await bot.say("daily")
    await bot.press(await bot.say("daily", by=bob), "Pass", by=bob)

    await bot.restart(later=until(discord, 0) + 5)
    carried_on = await bot.say("daily")
    assert tiles_of(carried_on) == tiles_of(first)
    yesterday = await pass_the_rest(bot, carried_on)
    assert scores_in(yesterday.text) == {"alice": 0, "host": 0}
    second = await bot.say("daily")
    assert tiles_of(second) != tiles_of(first)
    assert "🔒" in (await bot.say("letters", rack=tiles_of(second), by=host)).text
    assert "You can try again" in (await bot.answer(tiles_of(second)[0] * 9)).text

    await bot.restart(later=12 * 3600)
    late = await discord.slash("answer", text=solve_letters(tiles_of(second)).best[0])
    assert re.search("round 1 is over|time was up", (await late.reply()).text, re.IGNORECASE)
    reveal = (await discord.until(lambda: late.followups))[-1]
    assert "❌ **0** · alice" in reveal.text
    today = await pass_the_rest(bot, reveal)
    assert "Streak: 2 days" in today.text
    assert scores_in(today.text) == {"alice": 0}
    assert "Streak: 2 days" in (await pass_it_all(bot, bob)).text  # yesterday's was begun, so it counts

    await bot.restart(later=DAY)
    streaks = [(await bot.say("stats", player=who)).text for who in (alice, host)]
    assert ["Daily streak: **2 days**" in streaks[0], "Daily streak: **0 days**" in streaks[1]] == [True, True]
    assert "Streak: 3 days" in (await pass_it_all(bot)).text
    assert "Streak: 1 day" in (await pass_it_all(bot, host)).text
