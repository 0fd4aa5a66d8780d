"""Three Fridays in London, with the clocks going forward before the last."""

import csv
import io
import json

import pytest

from tests.harness import DAY, LETTERS_ROUND, NUMBERS_ROUND, labels, pack, scores_in, utc
from tests.stored import tables_holding, until_gone

pytestmark = pytest.mark.both_databases

FRIDAYS = [utc("2030-03-22 20:00"), utc("2030-03-29 20:00"), utc("2030-04-05 19:00")]
FIRST, SECOND, THIRD = 25, 20, 16
NEW_TABLES = {
    *("teams", "team_members", "seasons", "season_players", "season_teams"),
    *("schedules", "schedule_people", "waiting_packs", "notices"),
}


@pytest.fixture
async def bot(unstarted, discord, moderator):
    discord.clock_offset = utc("2030-03-18 12:00") - discord.now()
    await unstarted.start()
    await unstarted.say("settings timezone", zone="london", by=moderator)
    return unstarted


async def nth(bot, number, words):
    """Wait until the channel has had that many messages with these words, and return the last."""
    await bot.discord.hurry(bot.discord.until(lambda: len(bot.posts(words)) >= number, 60, f"{words!r} × {number}"))
    (found,) = bot.posts(words)[number - 1 :]
    return found


async def play(bot, answers, host=None):
    """With no host, the round runs to its buzzer."""
    await bot.discord.hurry(bot.board(1, timeout=60))
    for player, text in answers:
        assert (await bot.answer(text, by=player)).ephemeral
    if host:
        await bot.say("game skip", by=host)


async def test_a_season_adds_up(bot, discord, host, bob, carol):
    alice, quizzers = discord.user, discord.add_role("Quizzers", mentionable=True)
    await bot.say("team create", name="Owls", by=alice)
    await bot.say("team create", name="The *Larks*", by=bob)
    await bot.say("team join", name="owls", by=carol)
    await bot.say("season start", name="Spring", by=host)
    options = {"title": "Friday Quiz", "role": quizzers, "teams": True, "seconds": 20, "pack": pack(LETTERS_ROUND)}
    receipt = await bot.say("quiz schedule", when="friday 8pm", repeat="weekly", by=host, **options)
    assert "Friday 22 March 2030 at 20:00" in receipt.text
    await bot.press(await bot.offering("Remind me", f"<t:{FRIDAYS[0]:.0f}:F>"), "Remind me", by=carol)

    # The first night needs no host. The lobby opens ten minutes early, and not before.
    await bot.restart_at(FRIDAYS[0] - 630)
    await discord.settle()
    assert not bot.posts("Hosted by")
    lobby, call = await nth(bot, 1, "Hosted by host"), await nth(bot, 1, "is open")
    assert "**Owls**: alice and carol" in lobby.text
    assert call.pinged == {quizzers, carol["id"]}
    await bot.restart_at(FRIDAYS[0] - 30)
    assert not bot.posts("Round 1")
    await play(bot, [(alice, "abuse"), (bob, "abrupt"), (carol, "pastures")])
    await nth(bot, 1, "Spring: the table")
    assert "PASTURES (+8), from carol" in (await bot.post("results")).text

    # On the second, the bot is killed as the quiz is due to start. A challenge turns the result round.
    await nth(bot, 1, f"<t:{FRIDAYS[1]:.0f}:F>")
    await (await bot.manage("Quizzes", "Friday Quiz", by=host)).fill("Add a pack", file=pack(LETTERS_ROUND))
    await bot.restart_at(FRIDAYS[1] - 120)
    await nth(bot, 2, "Hosted by host")
    await bot.restart_at(FRIDAYS[1] - 2)
    await discord.pass_time(max(0, FRIDAYS[1] - discord.now()))
    await bot.restart(later=60)
    await play(bot, [(alice, "pastures"), (bob, "subpaster"), (carol, "abuse")], host)
    table = await nth(bot, 2, "Spring: the table")
    assert scores_in(table.text)["Owls"] == FIRST + FIRST
    assert "Sent to the hosts" in (await bot.press(await nth(bot, 2, " results"), "Challenge", by=bob)).text
    queue = await bot.press(await bot.post("has been challenged"), "Disputes", by=host)
    await bot.press(queue, "Allow", by=host)
    await discord.until(lambda: scores_in(table.text)["Owls"] == FIRST + SECOND)

    # The clocks have gone forward by the third, and carol changes sides in the lobby.
    await (await bot.manage("Quizzes", "Friday Quiz", by=host)).fill("Add a pack", file=pack(NUMBERS_ROUND))
    assert f"<t:{FRIDAYS[2]:.0f}:F>" in (await bot.say("quiz list")).text
    await bot.restart_at(FRIDAYS[2] - 30)
    await bot.press(await nth(bot, 3, "Hosted by host"), "The *Larks*", by=carol)
    await play(bot, [(alice, "(100-10)x8"), (bob, "(100-10)x8"), (carol, "(100-10)x8-1")], host)
    await nth(bot, 3, "Spring: the table")

    expected = {
        "Owls": FIRST + SECOND + SECOND,
        "The *Larks*": SECOND + FIRST + FIRST,
        "alice": THIRD + SECOND + SECOND,
        "bob": SECOND + FIRST + SECOND,
        "carol": FIRST + THIRD + FIRST,
    }
    await bot.manage("Seasons", "Spring", "End the season", "End it now", by=host)
    ended = await nth(bot, 1, "Spring: final table")
    assert "Champion team: **The \\*Larks\\***" in ended.text
    assert "Champion: **carol**" in ended.text
    await bot.restart(later=DAY)
    final = await bot.say("season table")
    assert scores_in(final.text.replace("\\", "")) == expected
    sheet = list(csv.DictReader(io.StringIO(final.files["season.csv"].decode("utf-8-sig"))))
    assert {row["name"]: int(row["points"]) for row in sheet} == expected
    assert [row["night 3 (2030-04-05)"] for row in sheet if row["table"] == "teams"] == [str(FIRST), str(SECOND)]
    assert final.files["season.png"].startswith(b"\x89PNG")
    assert [len(bot.posts(words)) for words in ("Hosted by host", "is open", " results", "Game over")] == [3] * 4
    assert "**The \\*Larks\\***: bob and carol" in (await bot.say("team list")).text


@pytest.fixture
async def zelda(bot, discord, host, moderator):
    """An official who is in a team, has played a night of the season, and has scheduled the next with her own pack."""
    zelda = discord.add_user("zelda_quux", discord.permissions[host["id"]])
    await bot.say("team create", name="Owls", by=zelda)
    await bot.say("team create", name="Larks")
    await bot.say("season start", name="Spring", by=zelda)
    await discord.click(
        await bot.say("quiz start", pack=pack(LETTERS_ROUND), teams=True, by=host), label="Next", by=host
    )
    await play(bot, [(zelda, "subpaster"), (discord.user, "abuse")], host)
    await nth(bot, 1, "Spring: the table")
    await bot.press(await bot.post(" results"), "Challenge", by=zelda)
    secret = pack({"round": "conundrum", "answer": "XYLOPHONE"})
    await bot.say("quiz schedule", when="fri 20:00", repeat="weekly", title="Regular", pack=secret, by=zelda)
    await bot.press(await bot.offering("Remind me"), "Remind me", by=zelda)
    await bot.say("settings daily", channel=discord.channel, by=moderator)
    return zelda


async def test_a_persons_part_in_it_all_is_exported_and_erased(bot, discord, zelda, database_url):
    export = (await bot.say("privacy export", by=zelda)).files["countdown-data.json"]
    data = json.loads(export)
    rows = {"team_members": 1, "season_players": 1, "schedule_people": 2, "waiting_packs": 1}
    assert {table: len(data[table]) for table in rows} == rows
    assert [game["challenged_rounds"] for game in data["games"]] == [[1]]
    assert b"XYLOPHONE" not in export

    traces = (zelda["id"], "zelda_quux", "subpaster", "xylophone")
    assert (await tables_holding(database_url, *traces))[zelda["id"]] >= rows.keys()
    await bot.erase(by=zelda)
    assert await tables_holding(database_url, *traces) == {}
    assert scores_in((await bot.say("season table")).text) == {"Larks": FIRST, "Owls": SECOND, "alice": FIRST}

    await bot.restart_at(FRIDAYS[0] - 60)
    lobby = await bot.offering("Join", "Regular")
    assert "5 rounds" in lobby.text
    assert "or an official" in (await bot.press(lobby, "Next")).text
    assert "Deleted" not in lobby.text
    assert "Next" in labels(lobby)


async def test_it_all_goes_with_its_server(bot, discord, zelda, database_url):
    guild, marks = discord.channel.guild_id, ("Owls", "Spring", "zelda_quux", discord.channel.guild_id)
    assert set().union(*(await tables_holding(database_url, *marks)).values()) >= NEW_TABLES
    await discord.remove_bot(guild)
    await discord.hurry(discord.until(lambda: "Left server" in discord.output))
    await bot.restart(later=31 * DAY)
    await discord.pass_time(2)
    await until_gone(database_url, guild)
    assert await tables_holding(database_url, *marks) == {}
