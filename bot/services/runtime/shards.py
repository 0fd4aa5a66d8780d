"""This process's standing among others that share its database."""

import asyncio
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager

from bot.storage.database import Database
from bot.storage.upkeep import claims


class Shards:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def hold(self, count: int, ids: Sequence[int], claimed: asyncio.Event) -> None:
        await claims.hold_shards(self._database, count, ids, claimed.set)

    def syncing_mutex(self) -> AbstractAsyncContextManager[None]:
        return claims.syncing_mutex(self._database)
