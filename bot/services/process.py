"""This process's standing among others that share its database."""

import asyncio
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager

from bot.services.context import Context
from bot.storage import claims, games

HEALTH_SECONDS = 3


class Process:
    def __init__(self, context: Context) -> None:
        self._context, self._database = context, context.database
        self._probe: asyncio.Task[bool] | None = None

    async def hold_shards(self, count: int, ids: Sequence[int], claimed: asyncio.Event) -> None:
        await claims.hold_shards(self._database, count, ids, claimed.set)

    def turn_to_sync(self) -> AbstractAsyncContextManager[None]:
        return claims.turn_to_sync(self._database)

    async def practice_channels(self) -> set[int]:
        async with self._database.read() as connection:
            return await games.practice_channels(connection)

    async def health(self) -> dict[str, bool]:
        if self._probe is None or self._probe.done():  # never cancelled, as that too would wait on a hung server
            self._probe = asyncio.create_task(self._database.is_up())
        done, _ = await asyncio.wait([self._probe], timeout=HEALTH_SECONDS)
        return {"pool": bool(self._context.pool.pids), "database": any(probe.result() for probe in done)}
