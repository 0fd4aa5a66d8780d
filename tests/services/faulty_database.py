"""The real database, which a test can make fail or hang at a commit."""

import contextlib
from typing import ClassVar

from bot.errors import StorageFault
from bot.storage.database import Database
from tests.services.mishaps import Failures, Gate


class FaultyDatabase(Database):
    _engines: ClassVar = {}  # by file, as a new engine compiles every statement again, which is most of a test's cost

    def __init__(self, url, activity):
        super().__init__(url)
        if self.file:
            self._writer, self._reader = self._engines.setdefault(self.file, (self._writer, self._reader))
        self._activity = activity
        self._before_commit, self._after_commit = Failures(), Failures()
        self.write_gate = Gate()
        self.commits, self._last_commit = 0, None

    def fail_commits(self, times=float("inf")):
        self._before_commit.begin(StorageFault("the disk is full"), times)

    def lose_one_acknowledgement(self):
        """The next commit goes through, and is reported as failed."""
        self._after_commit.begin(StorageFault("the connection was lost"), times=1)

    def die_after(self, commits):
        """As if the process were killed then."""
        self._last_commit = self.commits + commits

    def mend(self):
        self._before_commit.end()

    @contextlib.asynccontextmanager
    async def read(self):
        with self._activity.under_way():
            async with super().read() as connection:
                yield connection

    @contextlib.asynccontextmanager
    async def snapshot(self):
        with self._activity.under_way():
            async with super().snapshot() as connection:
                yield connection

    @contextlib.asynccontextmanager
    async def write(self):
        await self.write_gate.pass_through()
        if self.commits == self._last_commit:
            self.fail_commits()
        with self._activity.under_way():
            async with super().write() as connection:
                yield connection
                self._before_commit.strike()
        self.commits += 1
        self._after_commit.strike()
