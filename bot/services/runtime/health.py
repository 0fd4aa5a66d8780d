"""Whether this process could take an answer and keep it."""

import asyncio
import contextlib
import logging

from bot.errors import StorageFault
from bot.services.context import Context
from bot.storage.play.writer import Writer

log = logging.getLogger(__name__)

HEALTH_SECONDS = 3
FAILED_SAVE_SECONDS = 15  # how long a failed save counts against health, unless a later one succeeds


class Health:
    def __init__(self, context: Context, writer: Writer) -> None:
        self._context, self._database, self._writer = context, context.database, writer
        self._probe: asyncio.Task[bool] | None = None
        self._logged = ""

    async def check(self) -> dict[str, bool | str]:
        if self._probe is None or self._probe.done():  # never cancelled, as that too would wait on a hung server
            self._probe = asyncio.create_task(self._can_write())
        probe = self._probe
        with contextlib.suppress(TimeoutError):
            await self._context.clock.within(HEALTH_SECONDS, asyncio.wait([probe]))
        why = self._database.file_trouble() or self._failed_save()
        parts: dict[str, bool | str] = {
            "pool": bool(self._context.pool.pids),
            "database": not why and probe.done() and probe.result(),
        }
        return parts | {"why": why} if why else parts

    def _failed_save(self) -> str | None:
        failure = self._writer.failure
        if failure is None or self._context.now() > failure[0] + FAILED_SAVE_SECONDS:
            return None
        return f"a game could not be saved: {failure[1].reason}"

    async def _can_write(self) -> bool:
        try:
            await self._database.try_a_write()
        except StorageFault as error:
            if str(error) != self._logged:
                log.error("The health check failed: %s", error)
            self._logged = str(error)
            return False
        self._logged = ""
        return True
