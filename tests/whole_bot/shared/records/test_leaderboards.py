import re

import pytest
import pytest_asyncio

from tests.harness import DAY, LETTERS_ROUND, labels, scores_in

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.both_databases]


async def play(bot, host, *answers):
    games = len(bot.posts("Game over"))
    await bot.quiz(LETTERS_ROUND, host=host)
    for player, word in answers:
        await bot.answer(word, by=player)
    await bot.say("game skip", by=host)
    await bot.discord.hurry(bot.discord.until(lambda: len(bot.posts("Game over")) > games))


@pytest_asyncio.fixture(loop_scope="session")
async def played(bot, discord, host, bob):
    """Bob has beaten alice 8-5."""
    await play(bot, host, (discord.user, "abuse"), (bob, "pastures"))


@pytest_asyncio.fixture(loop_scope="session")
async def crowd(bot, discord, host, bob):
    """Ten who have come second to bob, and ahead of alice."""
    crowd = [discord.add_user(f"player_{n}") for n in range(10)]
    await play(bot, host, (bob, "pastures"), (discord.user, "tea"), *((each, "abuse") for each in crowd))
    return crowd


async def rating_of(bot, player):
    return int(re.search(r"Rating: \*\*([\d,]+)", (await bot.say("stats", player=player)).text)[1].replace(",", ""))


async def points_and_ratings(bot):
    return [await bot.leaderboard(ranking=by) for by in ("points", "rating")]


async def test_a_new_server_has_none(bot):
    assert "Nobody is on it yet" in (await bot.say("leaderboard")).text
    assert "alice has not finished a game here" in (await bot.say("stats")).text


async def test_another_servers_games_are_not_counted(bot, discord, played):
    assert "Nobody is on it yet" in (await bot.say("leaderboard", at=discord.open_channel())).text


async def test_the_leaderboard_has_the_top_ten_and_the_askers_place(bot, crowd):
    first = await bot.say("leaderboard", period="week")
    assert len(scores_in(first.text)) == 10
    assert "🥇 bob **8**" in first.text
    assert "You are **12th** of 12 with 3." in first.text


async def test_whoever_turns_the_page_gets_a_copy_of_their_own(bot, crowd):
    second = await bot.press(await bot.say("leaderboard", period="week"), "Next", by=crowd[0])
    assert second.ephemeral
    assert scores_in(second.text) == {r"player\_9": 5, "alice": 3}
    assert "🥈 player\\_9" in second.text
    assert "You are **2nd** of 12 with 5." in second.text
    assert labels(second) == ["Previous"]
    assert await bot.press(second, "Previous", by=crowd[0]) is second


async def test_stats_have_the_facts_and_a_chart_and_no_line_at_nothing(bot, discord, host, played, bob):
    assert (await bot.say("stats", player=bob)).text.splitlines()[1:] == [
        "1 game · 1 win · 8 points",
        "Rating: **1,032**",
        "Best word: **PASTURES** (8)",
        "Maximums: **1** in 1 round",
        "Share of the maximum: letters **100%**",
    ]
    await play(bot, host, (bob, "pastures"), (discord.user, "abuse"))
    stats = await bot.say("stats", player=bob)
    assert "in a row: **2**" in stats.text
    assert [data[:4] for data in stats.files.values()] == [b"\x89PNG"]


async def test_without_pictures_the_form_is_in_words(bot, discord, host, played, moderator):
    await play(bot, host, (discord.user, "pasture"))
    await bot.say("settings games", text_only=True, by=moderator)
    stats = await bot.say("stats")
    assert ("Form, latest last: 62%, 88%" in stats.text, stats.files) == (True, {})


async def test_an_overrule_after_a_restart_moves_the_records_and_its_undo_moves_them_back(
    bot, discord, crowd, host, bob
):
    await bot.restart()
    before = [await rating_of(bot, player) for player in (bob, discord.user)]
    await bot.say("game rule", word="pastures", allow=False, by=host)
    assert await rating_of(bot, bob) == before[1] < before[0]  # he is last, as she was
    assert "1 game · 0 points" in (await bot.say("stats", player=bob)).text
    await bot.say("game undo", by=host)
    assert [await rating_of(bot, player) for player in (bob, discord.user)] == before


async def test_the_week_and_the_month_follow_the_calendar(bot, discord, crowd, host):
    old = await bot.say("leaderboard", period="week")
    await bot.restart(later=40 * DAY)
    await play(bot, host, (discord.user, "pasture"))
    for period in ("week", "month"):
        assert await bot.leaderboard(period=period) == {"alice": 7}
    assert "🥇 alice **10**" in (await bot.say("leaderboard", period="all")).text
    assert scores_in((await bot.press(old, "Next")).text) == {"alice": 7}


async def test_a_game_alone_moves_no_rating(bot, discord, played, host):
    before = await rating_of(bot, discord.user)
    await play(bot, host, (discord.user, "pasture"))
    assert await rating_of(bot, discord.user) == before


async def test_the_leaderboard_has_the_latest_name_that_was_seen(bot, discord, played, host, bob):
    discord.user["global_name"], bob["global_name"] = "Ally", "Bobby"
    assert await bot.leaderboard() == {"Ally": 5, "bob": 8}
    await bot.say("help", by=bob)
    await bot.say("game rule", word="pastures", allow=False, by=host)
    assert await bot.leaderboard() == {"Ally": 5, "Bobby": 0}


async def remove(bot, player, by):
    return await bot.manage("Members", player, "Take off the records", "Remove", by=by)


async def reset(bot, by):
    return await bot.manage("Members", "Reset all records", "Reset", by=by)


async def test_only_an_official_can_mend_them_and_only_a_moderator_reset_them(bot, discord, played, bob, moderator):
    assert "Only an official" in (await bot.say("manage")).text
    stewards = discord.add_role("Stewards")
    await bot.say("settings officials", role=stewards, by=moderator)
    steward = discord.add_user("steward", discord.permissions[moderator["id"]], [stewards])
    question = await bot.manage("Members", "Reset all records", by=steward)
    discord.permissions[steward["id"]] = discord.permissions[bob["id"]]
    assert "Only a moderator" in (await question.tap("Reset")).text
    assert "Reset all records" not in labels((await remove(bot, bob, steward)).page)
    assert await bot.leaderboard() == {"alice": 5}


async def test_nothing_goes_until_the_moderator_confirms(bot, played, bob, moderator):
    console = await bot.manage("Members", "Reset all records", "Cancel", bob, by=moderator)
    assert "8 points" in console.text
    warning = (await console.tap("Take off the records")).reply
    assert (warning.ephemeral, "This removes **bob**" in warning.text) == (True, True)
    assert await bot.leaderboard() == {"bob": 8, "alice": 5}


async def test_a_moderator_removes_a_player_hours_later(bot, discord, played, bob, moderator):
    await bot.restart(later=7200)
    await remove(bot, bob, moderator)
    assert await points_and_ratings(bot) == [{"alice": 5}, {"alice": 968}]
    assert "no record" in (await remove(bot, bob, moderator)).text
    assert discord.output.count(f"Server {discord.channel.guild_id}: an official's change: record removed") == 1


async def test_a_moderator_resets_them_all(bot, discord, played, moderator):
    assert "records, for 2 players" in (await reset(bot, moderator)).text
    assert await points_and_ratings(bot) == [{}, {}]
    assert discord.output.count(f"Server {discord.channel.guild_id}: an official's change: records reset") == 1


async def test_a_reset_counts_only_the_players_who_are_left(bot, played, bob, moderator):
    await remove(bot, bob, moderator)
    assert "records, for 1 player" in (await reset(bot, moderator)).text
