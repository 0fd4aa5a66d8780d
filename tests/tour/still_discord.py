"""A Discord in which no time passes until the tour moves it, so that every run is the same to the millisecond."""

import asyncio
import contextlib
import os
import signal
import sys
from pathlib import Path

from tests.fake_discord import MESSAGE_CONTENT
from tests.fake_discord.gateway import Gateway
from tests.fake_discord.shim.sitecustomize import PASSED
from tests.fake_discord.steering import SteeredDiscord
from tests.forking import launch
from tests.harness import COUNTDOWN, utc

START = utc("2027-01-06 12:00")  # a Wednesday
STILL_BOT = str(Path(__file__).with_name("still_bot.py"))
GLANCE_SECONDS = 0.001
QUIET_GLANCES = 2
LOOP_TURNS = 8  # enough for a new connection's request to reach its route


class _Messages(dict):
    """The stand-in stores a message again at each write, which is when its files can be caught."""

    def __init__(self):
        self.writes = []

    def __setitem__(self, key, message):
        super().__setitem__(key, message)
        if message.history:
            self.writes.append((message, message.data, message.files))


class _PatientGateway(Gateway):
    """It lets the bot finish its first chores, which would otherwise race with what it does on connecting."""

    async def serve(self, request):
        await self._world.settle()
        return await super().serve(request)


class StillDiscord(SteeredDiscord):
    def __init__(self):
        super().__init__(os.environ.get("COUNTDOWN_TEST_OPENAPI"), think=0, intents=MESSAGE_CONTENT)
        self.messages, self.gateway = _Messages(), _PatientGateway(self)

    def now(self):
        return START + self.clock()

    def clock(self):
        return self._dials[PASSED]

    async def start_the_bot(self, env, folder):
        argv = (sys.executable, STILL_BOT, str(START), COUNTDOWN, "run")
        await self.spawn(*argv, env=env, cwd=folder, timeout=120, launch=launch)
        await self.settle()

    def move_the_clock(self, seconds):
        self._dials[PASSED] += seconds
        self.gateway.keep_alive()
        for process in self.processes:
            process.send_signal(signal.SIGURG)

    async def settle(self):
        """Wait until every thread of the bot and its workers is asleep, and none has run since the last glance."""
        last, quiet = None, 0
        async with asyncio.timeout(120):
            while quiet < QUIET_GLANCES:
                await asyncio.sleep(GLANCE_SECONDS)
                for _ in range(LOOP_TURNS):
                    await asyncio.sleep(0)
                threads = [each for process in self.processes if not process.stopped for each in _threads(process.pid)]
                is_asleep = all(state not in b"RD" for state, _ in threads)
                quiet = quiet + 1 if is_asleep and (threads, len(self.calls)) == last else 0
                last = threads, len(self.calls)


def _threads(pid):
    """The state of each, in this process and its children, and how much it has run."""
    found = []
    with contextlib.suppress(FileNotFoundError, ProcessLookupError):
        for thread in os.listdir(f"/proc/{pid}/task"):  # noqa: PTH208  (this is called too often for pathlib)
            folder = f"/proc/{pid}/task/{thread}"
            found.append((_read(f"{folder}/stat").rpartition(b") ")[2][:1], _read(f"{folder}/schedstat")))
            for child in _read(f"{folder}/children").split():
                found += _threads(int(child))
    return found


def _read(path):
    file = os.open(path, os.O_RDONLY)
    try:
        return os.read(file, 200)
    finally:
        os.close(file)
