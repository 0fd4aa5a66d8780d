"""Time that passes only when a test says so, and never while the services have work in hand."""

import asyncio
import contextlib
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.services.runtime.timekeeping import Clock

NOON = datetime(2030, 1, 15, 12, tzinfo=UTC).timestamp()
STUCK_SECONDS = 60  # real ones, so that a test that would hang fails instead


class Activity:
    """Counts the queries and jobs under way, as they are all that goes on outside the event loop."""

    def __init__(self):
        self._under_way = 0
        self._one_ended = asyncio.Event()
        self._mutex = asyncio.Lock()  # two that drained at once would each take the other for work

    @contextlib.contextmanager
    def under_way(self):
        self._under_way += 1
        try:
            yield
        finally:
            self._under_way -= 1
            self._one_ended.set()

    async def settle(self):
        """Return once nothing more can happen until the test acts, so that it can assert what has not happened."""
        await self.drain()
        await self.drain()  # behind any background call that ended meanwhile, and is draining before it returns

    async def drain(self):
        runnable = asyncio.get_running_loop()._ready  # asyncio has no public way to ask whether it is idle
        async with asyncio.timeout(STUCK_SECONDS), self._mutex:
            while self._under_way or runnable:
                if self._under_way:
                    self._one_ended.clear()
                    await self._one_ended.wait()
                else:
                    await asyncio.sleep(0)


@dataclass(eq=False)
class Alarm:
    at: float
    callback: object

    def cancel(self):
        self.callback = None


class MovedClock(Clock):
    def __init__(self, activity):
        super().__init__()
        self._activity, self._now, self._alarms = activity, NOON, []

    def now(self):
        return self._now

    def call_later(self, seconds, callback):
        if seconds <= 0:
            return asyncio.get_running_loop().call_soon(callback)
        alarm = Alarm(self._now + seconds, callback)
        self._alarms.append(alarm)
        return alarm

    @property
    def elapsed(self):
        return self._now - NOON

    async def advance(self, seconds):
        """Stop at each timer on the way, and let all that follows from it happen."""
        end = self._now + seconds
        await self._activity.settle()
        while alarm := self._take_alarm(end):
            self._now = alarm.at
            alarm.callback()
            await self._activity.settle()
        self._now = end

    async def leap(self, seconds):
        """Get there at once, with the timers on the way going off late. Hours would be slow to step through."""
        await self._activity.settle()
        self._now += seconds
        while alarm := self._take_alarm(self._now):
            alarm.callback()
        await self._activity.settle()

    def put_right(self, seconds):
        """It was slow by that much. Timers keep the wait that they had left, as the event loop's do."""
        self._now += seconds
        for alarm in self._alarms:
            alarm.at += seconds
        self.when_set(seconds)

    def _take_alarm(self, by):
        self._alarms = [alarm for alarm in self._alarms if alarm.callback]
        soonest = min(self._alarms, key=lambda alarm: alarm.at, default=None)
        if soonest is None or soonest.at > by:
            return None
        self._alarms.remove(soonest)
        return soonest
