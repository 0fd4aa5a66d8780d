"""This process's standing among others that share its database."""

import asyncio
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager

from bot.services.context import Context
from bot.storage import claims, games


class Process:
    def __init__(self, context: Context) -> None:
        self._context, self._database = context, context.database

    async def hold_shards(self, count: int, ids: Sequence[int], claimed: asyncio.Event) -> None:
        await claims.hold_shards(self._database, count, ids, claimed.set)

    def turn_to_sync(self) -> AbstractAsyncContextManager[None]:
        return claims.turn_to_sync(self._database)

    async def practice_channels(self) -> set[int]:
        async with self._database.read() as connection:
            return await games.practice_channels(connection)

    async def health(self) -> dict[str, bool]:
        try:
            database = await asyncio.wait_for(self._database.is_up(), 3)
        except TimeoutError:
            database = False
        return {"pool": bool(self._context.pool.pids), "database": database}
