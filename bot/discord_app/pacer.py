"""Keeping under Discord's limit on the whole bot's requests, with the most urgent first.

Discord counts a request at some moment between its leaving and its answer. So each takes one of a few places, and keeps
it until a second after that answer. Then no second at Discord has more requests than there are places.
"""

import asyncio
import contextlib
import heapq
import itertools
import math
import time
from collections import deque
from collections.abc import AsyncIterator
from contextvars import ContextVar
from dataclasses import dataclass

from bot.services.stage import Urgency

# How many places may be taken, across all processes, for a request to go. Those left over are there at once for
# anything more urgent. Discord allows 50, and two are spared for logging in and for the doctor.
PLACES = {Urgency.ROUND: 48, Urgency.RESULTS: 46, Urgency.NOTICE: 42, Urgency.CLOCK: 32}
COUNTED_SECONDS = 1
ARRIVAL_SECONDS = 1  # a request that is slower than this is taken to have arrived, so one that hangs holds nothing up
MOST_REFUSALS, BAN_SECONDS = 2000, 600  # across all processes; Discord bans an address at 10,000


@dataclass(eq=False)
class _Place:
    freeing: asyncio.TimerHandle | None = None


@dataclass
class _Cue:
    urgency: Urgency
    place: _Place | None = None  # until its first request uses it


_cue: ContextVar[_Cue | None] = ContextVar("cue", default=None)


class Pacer:
    def __init__(self) -> None:
        self.share = 1.0  # of the bot's shards, and so of its limits
        self._taken: set[_Place] = set()
        self._line: list[tuple[Urgency, int, asyncio.Future[_Place]]] = []  # a heap
        self._arrivals = itertools.count()
        self._refused_at: deque[float] = deque(maxlen=MOST_REFUSALS)
        self._holds = 0

    @property
    def waiting(self) -> int:
        return len(self._line)

    def has_room(self, urgency: Urgency) -> bool:
        return not self._holds and len(self._taken) < max(1, int(PLACES[urgency] * self.share))

    def is_near_a_ban(self) -> bool:
        most = math.ceil(MOST_REFUSALS * self.share)
        return len(self._refused_at) >= most and self._refused_at[-most] > time.monotonic() - BAN_SECONDS

    def note_refusal(self) -> None:
        self._refused_at.append(time.monotonic())

    def hold(self, seconds: float) -> None:
        """Discord has said that nothing will get through for this long."""

        def release() -> None:
            self._holds -= 1
            self._let_in()

        self._holds += 1
        asyncio.get_running_loop().call_later(seconds, release)

    @contextlib.asynccontextmanager
    async def cue(self, urgency: Urgency) -> AsyncIterator[None]:
        """The block's first request need not wait, unless it is slow to come. Any others wait with the same urgency."""
        cue = _Cue(urgency, await self._take(urgency))
        entered = _cue.set(cue)
        try:
            yield
        finally:
            _cue.reset(entered)
            if cue.place:
                self._free(cue.place)

    @contextlib.asynccontextmanager
    async def request(self) -> AsyncIterator[None]:
        """Around each try at a request. One that is in nobody's cue goes as a notice."""
        cue = _cue.get() or _Cue(Urgency.NOTICE)
        place, cue.place = cue.place, None
        if place is None or place not in self._taken:
            place = await self._take(cue.urgency)
        sent_at = time.monotonic()
        self._free_in(ARRIVAL_SECONDS + COUNTED_SECONDS, place)
        try:
            yield
        finally:
            if time.monotonic() < sent_at + ARRIVAL_SECONDS:
                self._free_in(COUNTED_SECONDS, place)

    async def _take(self, urgency: Urgency) -> _Place:
        given: asyncio.Future[_Place] = asyncio.get_running_loop().create_future()
        heapq.heappush(self._line, (urgency, next(self._arrivals), given))
        self._let_in()
        return await given

    def _let_in(self) -> None:
        while self._line and self.has_room(self._line[0][0]):
            *_, given = heapq.heappop(self._line)
            if not given.cancelled():
                self._taken.add(place := _Place())
                self._free_in(COUNTED_SECONDS, place)  # if it is never used
                given.set_result(place)

    def _free_in(self, seconds: float, place: _Place) -> None:
        if place.freeing:
            place.freeing.cancel()
        place.freeing = asyncio.get_running_loop().call_later(seconds, self._free, place)

    def _free(self, place: _Place) -> None:
        place.freeing = None
        self._taken.discard(place)
        self._let_in()
