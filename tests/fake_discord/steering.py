"""A Discord in which the test decides what chance brings and when time passes, for the bot too."""

import asyncio
import contextlib
import mmap
import os
import signal
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any, Self, TypeVar

import psutil

from tests.fake_discord.server import FakeDiscord
from tests.fake_discord.shim.sitecustomize import DIALS, DRAWS, PASSED, SEED

T = TypeVar("T")

STEP_SECONDS = 1
GLANCE_SECONDS = 0.002
LONGEST_HURRY = 120


class SteeredDiscord(FakeDiscord):
    """Time still runs by itself. It is moved on only while the bot is idle, so no work seems to have been slow.

    A bot that is waiting for a database server looks idle. With `patient`, it must look so for longer.
    """

    def __init__(self, *args: Any, patient: bool = False, **options: Any):
        self._glances = 20 if patient else 3  # never one, as work may be on its way between two threads
        self._dials = memoryview(bytearray(8 * DIALS)).cast("d")
        self._workers: dict[int, list[psutil.Process]] = {}
        super().__init__(*args, **options)

    async def __aenter__(self) -> Self:
        await super().__aenter__()
        self._dials_file = Path(self._folder.name, "dials")
        with self._dials_file.open("w+b", buffering=0) as file:
            file.write(self._dials)
            self._dials = memoryview(mmap.mmap(file.fileno(), 0)).cast("d")
        return self

    def env(self, token_var: str = "DISCORD_TOKEN") -> dict[str, str]:
        return super().env(token_var) | {"FAKE_DISCORD_DIALS": str(self._dials_file)}

    def seed(self, number: int) -> None:
        """What the bot deals from now on follows from this alone, across restarts too. It begins as 0."""
        self._dials[SEED], self._dials[DRAWS] = number, 0

    def now(self) -> float:
        return super().now() + self._dials[PASSED]

    def clock(self) -> float:
        return super().clock() + self._dials[PASSED]

    async def sleep(self, seconds: float) -> None:
        end = self.clock() + seconds
        while self.clock() < end:  # noqa: ASYNC110
            await asyncio.sleep(GLANCE_SECONDS)

    async def settle(self) -> None:
        """Wait until neither the bot nor its workers have anything to do."""
        pids, quiet = self._pids(), 0
        async with asyncio.timeout(30):
            while quiet < self._glances:
                seen = len(self.calls)
                await asyncio.sleep(GLANCE_SECONDS)
                quiet = 0 if len(self.calls) != seen or any(map(_is_working, pids)) else quiet + 1

    async def pass_time(self, seconds: float) -> None:
        """Return when the bot has done all that it would do in that time. For hours, restart it with a later clock."""
        await self._pass(seconds, unless=lambda: False)

    async def hurry(self, waiting: Awaitable[T]) -> T:
        """Pass time until this is done."""
        task = asyncio.ensure_future(waiting)
        await self._pass(LONGEST_HURRY, unless=task.done)
        return await task

    async def _pass(self, seconds: float, unless: Callable[[], bool]) -> None:
        end = self.clock() + seconds
        await self.settle()
        while (left := end - self.clock()) > 0 and not unless():
            self._dials[PASSED] += min(left, STEP_SECONDS)
            self.gateway.keep_alive()
            for process in self.processes:
                process.send_signal(signal.SIGURG)
            await self.settle()

    def _pids(self) -> list[int]:
        pids = []
        for pid in (process.pid for process in self.processes if process.exit_code is None):
            with contextlib.suppress(psutil.NoSuchProcess):
                pids += [pid, *(worker.pid for worker in self._workers_of(pid))]
        return pids

    def _workers_of(self, pid: int) -> list[psutil.Process]:
        """Finding them takes a look at every process on the machine, so it is done only when one has gone."""
        known = self._workers.get(pid)
        if not known or not all(worker.is_running() for worker in known):
            known = self._workers[pid] = psutil.Process(pid).children()
        return known


def _is_working(pid: int) -> bool:
    """Whether any thread is running, or waiting for a processor or the disk."""
    with contextlib.suppress(FileNotFoundError, ProcessLookupError):
        for thread in os.listdir(f"/proc/{pid}/task"):  # noqa: PTH208  (this is called too often for pathlib)
            with open(f"/proc/{pid}/task/{thread}/stat", "rb", buffering=0) as stat:  # noqa: PTH123
                if stat.read(100).rpartition(b") ")[2].startswith((b"R", b"D")):
                    return True
    return False
