"""What a full calendar costs while it is idle, and how soon many quizzes that are due at once all start."""

import asyncio
import secrets

from benchmarks.report import Figure
from benchmarks.rig import Channel, countdown, cpu_seconds, parser_for, posted_at, report_on_each_database
from bot.game.days import DAY_SECONDS, UTC, local
from bot.game.events import Who
from bot.game.play.starting import Place
from bot.game.quiz.schedules import MOST_SCHEDULES, OPENS_EARLY_SECONDS, Repeat, Schedule
from bot.storage.database import Database
from bot.storage.quiz import schedules
from tests.harness import Bot
from tests.postgres import PrivatePostgres
from tests.stored import set_up

IDLE, AT_ONCE = 10_000, 200
IDLE_SECONDS, SETTLING_SECONDS, LEAD_SECONDS = 120, 10, 15


async def book(bot: Bot, channels: list[Channel], starts: list[float]) -> None:
    """A weekly quiz at each of those times in each channel, with its host to be reminded."""
    url, host = bot.settings["COUNTDOWN_DATABASE_URL"], Who(int(bot.discord.user["id"]), "host")
    async with Database(url) as database, database.write() as connection:
        for channel in channels:
            for start in starts:
                place, when = Place(int(channel.place.guild_id), int(channel.place.id)), local(start, UTC)
                schedule = Schedule(secrets.token_hex(8), place, when.replace(tzinfo=None), UTC, Repeat.WEEKLY)
                await schedules.create(connection, schedule, host)
                await schedules.add_person(connection, schedule.id, schedules.REMINDED, host)


async def idle_cpu(bots: list[Bot]) -> list[float]:
    """Seconds of it, for each, over the same stretch of time."""
    processes = [await bot.start() for bot in bots]
    await asyncio.sleep(SETTLING_SECONDS)
    before = [cpu_seconds(process) for process in processes]
    await asyncio.sleep(IDLE_SECONDS)
    return [cpu_seconds(process) - earlier for process, earlier in zip(processes, before, strict=True)]


async def latest(bot: Bot, channels: list[Channel], due: float, *news: str) -> list[float]:
    """How long after it was due the last channel had each piece of news."""
    await bot.restart_at(due - LEAD_SECONDS)
    due_on_the_log = bot.discord.clock() + due - bot.discord.now()
    return [max([posted_at(await channel.next_post(words)) for channel in channels]) - due_on_the_log for words in news]


async def measure(postgres: PrivatePostgres | None) -> list[Figure]:
    async with countdown(postgres) as empty, countdown(postgres) as full:
        tomorrow, servers = round(full.discord.now() + DAY_SECONDS), IDLE // MOST_SCHEDULES
        await set_up(full.settings["COUNTDOWN_DATABASE_URL"])
        empty.discord.channels(servers + AT_ONCE)
        await book(full, full.discord.channels(servers), [tomorrow + 3600 * n for n in range(1, MOST_SCHEDULES + 1)])
        await book(full, channels := full.discord.channels(AT_ONCE), [tomorrow])
        without, with_them = await idle_cpu([empty, full])
        await empty.discord.stop()
        lobby, ping = await latest(full, channels, tomorrow - OPENS_EARLY_SECONDS, "Hosted by", "is open")
        (board,) = await latest(full, channels, tomorrow, "Round 1 of")
    cpu = f"{with_them:.2f} s against {without:.2f} s, in {IDLE_SECONDS} s"
    return [
        Figure(f"Idle CPU with {IDLE:,} schedules, against none", with_them / without, detail=cpu),
        Figure("The difference, as % of a core", 100 * (with_them - without) / IDLE_SECONDS, 0.05),
        Figure(f"Seconds until the last of {AT_ONCE} lobbies", lobby, 10),
        Figure("Until the last ping", ping),
        Figure("From the start until the last board", board, 10),
    ]


if __name__ == "__main__":
    report_on_each_database("Schedules", parser_for(__doc__).parse_args().database, measure)
