"""One real pool for every test, as a worker takes longer to warm up than a dozen tests take to run."""

import asyncio
import contextlib
import threading

from tests.services.mishaps import Failures, Gate


@contextlib.contextmanager
def entered_in_a_thread(manager):
    """A pool belongs to one event loop, and each test has its own, so the pool is given one that outlasts them."""
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    stack = contextlib.AsyncExitStack()
    try:
        yield asyncio.run_coroutine_threadsafe(stack.enter_async_context(manager), loop).result(), loop
    finally:
        asyncio.run_coroutine_threadsafe(stack.aclose(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


class BorrowedPool:
    """One test's way to that pool."""

    def __init__(self, pool, loop, activity):
        self._pool, self._loop, self._activity = pool, loop, activity
        self.failures, self.gate = Failures(), Gate()

    @property
    def pids(self):
        return self._pool.pids

    async def run(self, function, *args, user, is_owed=False):
        await self.gate.pass_through()
        self.failures.strike()
        with self._activity.under_way():
            job = asyncio.run_coroutine_threadsafe(
                self._pool.run(function, *args, user=user, is_owed=is_owed), self._loop
            )
            return await asyncio.wrap_future(job)
