"""The solver lock. Whatever could show a solution to somebody's own tiles or word goes through here."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar, TypeVarTuple

from bot.game.kinds.letters import rack_board
from bot.game.rounds import Pack
from bot.game.solver import solver_lock
from bot.game.solver.solver_lock import Enquiry, Sight
from bot.render.modes.registry import MESSAGES
from bot.services.context import Context
from bot.storage.solver.solver_lock import concerning, every_rack
from solvers import AgainstTheRules
from solvers.phrases import Catalogue

Args = TypeVarTuple("Args")
T = TypeVar("T")


class Locked(AgainstTheRules):
    """The answer would help with tiles that are in play."""


class Asker(Protocol):
    """Who is asking, and from which server or DM."""

    user: int
    home: int

    @property
    def catalogue(self) -> Catalogue:
        """That the reply will be put into."""

    def keep_private(self) -> None:
        """The reply is to be seen by them alone."""


class SolverLock:
    def __init__(self, context: Context) -> None:
        self._context = context

    async def answer(self, asker: Asker, enquiry: Enquiry, job: Callable[[*Args], T], *args: *Args) -> T:
        """Have a worker do a job for the asker. The check runs meanwhile, so that it adds nothing to the wait."""
        checking = asyncio.create_task(self._check_meanwhile(asker, enquiry))
        try:
            return await self._context.pool.run(job, *args, user=asker.user)
        finally:
            await checking  # a refusal takes the place of whatever the job gave or raised

    async def check(self, asker: Asker, enquiry: Enquiry) -> None:
        """Raises Locked. A reply that would spoil the daily for others is made private."""
        if await self._check(asker.user, asker.home, enquiry):
            asker.keep_private()

    async def check_in_private(self, user: int, home: int, enquiry: Enquiry) -> None:
        """For a reply that nobody else will see anyway."""
        await self._check(user, home, enquiry)

    async def check_before_playing(self, user: int, home: int, pack: Pack) -> None:
        """Its results would show its solutions."""
        await self.check_in_private(user, home, Enquiry(pack=pack.boards, is_starting_it=True))

    async def among(self, asker: Asker, words: Sequence[str]) -> set[str]:
        """Which of the words that we would volunteer go unsaid. Not for a board to come: the gap would be a hint."""
        if not words:
            return set()
        keys = {solver_lock.tiles_key(rack_board(word)) for word in words}
        found = await concerning(self._context.database, asker.user, asker.home, keys, self._context.now())
        on_show = [live for live in found.locked if live.sight is not Sight.TO_COME]
        if any(solver_lock.word_helps(word, daily) for word in words for daily in found.played):
            asker.keep_private()
        return {word for word in words if solver_lock.objection(Enquiry(rack_board(word), word), on_show)}

    async def _check_meanwhile(self, asker: Asker, enquiry: Enquiry) -> None:
        await asyncio.sleep(0)  # SQLite is read on the event loop, so let the job reach its worker first
        await self.check(asker, enquiry)

    async def _check(self, user: int, home: int, enquiry: Enquiry) -> bool:
        """Returns whether it is about a daily that they have played."""
        database, now = self._context.database, self._context.now()
        held = [solver_lock.keys_held(board) for board in (enquiry.tiles, *enquiry.pack) if board and board.tiles]
        keys = {solver_lock.tiles_key(board) for board in enquiry.played if board.tiles}
        if not (held or keys or enquiry.word):
            return False
        found = await concerning(database, user, home, keys.union(*filter(None, held)), now)
        locked = found.locked + (await every_rack(database, user, now) if None in held else [])
        if enquiry.pack and locked:  # hundreds of rounds against hundreds of boards are too much for the event loop
            objection = await self._context.pool.run(solver_lock.objection, enquiry, locked, user=user)
        else:
            objection = solver_lock.objection(enquiry, locked)
        if objection:
            raise Locked(objection.naming(MESSAGES[objection.mode].locked_by))
        return not enquiry.pack and solver_lock.objection(enquiry, found.played) is not None
