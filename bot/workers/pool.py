"""Workers behind one waiting line, each replaced alone when it dies or overruns.

The pool is ours because `ProcessPoolExecutor` and loky are dead for good once a worker is killed, and pebble 5.2 is
when an idle one is.
"""

import asyncio
import contextlib
import heapq
import itertools
import logging
import pickle
import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Self, TypeVar, TypeVarTuple

from bot.errors import Busy, Fault, TooSlow
from bot.workers import worker
from solvers.phrases import phrase

log = logging.getLogger(__name__)
Args = TypeVarTuple("Args")
T = TypeVar("T")

WARM_UP_SECONDS = 60
TRIES_TO_START = 5  # for each worker, before a pool that has had none gives up
LINE_LIMIT = 400
USER_LIMIT = 10


@dataclass(order=True)
class _Job:
    place: tuple[bool, int]  # what a game is owed first, then by arrival
    user: int | None = field(compare=False)
    request: bytes = field(compare=False)
    outcome: asyncio.Future[Any] = field(compare=False)
    retried: bool = field(default=False, compare=False)


class _Died(Exception):
    """The worker went away before it answered."""


class _Worker:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self.process = process

    @classmethod
    async def start(cls) -> Self:
        pipe = asyncio.subprocess.PIPE
        # Its own session keeps the terminal's Ctrl-C from it; -P keeps its folder off the import path.
        command = (sys.executable, "-P", worker.__file__)
        return cls(await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe, start_new_session=True))

    async def ask(self, request: bytes, seconds: float) -> bytes:
        assert self.process.stdin
        assert self.process.stdout
        try:
            async with asyncio.timeout(seconds):
                self.process.stdin.write(request)
                size = int.from_bytes(await self.process.stdout.readexactly(worker.HEADER_BYTES))
                return await self.process.stdout.readexactly(size)
        except (asyncio.IncompleteReadError, ConnectionError):
            raise _Died from None

    async def is_alive(self, seconds: float) -> bool:
        try:
            await self.ask(worker.frame((int, ())), seconds)
        except (_Died, TimeoutError):
            return False
        return True

    async def stop(self) -> None:
        with contextlib.suppress(ProcessLookupError):
            self.process.kill()
        await self.process.communicate()


class Pool:
    """`warm_up` runs in each new worker before it takes a job."""

    def __init__(self, size: int, warm_up: Callable[[], object] = int, deadline: float = 5) -> None:
        self._size, self._warm_up, self._deadline = size, warm_up, deadline
        self._line: asyncio.PriorityQueue[_Job] = asyncio.PriorityQueue()
        self._arrivals = itertools.count()
        self._asked: Counter[int] = Counter()
        self._behind: dict[int, list[_Job]] = {}  # for each user with a job in the line or running, a heap of the rest
        self._ready: set[_Worker] = set()
        self._warm = asyncio.Event()  # or it has given up
        self._failures: list[str] = []

    async def __aenter__(self) -> Self:
        self._keepers = [asyncio.create_task(self._keep_a_worker()) for _ in range(self._size)]
        return self

    async def __aexit__(self, *_: object) -> None:
        for keeper in self._keepers:
            keeper.cancel()
        await asyncio.wait(self._keepers)

    @property
    def pids(self) -> list[int]:
        """The workers that are warm and alive."""
        return [each.process.pid for each in self._ready]

    @property
    def waiting(self) -> int:
        return self._line.qsize() + sum(map(len, self._behind.values()))

    async def warm(self) -> None:
        """Wait until the first worker can take a job."""
        try:
            await asyncio.wait_for(self._warm.wait(), WARM_UP_SECONDS)
        except TimeoutError:
            raise Fault("no worker process would start") from None
        if len(self._failures) == TRIES_TO_START * self._size:
            raise Fault(f"no worker process would start: {self._failures[-1]}")

    async def run(
        self, function: Callable[[*Args], T], *args: *Args, user: int | None = None, is_owed: bool = False
    ) -> T:
        """Run a job for the `user` who caused it. Each has one running at a time, and a small share of the line.

        One that `is_owed` to a game goes first, and is never turned away.
        """
        if user is None or is_owed:
            return await self._queue(user, True, function, args)
        if self._asked[user] >= USER_LIMIT:
            raise Busy(phrase("you have several requests waiting already; let those finish first"))
        if self._asked.total() >= LINE_LIMIT:
            raise Busy(phrase("I'm very busy just now; try again in a moment"))
        self._asked[user] += 1
        try:
            return await self._queue(user, False, function, args)
        finally:
            self._asked -= Counter([user])

    def _queue(self, user: int | None, is_owed: bool, function: Callable[..., T], args: object) -> asyncio.Future[T]:
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        job = _Job((not is_owed, next(self._arrivals)), user, worker.frame((function, args)), outcome)
        if user in self._behind:
            heapq.heappush(self._behind[user], job)
            return outcome
        if user is not None:
            self._behind[user] = []
        self._line.put_nowait(job)
        return outcome

    def _let_their_next_in(self, user: int) -> None:
        """At the back of the line, however long it has waited behind their own."""
        if self._behind[user]:
            job = heapq.heappop(self._behind[user])
            self._line.put_nowait(replace(job, place=(job.place[0], next(self._arrivals))))
        else:
            del self._behind[user]

    async def _keep_a_worker(self) -> None:
        while True:
            try:
                await self._one_lifetime()
            except Exception as error:
                log.error("A worker could not start: %r", error)
                if not self._warm.is_set():
                    self._failures.append(repr(error))
                    if len(self._failures) == TRIES_TO_START * self._size:
                        self._warm.set()
                await asyncio.sleep(0.5)

    async def _one_lifetime(self) -> None:
        current = await _Worker.start()
        try:
            reply = await current.ask(worker.frame((self._warm_up, ())), WARM_UP_SECONDS)
            ok, error = pickle.loads(reply)
            if not ok:
                raise error
            self._ready.add(current)
            self._warm.set()
            await self._take_jobs(current)
            log.warning("Replacing worker %d", current.process.pid)
        finally:
            self._ready.discard(current)
            await current.stop()

    async def _take_jobs(self, current: _Worker) -> None:
        """Until it dies, or is unfit for more. It waits on the line itself, so a job leaves in the loop's next pass."""
        is_idle = False

        async def work() -> None:
            nonlocal is_idle
            is_fit = True
            while is_fit and current.process.returncode is None:
                is_idle = True
                job = await self._line.get()
                is_idle = False
                is_fit = await self._attempt(current, job)

        working, death = asyncio.create_task(work()), asyncio.create_task(current.process.wait())
        try:
            await asyncio.wait((working, death), return_when=asyncio.FIRST_COMPLETED)
            if not is_idle:  # its job must be tried again, or failed
                await working
        finally:
            working.cancel()

    async def _attempt(self, current: _Worker, job: _Job) -> bool:
        """Whether the worker is fit for another job."""
        if job.retried and not await current.is_alive(self._deadline):  # what killed one may have killed them all
            self._line.put_nowait(job)
            return False
        fit = False
        try:
            ok, value = pickle.loads(await current.ask(job.request, self._deadline))
            fit = True
        except TimeoutError:
            why = phrase("that took more than {seconds:g} seconds, so I stopped it", seconds=self._deadline)
            ok, value = False, TooSlow(why)
        except _Died:
            if not job.retried:
                job.retried = True
                self._line.put_nowait(job)
                return False
            ok, value = False, Fault(phrase("the solver stopped twice on that; try again in a moment"))
        except Exception as error:  # an outcome that will not unpickle
            ok, value = False, error
        if not job.outcome.cancelled():
            (job.outcome.set_result if ok else job.outcome.set_exception)(value)
        if job.user is not None:
            self._let_their_next_in(job.user)
        return fit
