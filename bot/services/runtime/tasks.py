"""Background tasks that are kept hold of, whose failures are logged, and that stop with the bot."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

from bot.errors import Fault
from bot.services.runtime.timekeeping import Clock

log = logging.getLogger(__name__)

LONGEST_PAUSE = 15


class Tasks:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()
        self._stopped = False

    def start(self, work: Coroutine[Any, Any, None], name: str) -> asyncio.Task[None]:
        task = asyncio.create_task(work, name=name)
        self._tasks.add(task)
        task.add_done_callback(self._ended)
        task.add_done_callback(lambda _: work.close())  # in case it was cancelled before it began
        if self._stopped:
            task.cancel()
        return task

    async def stop(self) -> None:
        self._stopped = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _ended(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log_failure(task.get_name(), error)


def log_failure(what: str, error: BaseException) -> None:
    """A fault that was foreseen gets one line. Anything else is a bug, and gets its traceback."""
    log.error("%s: %s", what, error, exc_info=None if isinstance(error, Fault) else error)


async def pause_before_retry(clock: Clock, what: str, error: Exception, failures: int) -> None:
    log_failure(f"{what} will try again", error)
    await clock.sleep(min(0.5 * 2 ** min(failures, 10), LONGEST_PAUSE))
