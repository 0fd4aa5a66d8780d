"""What the bot's benchmarks stand on: the loopback Discord, a new database, and the two bots."""

import argparse
import asyncio
import contextlib
import sys
import tempfile
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from pathlib import Path
from typing import Any

import psutil

from benchmarks.report import Figure, show
from tests.fake_discord import MANAGE_MESSAGES, USUAL, BotProcess, FakeDiscord, Message, text_of
from tests.harness import Bot
from tests.postgres import PrivatePostgres, fresh_database, programs

DATABASES = {"sqlite": "SQLite", "postgresql": "PostgreSQL"}


class Channel:
    """A channel in a server of its own, with its public messages in order."""

    def __init__(self, discord: "BusyDiscord") -> None:
        self.discord, self.place = discord, discord.add_channel()
        self.posts = discord.messages.public[self.place.id]
        self._read = 0

    async def next_post(self, words: str, patience: float = 60) -> Message:
        """Read on to the next message that had these words when it was posted."""

        def found() -> Message | None:
            while self._read < len(self.posts):
                self._read += 1
                if words in as_posted(self.posts[self._read - 1]):
                    return self.posts[self._read - 1]
            return None

        arrival = self.discord.messages.arrivals[self.place.id]
        return await self.discord.until(found, patience, f"a message with {words!r}", wake=arrival)

    async def say(self, command: str, **options: object) -> Message:
        return await (await self.discord.slash(command, at=self.place, **options)).reply(30)


class _Messages(dict[str, Message]):
    def __init__(self) -> None:
        self.public: dict[str, list[Message]] = defaultdict(list)
        self.arrivals: dict[str, asyncio.Event] = defaultdict(asyncio.Event)

    def __setitem__(self, key: str, message: Message) -> None:
        if key not in self and not message.ephemeral:
            self.public[message.place.id].append(message)
            self.arrivals[message.place.id].set()
        super().__setitem__(key, message)


class BusyDiscord(FakeDiscord):
    """It files messages by channel, so that watching a thousand channels costs little."""

    def __init__(self, **conditions: Any) -> None:
        super().__init__(think=0, **conditions)
        self.messages = _Messages()
        self.permissions[self.user["id"]] = USUAL | MANAGE_MESSAGES  # the host is an official, so games count

    def channels(self, count: int) -> list[Channel]:
        return [Channel(self) for _ in range(count)]


def as_posted(message: Message) -> str:
    return text_of(message.history[0][1]) if message.history else ""


def posted_at(message: Message) -> float:
    return message.history[0][0]


@contextlib.asynccontextmanager
async def countdown(postgres: PrivatePostgres | None = None, **conditions: Any) -> AsyncIterator[Bot]:
    """The bot with two workers and an empty database. Add its channels, and then start it."""
    async with contextlib.AsyncExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="countdown-"))
        url = f"sqlite:///{folder}/countdown.db"
        if postgres:
            url = await stack.enter_async_context(fresh_database(postgres.url))
        discord = await stack.enter_async_context(BusyDiscord(**conditions))
        yield Bot(discord, folder, COUNTDOWN_DATABASE_URL=url, COUNTDOWN_WORKERS="2")


@contextlib.asynccontextmanager
async def echo_bot() -> AsyncIterator[BusyDiscord]:
    """The yardstick, running, with a stand-in of its own."""
    async with BusyDiscord() as discord:
        await discord.spawn(sys.executable, "-P", str(Path(__file__).with_name("echo_bot.py")))
        yield discord


def parser_for(description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--database", choices=DATABASES, help="only this one (default: each in turn)")
    return parser


def each_database(chosen: str | None) -> Iterator[tuple[str, PrivatePostgres | None]]:
    if chosen != "sqlite" and not programs():
        raise SystemExit("PostgreSQL is not installed; install it, or pass --database sqlite")
    for name in [chosen] if chosen else DATABASES:
        with PrivatePostgres() if name == "postgresql" else contextlib.nullcontext() as postgres:
            yield DATABASES[name], postgres


def report_on_each_database(
    title: str, chosen: str | None, measure: Callable[[PrivatePostgres | None], Coroutine[Any, Any, list[Figure]]]
) -> None:
    """And then exit, with 1 if a goal was missed."""
    met = [show(f"{title} on {name}", asyncio.run(measure(postgres))) for name, postgres in each_database(chosen)]
    sys.exit(not all(met))


def family(process: BotProcess) -> list[psutil.Process]:
    """A bot, and then its workers."""
    parent = psutil.Process(process.pid)
    return [parent, *parent.children()]


def cpu_seconds(process: BotProcess) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in family(process))


def megabytes(process: BotProcess) -> list[float]:
    """Resident memory, so pages that the processes share count once for each."""
    return [each.memory_info().rss / 1e6 for each in family(process)]
