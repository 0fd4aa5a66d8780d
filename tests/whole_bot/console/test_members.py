import csv
import io
import json
from datetime import datetime

import pytest

from tests.fake_discord import SEND, USUAL, walk
from tests.harness import DAY, LETTERS_ROUND, labels, scores_in, word_for
from tests.stored import tables_holding, until_gone

pytestmark = pytest.mark.slow

NEW_TABLES = {
    "struck_nights",
    "season_adjustments",
    "announcements",
    "changes",
    "change_people",
    "suspensions",
    "suspended",
}


@pytest.fixture
def zelda(discord):
    return discord.add_user("zelda_quux")


async def bar(bot, member, by, days=""):
    return await (await bot.manage("Members", member, by=by)).fill("Bar", days=days)


async def test_a_bar_stops_every_way_of_playing_in_that_server_until_it_ends(bot, discord, host, zelda, staff):
    await bot.say("team create", name="Owls")
    challenge = await bot.say("game start", opponent=zelda, pace="later")
    board = await bot.quiz(LETTERS_ROUND, LETTERS_ROUND, host=host)
    await bot.answer("pastures", by=zelda)
    await bot.answer("pub")
    await bar(bot, zelda, host, days="2")
    await bot.say("practice start", at=staff)
    practice = await bot.board(at=staff)
    for refused in (
        await bot.answer("abuse", by=zelda),
        await bot.press(board, "Answer", by=zelda),
        await bot.press(practice, "Reveal", by=zelda),
        await bot.press(challenge, "Play", by=zelda),
        await bot.say("team join", name="Owls", by=zelda),
        *[await bot.say(command, by=zelda) for command in ("game start", "quiz start", "daily", "train")],
    ):
        assert "barred you" in refused.text
    assert "cannot play" in (await bot.say("game start", opponent=zelda, pace="later", by=host)).text
    assert scores_in((await bot.skip(1, by=host)).text) == {"alice": 3}
    assert "Answer" in labels(await bot.say("daily", by=zelda, at=discord.open_channel()))
    await bot.restart(later=2 * DAY)
    assert "is now in" in (await bot.say("team join", name="Owls", by=zelda)).text


@pytest.mark.both_databases
async def test_an_erasure_takes_all_but_the_bar_and_lifting_that_leaves_nothing(
    bot, discord, host, zelda, night, database_url
):
    await bot.say("season start", name="Winter", by=host)
    await night((zelda, "pastures"), (discord.user, "pub"))
    await (await bot.manage("Seasons", "Winter", by=host)).fill(
        "Adjust points", member=zelda, points="-5", reason="Xyzzy"
    )
    await (await bar(bot, zelda, host)).tap("Mon 25 Nov", "Take them out")

    async def export():
        return json.loads((await bot.say("privacy export", by=zelda)).files["countdown-data.json"])

    data = await export()
    assert {each["deed"] for each in data["changes"]} == {"player adjusted", "member barred", "taken out"}
    assert [each["points"] for each in data["season_adjustments"]] == [-5]
    assert host["id"] not in json.dumps(data)

    await bot.erase(by=zelda)
    assert await tables_holding(database_url, zelda["id"], "zelda_quux", "Xyzzy") == {}
    await bot.restart(later=400 * DAY)
    assert "barred you" in (await bot.say("game start", by=zelda)).text
    assert (await export())["suspensions"] == [{"home": int(discord.channel.guild_id), "until": None}]
    await bot.manage("Members", "Deleted player", "Lift it", by=host)
    assert (await export())["suspensions"] == []
    assert "barred" not in (await bot.say("game start", by=zelda)).text


@pytest.mark.both_databases
async def test_all_that_the_console_keeps_goes_with_its_server(bot, discord, host, zelda, night, database_url):
    await bot.say("season start", name="Winter", by=host)
    await night((zelda, "pastures"))
    await bot.say("quiz schedule", when="friday 8pm", by=host)
    await bot.offering("Remind me")
    console = await bot.manage("Seasons", "Winter", "Strike out", by=host)
    await console.fill("Adjust points", member=zelda, points="5", reason="Hat")
    await bar(bot, zelda, host)
    guild = discord.channel.guild_id
    assert (await tables_holding(database_url, "("))["("] >= NEW_TABLES
    await discord.remove_bot(guild)
    await discord.hurry(discord.until(lambda: "Left server" in discord.output))
    await bot.restart(later=31 * DAY)
    await discord.pass_time(2)
    await until_gone(database_url, guild)
    assert await tables_holding(database_url, "(") == {}


async def test_a_cheat_is_found_in_the_export_and_taken_out_next_morning(bot, discord, host, bob, zelda, night, soon):
    await bot.say("season start", name="Winter", by=host)
    table = await night((zelda, "pastures"), (discord.user, "abuse"), (bob, "pub"))
    await bot.restart(later=DAY)
    export = await bot.press((await bot.manage("Disputes", "Mon 25 Nov", by=host)).page, "Export", by=host)
    (file,) = export.files.values()
    row = next(csv.DictReader(io.StringIO(file.decode("utf-8-sig"))))
    assert 0 <= float(row["seconds"]) < 30
    assert abs(datetime.fromisoformat(row["sent_at"]).timestamp() - (discord.now() - DAY)) < 300

    await bot.manage("Members", zelda, "Mon 25 Nov", "Take them out", by=host)
    await soon(lambda: scores_in(table.text) == {"alice": 25, "bob": 20})
    assert "**alice** wins" in (await bot.post("Game over")).text
    assert list(await bot.leaderboard(ranking="rating")) == ["alice", "bob", "zelda\\_quux"]
    await bot.press(await bot.offering("Undo", "out of the game"), "Undo", by=host)
    await soon(lambda: scores_in(table.text) == {"zelda\\_quux": 25, "alice": 20, "bob": 16})

    await bot.manage("Members", zelda, "Take off the records", "Remove", by=host)
    await soon(lambda: scores_in(table.text) == {"alice": 20, "bob": 16})
    assert list(await bot.leaderboard()) == ["alice", "bob"]
    assert "zelda" not in (await bot.post("taken a player off")).text


async def test_whoever_is_not_an_official_gets_nothing_from_any_button_list_or_form(
    bot, discord, moderator, bob, night
):
    role = discord.add_role("Hosts")
    await bot.say("settings officials", role=role, by=moderator)
    former = discord.add_user("former", roles=[role])
    await bot.say("team create", name="Owls", by=bob)
    await bot.say("season start", name="Winter", by=former)
    await bot.say("quiz schedule", when="friday 8pm", repeat="weekly", by=former)
    await night((bob, "pub"))
    paths = (
        *[(), ("Check",), ("Members",), ("Teams",), ("Seasons", "Winter"), ("Members", bob), ("Disputes", "Mon 25")],
        *[("Quizzes", "Quiz night"), ("Quizzes", "Quiz night", "Cancel the quiz"), ("Teams", "Owls", "Remove")],
        *[("Seasons", "Winter", "End the season"), ("Members", bob, "Take off the records")],
    )
    consoles = [await bot.manage(*path, by=former) for path in paths]
    form = await consoles[5].open("Bar")
    log = (await bot.manage("Log", by=moderator)).text

    discord.roles_held[former["id"]] = []
    replies = [await bot.say("manage", by=former), (await consoles[5].submit(form)).reply]
    for console in consoles:
        open_to_all = {"Recap", "Export"}
        taps = [*(label for label in labels(console.page) if label not in open_to_all), *console.options[:1]]
        taps += [bob] * any(part["type"] == 5 for part in walk(console.page.data["components"]))
        replies += [(await console.tap(tap)).reply for tap in taps]
    assert len(replies) > 3 * len(paths)
    assert {(each.ephemeral, each.text.partition(":")[0], *labels(each)) for each in replies} == {
        (True, "⚠️ Only an official can use /manage")
    }
    assert (await bot.manage("Log", by=moderator)).text == log


async def test_check_says_what_is_missing_and_tries_a_form_a_tap_and_a_ping(bot, discord, host):
    console = await bot.manage("Check", by=host)
    assert "❌" not in console.text
    assert "Your form reached me: \\*hello" in (await console.fill("Test form", text="*hello")).text
    assert "Your tap reached me" in (await console.tap("Test tap")).text
    await console.tap("Test ping")
    assert (await bot.post("test ping")).pinged == {host["id"]}

    discord.expect(50013)
    discord.channel.bot_permissions = USUAL & ~SEND
    await console.tap("Test ping")
    assert all(words in console.text for words in ("❌ **Send Messages**", "not allowed to send messages"))


async def test_a_barred_member_does_not_win_a_later_duel_with_a_turn_that_they_had_played(bot, discord, host, zelda):
    challenge = await bot.say("game start", opponent=discord.user, pace="later", format="L", by=zelda)
    await bot.lock_in(word_for(await bot.press(challenge, "Play", by=zelda)), by=zelda)
    await bar(bot, zelda, host)
    await bot.press(await bot.press(challenge, "Play"), "Pass")
    result = await discord.hurry(bot.post("here is your duel"))
    assert "**alice** wins" in result.text
    assert (await bot.leaderboard())["zelda\\_quux"] == 0
    assert "out of the game" in (await bot.manage("Disputes", "Mon 25", by=host)).options[0]
