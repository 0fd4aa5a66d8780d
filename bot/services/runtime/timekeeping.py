"""Time, as the services see it. They read it and wait on it only through a `Clock`, so a test can move it."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Timer(Protocol):
    def cancel(self) -> object: ...


class Clock:
    """It starts from the machine's clock and runs on the monotonic one, so it never jumps by itself."""

    def __init__(self) -> None:
        self.when_set: Callable[[float], object] | None = None  # by how much, as running timers are then wrong
        self._offset = time.time() - time.monotonic()

    def now(self) -> float:
        return time.monotonic() + self._offset

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, callback)

    async def sleep(self, seconds: float) -> None:
        is_over = asyncio.Event()
        timer = self.call_later(seconds, is_over.set)
        try:
            await is_over.wait()
        finally:
            timer.cancel()

    async def within(self, seconds: float, work: Awaitable[T]) -> T:
        """Raises TimeoutError if it takes longer."""
        async with asyncio.timeout(None) as limit:
            timer = self.call_later(seconds, lambda: limit.reschedule(0))
            try:
                return await work
            finally:
                timer.cancel()
