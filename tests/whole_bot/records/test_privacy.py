import asyncio
import json
from types import SimpleNamespace

import pytest

from tests.harness import DAY, LETTERS_ROUND, NUMBERS_ROUND, scores_in
from tests.stored import tables_holding, until_gone


@pytest.fixture
async def zelda(bot, discord, host):
    """She has played a quiz and is in another, is practising in a server and a DM, and has begun the daily."""
    zelda = SimpleNamespace(user=discord.add_user("zelda_quux"))
    zelda.practice, zelda.dm = discord.open_channel(), discord.open_channel(dm=True)
    await bot.quiz(LETTERS_ROUND, host=host, scoring="show")
    await bot.answer("subpaster", by=zelda.user)
    await bot.answer("abrupt")
    await bot.skip(1, by=host)
    await bot.post("Game over")
    await bot.say("game rule", word="subpaster", allow=True, by=host)
    await bot.say("practice start", kind="letters", by=zelda.user, at=zelda.practice)
    await bot.board(at=zelda.practice)
    await bot.say("practice start", by=zelda.user, at=zelda.dm)
    await bot.board(at=zelda.dm)
    zelda.daily = await bot.say("daily", by=zelda.user)
    await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, host=host, scoring="show")
    await bot.answer("rusbates", by=zelda.user)
    await bot.answer("abuse")
    zelda.traces = (zelda.user["id"], "zelda_quux", "subpaster", "rusbates", zelda.dm.id)
    return zelda


async def exported(bot, user):
    export = await bot.say("privacy export", by=user)
    assert export.ephemeral
    return json.loads(export.files["countdown-data.json"])


@pytest.mark.both_databases
async def test_an_export_has_all_of_a_persons_data_and_nobody_elses(bot, discord, zelda):
    data = await exported(bot, zelda.user)
    assert sorted(answer["typed"] for answer in data["answers"]) == ["rusbates", "subpaster"]
    assert {answer["fault"] for answer in data["answers"]} == {"not in the dictionary", "secret until the round ends"}
    assert [len(data[part]) for part in ("games", "members", "results", "tallies")] == [5, 1, 1, 3]
    assert [each for each in (discord.user["id"], "alice", "abrupt") if each in json.dumps(data)] == []


@pytest.mark.both_databases
async def test_every_trace_is_erased_once_that_is_confirmed(bot, discord, zelda, database_url):
    stats = (await bot.say("stats")).text
    cancelled = await bot.press(await bot.say("privacy delete", by=zelda.user), "Cancel", by=zelda.user)
    assert cancelled.text == "Nothing was erased."
    assert len(await tables_holding(database_url, *zelda.traces)) == len(zelda.traces)

    erased = await bot.erase(by=zelda.user)
    assert (erased.ephemeral, "has been erased" in erased.text) == (True, True)
    assert await tables_holding(database_url, *zelda.traces) == {}
    assert (await bot.say("stats")).text == stats
    assert "no longer stored" in (await bot.press(zelda.daily, "Pass", by=zelda.user)).text


@pytest.mark.both_databases
async def test_live_games_go_on_after_an_erasure_and_bring_nothing_back(bot, discord, zelda, host, database_url):
    await bot.erase(by=zelda.user)
    await bot.say("game skip", by=host)
    reveal = await discord.hurry(bot.post("Round 1 of 2: Letters results"))
    assert scores_in(reveal.text) == {"alice": 5, "Deleted player": 0}
    await bot.press(await bot.board(at=zelda.practice), "Reveal")
    await discord.until(lambda: len(bot.posts("Practice: Letters", zelda.practice)) == 2)
    await bot.restart()
    await bot.say("game rule", word="abuse", allow=False, by=host)
    await bot.say("game stop", by=host)

    assert await tables_holding(database_url, *zelda.traces) == {}
    assert [part for part, rows in (await exported(bot, zelda.user)).items() if rows] == ["user_id"]
    assert list(await bot.leaderboard()) == ["alice"]
    assert [each for each in (zelda.user["id"], "zelda_quux", "rusbates") if each in discord.output.lower()] == []


@pytest.mark.both_databases
async def test_a_servers_data_goes_30_days_after_the_bot_unless_it_is_invited_back(
    unstarted, discord, host, database_url
):
    bot, gone, back, unseen = unstarted, discord.channel, discord.add_channel(), discord.add_channel()
    discord.expect(50001)
    await bot.start()

    async def play(at):
        await bot.quiz(LETTERS_ROUND, host=host, at=at)
        await bot.answer("abrupt", at=at)
        await bot.say("game stop", by=host, at=at)
        await bot.post("Game stopped", at)

    await asyncio.gather(play(gone), play(back), play(unseen))
    await discord.remove_bot(gone.guild_id)
    await discord.remove_bot(back.guild_id)
    await discord.hurry(discord.until(lambda: discord.output.count("Left server") == 2))
    await discord.stop()
    await discord.remove_bot(unseen.guild_id)

    await bot.restart(later=29 * DAY)
    await discord.hurry(discord.until(lambda: f"Left server {unseen.guild_id}" in discord.output))
    assert await tables_holding(database_url, gone.guild_id)
    await discord.add_bot(back.guild_id)
    assert scores_in((await bot.say("leaderboard", at=back)).text) == {"alice": 6}

    await bot.restart(later=2 * DAY)
    await discord.pass_time(2)
    await until_gone(database_url, gone.guild_id)
    assert await tables_holding(database_url, gone.id) == {}
    assert "results" in (await tables_holding(database_url, unseen.guild_id))[unseen.guild_id]
    assert scores_in((await bot.say("leaderboard", at=back)).text) == {"alice": 6}


async def test_an_export_shows_a_ruling_on_an_erased_word_as_that(bot, zelda, host):
    await bot.erase(by=zelda.user)
    rulings = [ruling for game in (await exported(bot, host))["games"] for ruling in game["rulings"]]
    assert [ruling["word"] for ruling in rulings] == ["(an erased word)"]
