"""What each member has started in the last few minutes. It is kept in memory, and only for that long."""

import asyncio
import contextlib
from collections import OrderedDict
from collections.abc import AsyncIterator
from weakref import WeakValueDictionary

from bot.game.events import Who
from bot.game.modes.later import turn_ids
from bot.game.play.limits import FALSE_STARTS, LATELY_SECONDS, Start, check_they_need_not_wait, is_a_false_start
from bot.services.context import Context, GameRemoved

Member = tuple[int, int]  # a server, and a user


class RecentStarts:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._starts: OrderedDict[Member, list[Start]] = OrderedDict()  # whoever started least lately first
        self._mutexes: WeakValueDictionary[Member, asyncio.Lock] = WeakValueDictionary()

    @contextlib.asynccontextmanager
    async def one_at_a_time(self, guild: int, who: Who) -> AsyncIterator[None]:
        """Raises if they must wait. They start one thing at a time, so that many sent at once meet the limits too."""
        async with self._mutexes.setdefault((guild, who.id), asyncio.Lock()):
            starts = self._of(guild, who.id)
            if guild and not who.is_official and len(starts) >= FALSE_STARTS:
                false_starts = [start for start in starts if await self._came_to_nothing(start.game)]
                check_they_need_not_wait(false_starts, self._context.now())
            yield

    def has_pinged(self, guild: int, user: int, rival: int) -> bool:
        return any(start.rival == rival for start in self._of(guild, user))

    def note(self, guild: int, user: int, game: str, pinged: int | None) -> None:
        now = self._context.now()
        self._starts[guild, user] = [*self._of(guild, user), Start(now, game, pinged)]
        self._starts.move_to_end((guild, user))
        while not self._of(*next(iter(self._starts))):
            self._starts.popitem(last=False)

    def _of(self, guild: int, user: int) -> list[Start]:
        since = self._context.now() - LATELY_SECONDS
        return [start for start in self._starts.get((guild, user), ()) if start.at > since]

    async def _came_to_nothing(self, game_id: str) -> bool:
        """A later duel is only its turns, until it is over. A game that its starter has erased counts too."""
        for each in (game_id, turn_ids(game_id)[0]):
            with contextlib.suppress(GameRemoved):
                game, _ = await self._context.stored_game(each)
                return is_a_false_start(game)
        return True
