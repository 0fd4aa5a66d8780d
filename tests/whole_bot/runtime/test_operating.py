"""What whoever runs the bot sees and does: logs, metrics, health, backups and stopping."""

import asyncio
import os
import re
import signal
import sqlite3
from contextlib import closing
from urllib.parse import urlsplit

import asyncpg
import psutil
import pytest

from tests.command import run_command
from tests.forking import launch
from tests.harness import LETTERS_ROUND, NUMBERS_ROUND, RACK, Bot, scores_in
from tests.postgres import VARIABLE
from tests.whole_bot.monitor import Monitor


async def countdown(bot, *args):
    """Run a command beside the bot, and return what it printed."""
    done = await asyncio.to_thread(run_command, *args, env=bot.settings, cwd=bot.folder)
    assert done.returncode == 0, done.stderr
    return done.stdout


async def points_after_round_one(bot, host):
    await bot.skip(1, by=host)
    return scores_in((await bot.say("game scores")).text)


@pytest.mark.both_databases
async def test_a_stop_in_mid_game_gives_the_receipts_that_are_owed_and_loses_nothing(discord, bot, host):
    await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, host=host, seconds=600)
    workers = psutil.Process(discord.process.pid).children()
    discord.inject("POST", "/interactions/*", delay=0.5)
    answering = asyncio.create_task(bot.answer("pastures"))
    seen = len(discord.calls)
    await discord.until(lambda: any(call.path.startswith("/interactions") for call in discord.calls[seen:]))
    assert await discord.stop() == 0
    assert "PASTURES" in (await answering).text
    assert [worker.is_running() for worker in workers] == [False]

    await bot.start()
    assert await points_after_round_one(bot, host) == {"alice": 8}


async def test_a_stop_finishes_with_discords_other_news_before_it_closes_the_database(discord, bot, tmp_path):
    await discord.hurry(discord.until(lambda: "Connected as" in discord.output))
    await discord.settle()
    with closing(sqlite3.connect(tmp_path / "countdown.db", isolation_level=None)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        await discord.remove_bot(discord.channel.guild_id)
        await discord.settle()
        stopping = asyncio.create_task(discord.stop())
        await discord.settle()
    assert await stopping == 0
    assert re.findall("Left server|Stopped", discord.output) == ["Left server", "Stopped"]


@pytest.mark.both_databases
async def test_debug_logs_name_the_game_and_hold_no_secret(discord, unstarted, host, database_url):
    process = await unstarted.start(COUNTDOWN_LOG_LEVEL="DEBUG")
    await unstarted.quiz(LETTERS_ROUND, host=host)
    await unstarted.answer("pastures")
    await discord.stop()
    assert " DEBUG " in process.output
    assert re.search(rf"Game \w+: game started in channel {discord.channel.id}", process.output)
    secrets = [discord.token, urlsplit(database_url).password, *(each.token for each in discord.interactions.values())]
    assert [secret for secret in secrets if secret and secret in process.output] == []


@pytest.mark.both_databases
async def test_a_backup_of_a_live_game_can_be_moved_and_played_on(discord, host, tmp_path, database_url):
    bot = Bot(discord, tmp_path, launch=launch)
    bot.settings["COUNTDOWN_DATABASE_URL"] = "sqlite:///live.db"
    await bot.start()
    await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, host=host, seconds=600)
    await bot.answer("pastures")
    assert await countdown(bot, "db", "backup", "backup.db") == "Backed up to backup.db\n"
    await bot.answer("stub")

    bot.settings["COUNTDOWN_DATABASE_URL"] = "sqlite:///backup.db"
    assert re.search(r"(?s) 1  answers\n.*the counts match", await countdown(bot, "db", "copy", database_url))
    await bot.start(COUNTDOWN_DATABASE_URL=database_url)
    assert await points_after_round_one(bot, host) == {"alice": 8}


async def test_metrics_are_served_on_loopback_and_count_what_happens(discord, unstarted, host):
    monitor = Monitor()
    process = await unstarted.start(COUNTDOWN_METRICS=str(monitor.port))
    listening = [each.laddr for each in psutil.Process(process.pid).net_connections() if each.status == "LISTEN"]
    assert listening == [("127.0.0.1", monitor.port)]
    await unstarted.quiz(NUMBERS_ROUND, host=host, seconds=600)
    await discord.pass_time(2)
    assert [await monitor.total(name) for name in ("live_games", "pool_queue", "errors_total")] == [1, 0, 0]
    assert await monitor.total("channel_requests_total") >= 1
    assert await monitor.total("reply_seconds_count") == len(discord.interactions)
    assert await monitor.total("event_loop_lag_seconds_count") > 0


async def test_health_follows_the_gateway(discord, unstarted):
    monitor = Monitor()
    await unstarted.start(COUNTDOWN_METRICS=str(monitor.port))
    await monitor.until_health()
    await discord.drop(op=9, resumable=False)
    await monitor.until_health(gateway=False)
    await discord.hurry(discord.until(lambda: discord.connected))
    await monitor.until_health()


async def test_health_follows_the_pool_and_a_job_waits_for_a_worker(discord, unstarted):
    bot, monitor, words = unstarted, Monitor(), unstarted.folder / "words"
    (bot.folder / "mine.txt").write_text("pastures stub abstruse")
    await countdown(bot, "words", "import", "mine.txt", "--out", "words")
    process = await bot.start(COUNTDOWN_METRICS=str(monitor.port), COUNTDOWN_WORDS="words")
    await monitor.until_health()

    words.rename(aside := words.with_name("aside"))  # so that no new worker can start
    psutil.Process(process.pid).children()[0].send_signal(signal.SIGKILL)
    await monitor.until_health(pool=False)
    asked = await discord.slash("letters", rack=RACK)
    await discord.until(lambda: "A worker could not start" in process.output, 30)
    assert await monitor.total("pool_queue") == 1
    assert await monitor.total("errors_total") >= 1
    aside.rename(words)
    assert "ABSTRUSE" in (await asked.reply(30)).text
    await monitor.until_health()


@pytest.mark.postgresql
async def test_health_follows_the_database(discord, unstarted, database_url):
    monitor, name = Monitor(), database_url.rpartition("/")[2]
    await unstarted.start(COUNTDOWN_METRICS=str(monitor.port))
    await monitor.until_health()
    server = await asyncpg.connect(os.environ[VARIABLE])
    await server.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    await server.execute("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = $1", name)
    await monitor.until_health(database=False)
    assert "database" in (await unstarted.say("leaderboard")).text

    await server.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    await server.close()
    await monitor.until_health()
    assert "ABSTRUSE" in (await unstarted.say("letters", rack=RACK)).text


@pytest.mark.postgresql
@pytest.mark.parametrize("ending", ["stop", "reset token"])
async def test_a_hung_database_fails_the_health_check_and_holds_up_no_ending(discord, unstarted, database_url, ending):
    monitor, blocker = Monitor(), await asyncpg.connect(database_url)
    process = await unstarted.start(COUNTDOWN_METRICS=str(monitor.port))
    await unstarted.quiz(LETTERS_ROUND, host=discord.add_user("host"), seconds=600)
    await blocker.execute("BEGIN; LOCK TABLE alembic_version, answers")
    asked = await discord.slash("answer", text="stub")
    await monitor.until_health(database=False)
    if ending == "stop":
        assert await discord.stop() == 0
    else:
        discord.expect(0)
        await discord.reset_token()
        assert await process.ended(30) == 2  # a statement is given 60 seconds
        assert "Discord refused the token" in process.output.splitlines()[-1]
    await blocker.close()
    assert discord.interactions.pop(asked.token).original.loading  # no receipt, as nothing was saved
