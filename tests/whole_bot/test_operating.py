"""What whoever runs the bot sees and does: logs, metrics, health, backups and stopping."""

import asyncio
import os
import re
import signal
from asyncio.subprocess import PIPE
from urllib.parse import urlsplit

import aiohttp
import asyncpg
import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.harness import COUNTDOWN, LETTERS_ROUND, NUMBERS_ROUND, RACK, scores_in
from tests.postgres import VARIABLE, free_port

WELL = {"gateway": True, "pool": True, "database": True}


class Monitor:
    def __init__(self):
        self.port = free_port()

    async def get(self, path):
        async with aiohttp.request("GET", f"http://127.0.0.1:{self.port}{path}") as response:
            return response.status, await (response.json() if path == "/health" else response.text())

    async def total(self, name):
        families = text_string_to_metric_families((await self.get("/metrics"))[1])
        found = [sample.value for family in families for sample in family.samples if sample.name == f"countdown_{name}"]
        assert found, name
        return sum(found)

    async def until_health(self, **down):
        async with asyncio.timeout(30):
            while await self.get("/health") != (503 if down else 200, WELL | down):  # noqa: ASYNC110
                await asyncio.sleep(0.05)


async def countdown(bot, *args):
    process = await asyncio.create_subprocess_exec(COUNTDOWN, *args, env=bot.settings, cwd=bot.folder, stdout=PIPE)
    output, _ = await process.communicate()
    assert process.returncode == 0
    return output.decode()


async def points_after_round_one(bot, host):
    await bot.skip(1, by=host)
    return scores_in((await bot.say("game scores")).text)


@pytest.mark.both_databases
async def test_a_stop_in_mid_game_loses_nothing_and_debug_logs_hold_no_secret(discord, unstarted, host, database_url):
    bot = unstarted
    process = await bot.start(COUNTDOWN_LOG_LEVEL="DEBUG")
    await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, host=host, seconds=600)
    workers = psutil.Process(process.pid).children()
    discord.inject("POST", "/interactions/*", delay=0.5)
    answering = asyncio.create_task(bot.answer("pastures"))
    seen = len(discord.calls)
    await discord.until(lambda: any(call.path.startswith("/interactions") for call in discord.calls[seen:]))
    assert await discord.stop() == 0
    assert "PASTURES" in (await answering).text
    assert [worker.is_running() for worker in workers] == [False]

    assert " DEBUG " in process.output
    assert re.search(rf"Game \w+: game started in channel {discord.channel.id}", process.output)
    secrets = [discord.token, urlsplit(database_url).password, *(each.token for each in discord.interactions.values())]
    assert [secret for secret in secrets if secret and secret in process.output] == []

    await bot.start()
    assert await points_after_round_one(bot, host) == {"alice": 8}


@pytest.mark.both_databases
async def test_a_backup_of_a_live_game_can_be_moved_and_played_on(discord, unstarted, host, database_url):
    bot = unstarted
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


async def test_metrics_count_what_happens_and_health_follows_the_pool_and_gateway(discord, unstarted, host):
    bot, monitor, words = unstarted, Monitor(), unstarted.folder / "words"
    (bot.folder / "mine.txt").write_text("pastures stub abstruse")
    await countdown(bot, "words", "import", "mine.txt", "--out", "words")
    process = await bot.start(COUNTDOWN_METRICS=str(monitor.port), COUNTDOWN_WORDS="words")
    listening = [each.laddr for each in psutil.Process(process.pid).net_connections() if each.status == "LISTEN"]
    assert listening == [("127.0.0.1", monitor.port)]
    await monitor.until_health()
    await bot.quiz(NUMBERS_ROUND, host=host, seconds=600)
    assert [await monitor.total(name) for name in ("live_games", "pool_queue", "errors_total")] == [1, 0, 0]
    assert await monitor.total("channel_requests_total") >= 1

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

    await discord.drop(op=9, resumable=False)
    await monitor.until_health(gateway=False)
    await monitor.until_health()
    assert await monitor.total("reply_seconds_count") == len(discord.interactions)
    assert await monitor.total("event_loop_lag_seconds_count") > 0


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
