"""The chores that nobody asks for: watching deadlines, and keeping up with servers and channels that go."""

import asyncio
import logging
import time
from collections.abc import Callable

from bot.game import events
from bot.services.studio import Studio
from bot.services.tasks import log_failure
from bot.storage import games, servers

log = logging.getLogger(__name__)

ROUND_SECONDS = 10
KEEP_SECONDS = 30 * 24 * 3600


class Housekeeping:
    def __init__(self, studio: Studio) -> None:
        self._studio, self._context, self._database = studio, studio.context, studio.context.database

    async def watch(self) -> None:
        while True:
            try:
                await self._studio.watch_deadlines()
                await self._studio.tidy()
            except Exception as error:
                log_failure("Watching the deadlines", error)
            await asyncio.sleep(ROUND_SECONDS)

    async def channel_gone(self, channel: int) -> None:
        if live := await self._studio.in_channel(channel):
            await live.submit(events.ChannelLost())

    async def left(self, guild: int) -> None:
        async with self._database.read() as connection:
            channels = await games.channels_held(connection, guild)
        for channel in channels:
            await self.channel_gone(channel)
        async with self._database.write() as connection:
            await servers.set_left(connection, guild, time.time())
        log.info("Left server %d; its data will be kept for 30 days", guild)

    async def joined(self, guild: int) -> None:
        async with self._database.write() as connection:
            await servers.set_left(connection, guild, None)

    async def servers_are(self, is_present: Callable[[int], bool]) -> None:
        """Catch up with comings and goings while the bot was down, and remove what has been kept long enough."""
        async with self._database.read() as connection:
            known = await servers.left_at(connection)
        for guild, left_at in known.items():
            if not self._context.reach.owns(guild):
                continue
            if is_present(guild):
                if left_at is not None:
                    await self.joined(guild)
            elif left_at is None:
                await self.left(guild)
            elif time.time() > left_at + KEEP_SECONDS:
                await self._remove(guild)

    async def _remove(self, guild: int) -> None:
        log.info("Removing the data of server %d, which the bot left 30 days ago", guild)
        more = True
        while more:
            async with self._database.write() as connection:
                more = await servers.remove_some(connection, guild)
