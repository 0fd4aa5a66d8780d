import asyncio
import json

import pytest

from tests.harness import LETTERS_ROUND, NUMBERS_ROUND, scores_in
from tests.stored import tables_holding

DAY = 86400


async def until_gone(database_url, text):
    async with asyncio.timeout(30):
        while await tables_holding(database_url, text):  # noqa: ASYNC110
            await asyncio.sleep(0.1)


@pytest.mark.both_databases
async def test_export_gives_all_of_it_and_delete_erases_it_even_in_a_live_game(unstarted, discord, host, database_url):
    bot, zelda = unstarted, discord.add_user("zelda_quux")
    practice, dm = discord.add_channel(), discord.add_channel(dm=True)
    await bot.start()
    await bot.quiz(LETTERS_ROUND, host=host, scoring="show")
    await bot.answer("subpaster", by=zelda)
    await bot.answer("abrupt")
    await bot.skip(1, by=host)
    await bot.post("Game over")
    await bot.say("game rule", word="subpaster", allow=True, by=host)
    await bot.say("practice start", kind="letters", by=zelda, at=practice)
    await bot.say("practice start", by=zelda, at=dm)
    await bot.board(at=dm)
    daily = await bot.say("daily", by=zelda)
    await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, host=host, scoring="show")
    await bot.answer("rusbates", by=zelda)
    await bot.answer("abuse")
    stats = (await bot.say("stats")).text

    export = await bot.say("privacy export", by=zelda)
    assert export.ephemeral
    data = json.loads(export.files["countdown-data.json"])
    assert sorted(answer["typed"] for answer in data["answers"]) == ["rusbates", "subpaster"]
    assert [len(data[part]) for part in ("games", "members", "results", "tallies")] == [5, 1, 1, 3]
    assert [each for each in (discord.user["id"], "alice", "abrupt") if each in json.dumps(data)] == []

    traces = (zelda["id"], "zelda_quux", "subpaster", "rusbates", dm.id)
    cancelled = await bot.press(await bot.say("privacy delete", by=zelda), "Cancel", by=zelda)
    assert cancelled.text == "Nothing was erased."
    assert len(await tables_holding(database_url, *traces)) == len(traces)
    erased = await bot.press(await bot.say("privacy delete", by=zelda), "Delete my data", by=zelda)
    assert erased.ephemeral
    assert "has been erased" in erased.text
    assert await tables_holding(database_url, *traces) == {}
    assert (await bot.say("stats")).text == stats
    assert "no longer stored" in (await bot.press(daily, "Pass", by=zelda)).text

    await bot.say("game skip", by=host)
    reveal = await bot.post("Round 1 of 2: Letters results")
    assert scores_in(reveal.text) == {"alice": 5, "Deleted player": 0}
    await bot.press(await bot.board(at=practice), "Reveal")
    await discord.until(lambda: len(bot.posts("Practice: Letters", practice)) == 2)
    await bot.restart()
    await bot.say("game rule", word="abuse", allow=False, by=host)
    await bot.say("game stop", by=host)
    assert await tables_holding(database_url, *traces) == {}
    data = json.loads((await bot.say("privacy export", by=zelda)).files["countdown-data.json"])
    assert [part for part, rows in data.items() if rows] == ["user_id"]
    assert list(scores_in((await bot.say("leaderboard")).text)) == ["alice"]
    assert [each for each in (zelda["id"], "zelda_quux", "rusbates") if each in discord.output.lower()] == []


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
    await discord.until(lambda: discord.output.count("Left server") == 2)
    await discord.stop()
    await discord.remove_bot(unseen.guild_id)

    await bot.restart(later=29 * DAY)
    await discord.until(lambda: f"Left server {unseen.guild_id}" in discord.output, 30)
    assert await tables_holding(database_url, gone.guild_id)
    await discord.add_bot(back.guild_id)
    assert scores_in((await bot.say("leaderboard", at=back)).text) == {"alice": 6}

    await bot.restart(later=2 * DAY)
    await until_gone(database_url, gone.guild_id)
    assert await tables_holding(database_url, gone.id) == {}
    assert "results" in (await tables_holding(database_url, unseen.guild_id))[unseen.guild_id]
    assert scores_in((await bot.say("leaderboard", at=back)).text) == {"alice": 6}
