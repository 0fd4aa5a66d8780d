import re

import pytest

from tests.harness import LETTERS_ROUND, labels, scores_in

DAY = 86400


async def rating_of(bot, player):
    return int(re.search(r"Rating: \*\*([\d,]+)", (await bot.say("stats", player=player)).text)[1].replace(",", ""))


@pytest.mark.both_databases
async def test_leaderboards_and_stats_follow_games_overrules_and_the_calendar(unstarted, discord, bob, host, moderator):
    bot, alice, elsewhere = unstarted, discord.user, discord.add_channel()
    crowd = [discord.add_user(f"player_{n}") for n in range(10)]
    discord.clock_offset = (DAY / 2 - discord.now()) % DAY
    await bot.start()
    assert "Nobody is on it yet" in (await bot.say("leaderboard")).text
    assert "alice has not finished a game here" in (await bot.say("stats")).text
    await bot.quiz(LETTERS_ROUND, host=host)
    for player, word in ((bob, "pastures"), (alice, "tea"), *((each, "abuse") for each in crowd)):
        await bot.answer(word, by=player)
    await bot.skip(1, by=host)
    await bot.post("Game over")

    first = await bot.say("leaderboard", period="week")
    assert len(scores_in(first.text)) == 10
    assert "🥇 bob **8**" in first.text
    assert "You are **12th** of 12 with 3." in first.text
    second = await bot.press(first, "Next", by=crowd[0])
    assert second.ephemeral
    assert scores_in(second.text) == {r"player\_9": 5, "alice": 3}
    assert "🥈 player\\_9" in second.text
    assert "You are **2nd** of 12 with 5." in second.text
    assert labels(second) == ["Previous"]
    assert await bot.press(second, "Previous", by=crowd[0]) is second
    assert "Nobody is on it yet" in (await bot.say("leaderboard", at=elsewhere)).text
    stats = await bot.say("stats", player=bob)
    for fact in ("1 game · 1 win · 8 points", "Best word: **PASTURES**", "letters **100%**", "in a row: **1**"):
        assert fact in stats.text
    assert [data[:4] for data in stats.files.values()] == [b"\x89PNG"]

    await bot.restart()
    before = [await rating_of(bot, player) for player in (bob, alice)]
    await bot.say("game rule", word="pastures", allow=False, by=host)
    assert await rating_of(bot, bob) == before[1] < before[0]  # he is last, as she was
    assert "1 game · 0 wins · 0 points" in (await bot.say("stats", player=bob)).text
    await bot.say("game undo", by=host)
    assert [await rating_of(bot, player) for player in (bob, alice)] == before

    await bot.restart(later=40 * DAY)
    await bot.quiz(LETTERS_ROUND, host=host)
    await bot.answer("pasture")
    await bot.say("game skip", by=host)
    await discord.until(lambda: len(bot.posts("Game over")) == 2)
    for period in ("week", "month"):
        assert scores_in((await bot.say("leaderboard", period=period)).text) == {"alice": 7}
    assert "🥇 alice **10**" in (await bot.say("leaderboard", period="all")).text
    assert scores_in((await bot.press(first, "Next")).text) == {"alice": 7}
    assert await rating_of(bot, alice) == before[1]
    await bot.say("settings games", text_only=True, by=moderator)
    stats = await bot.say("stats")
    assert ("Form, latest last: 38%, 88%" in stats.text, stats.files) == (True, {})
