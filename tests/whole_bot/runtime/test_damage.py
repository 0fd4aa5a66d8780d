"""A database that goes wrong under the bot."""

import json
import resource

import psutil
import pytest

from tests.harness import CONUNDRUM_ROUND, LETTERS_ROUND, NUMBERS_ROUND, RACK, labels, scores_in
from tests.stored import execute, tables_holding
from tests.whole_bot.monitor import Monitor

DAMAGE = {  # by the word that is played in the game that suffers it
    "abuse": """UPDATE games SET state = '{"hosts": [HOST], "phase": 7}' WHERE channel = CHANNEL""",
    "pasture": "UPDATE rounds SET state = '[]' WHERE home = SERVER",
    "breasts": "DELETE FROM rounds WHERE home = SERVER",
    "abrupt": "UPDATE answers SET value = 'five' WHERE typed = 'abrupt'",
}
NOT_JSON = {"busters": """UPDATE games SET state = '{"hosts": [HOST', live_board = '{' WHERE channel = CHANNEL"""}


@pytest.fixture
async def damaged(bot, discord, host, database_kind, database_url):
    """The bot has started on a game with each kind of damage, and a sound one in the usual channel.

    It gives each damaged game's channel, by the word that alice played there.
    """
    damage = DAMAGE | NOT_JSON if database_kind == "sqlite" else DAMAGE  # PostgreSQL cannot hold what is not JSON
    places = {word: discord.open_channel() for word in damage}
    await bot.quiz(NUMBERS_ROUND, host=host, seconds=600)
    for word, place in places.items():
        await bot.quiz(LETTERS_ROUND, host=host, at=place, seconds=600)
        await bot.answer(word, at=place)
    await discord.stop()
    for word, place in places.items():
        statement = damage[word].replace("HOST", host["id"]).replace("CHANNEL", place.id)
        await execute(database_url, statement.replace("SERVER", place.guild_id))
    await bot.start()
    await discord.until(lambda: discord.output.count("set aside") >= len(places))
    yield places
    assert discord.output.count("set aside") == len(places)


@pytest.mark.both_databases
async def test_a_damaged_game_is_set_aside_and_takes_nothing_with_it(bot, damaged, database_url):
    assert "ABSTRUSE" in (await bot.say("letters", rack=RACK)).text
    assert "Saved" in (await bot.answer("100x8")).text
    for word, place in damaged.items():
        assert "damaged" in (await bot.press(await bot.board(1, place), "Answer")).text, word
        await bot.say("game start", format="C", at=place)
        await bot.post("Round 1 of 1: Conundrum", place)
    assert await execute(database_url, "SELECT count(*) FROM games WHERE set_aside_at > 0") == [(len(damaged),)]


@pytest.mark.both_databases
async def test_what_a_damaged_game_holds_can_still_be_exported_and_erased(bot, discord, damaged, host, database_url):
    exported = str(json.loads((await bot.say("privacy export")).files["countdown-data.json"]))
    assert [word for word in damaged if word not in exported] == []
    for who in (host, discord.user):
        await bot.erase(by=who)
        assert await tables_holding(database_url, who["id"]) == {}


@pytest.mark.both_databases
async def test_damaged_settings_and_puzzles_and_old_rounds_are_passed_over(bot, discord, host, bob, database_url):
    await bot.quiz(CONUNDRUM_ROUND, host=host)
    await bot.say("game stop", by=host)
    await bot.post("Game stopped")
    await bot.say("daily")
    for table, column in (("servers", "settings"), ("daily_puzzles", "boards"), ("rounds", "state")):
        await execute(database_url, f"UPDATE {table} SET {column} = '[7]'")
    assert "## " in (await bot.say("letters", rack="QZXJKVAW", by=bob)).text
    assert "Pass" in labels(await bot.say("daily", by=bob))
    await bot.say("game start", format="C", by=bob)
    await bot.board(1)
    assert discord.output.count("Passing over damage") == 3


@pytest.mark.parametrize("deleted", ["countdown.db", "countdown.db-wal"])
async def test_a_deleted_file_gives_no_receipt_and_says_why(unstarted, discord, host, deleted):
    bot, monitor = unstarted, Monitor()
    await bot.start(COUNTDOWN_METRICS=str(monitor.port))
    await bot.quiz(LETTERS_ROUND, host=host, seconds=600)
    (bot.folder / deleted).unlink()
    for _ in range(2):
        assert "not saved" in (await bot.answer("abuse")).text
    status, health = await monitor.get("/health")
    assert (status, health["database"]) == (503, False)
    assert "deleted" in health["why"]
    assert "has been deleted" in discord.output


async def test_health_fails_while_answers_cannot_be_saved(unstarted, discord, host):
    bot, monitor = unstarted, Monitor()
    process = psutil.Process((await bot.start(COUNTDOWN_METRICS=str(monitor.port))).pid)
    await bot.quiz(LETTERS_ROUND, host=host, seconds=600)
    await monitor.until_health()
    unlimited, log_size = resource.RLIM_INFINITY, (bot.folder / "countdown.db-wal").stat().st_size
    process.rlimit(resource.RLIMIT_FSIZE, (log_size, unlimited))  # no file can grow, as on a full disk
    assert (await monitor.get("/health"))[0] == 503
    assert "not saved" in (await bot.answer("abuse")).text
    assert "could not be saved" in (await monitor.get("/health"))[1]["why"]

    process.rlimit(resource.RLIMIT_FSIZE, (unlimited, unlimited))
    assert "Saved" in (await bot.answer("pasture")).text
    assert (await monitor.get("/health"))[0] == 200
    await bot.skip(1, by=host)
    assert scores_in((await bot.post("Game over")).text) == {"alice": 7}
