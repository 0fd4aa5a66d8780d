"""The games that this process has in memory.

The database is the truth. A game is read in when it is wanted or its deadline draws near, and let go
when it has gone quiet, so an idle practice channel or a paused quiz costs nothing.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from weakref import WeakValueDictionary

from bot.game import clock, events
from bot.game.engine import step
from bot.game.state import Game, Mode
from bot.services.context import Context
from bot.services.live_game import GameRemoved, LiveGame
from bot.services.tasks import Tasks, log_failure
from bot.storage import games
from bot.storage.writer import Writer
from solvers import AgainstTheRules

log = logging.getLogger(__name__)

HORIZON_SECONDS = 3600  # longer than any clock, however it is extended
QUIET_SECONDS = 20


class Studio:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.writer = Writer(context.database)
        self.tasks = Tasks()
        self._games: dict[str, LiveGame] = {}
        self._by_channel: dict[int, LiveGame] = {}
        self._floors: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @property
    def playing(self) -> int:
        return sum(not live.game.over for live in self._games.values())

    def floor(self, channel: int) -> asyncio.Lock:
        """Held while posting, so that one game's last message comes before the next game's first."""
        return self._floors.setdefault(channel, asyncio.Lock())

    async def create(self, game: Game) -> LiveGame | None:
        """None if the channel, or the player's day, is taken. The game is still until it is woken."""
        async with self._loading.setdefault(game.id, asyncio.Lock()):
            async with self.context.database.write() as connection:
                if not await games.create(connection, game, time.time()):
                    return None
            log.info("Game %s: %s started in channel %d of server %d", game.id, game.mode, game.channel, game.guild)
            return self.adopt(game)

    async def get(self, game_id: str) -> LiveGame:
        if game_id not in self._games:
            async with self._loading.setdefault(game_id, asyncio.Lock()):
                if game_id not in self._games:
                    await self._load(game_id)
        live = self._games[game_id]
        live.used_at = time.monotonic()
        return live

    async def in_channel(self, channel: int) -> LiveGame | None:
        """The game or practice that holds a channel now."""
        if (live := self._by_channel.get(channel)) and not live.game.over:
            return await self.get(live.game.id)
        async with self.context.database.read() as connection:
            game_id = await games.in_slot(connection, games.channel_slot(channel))
        return await self.get(game_id) if game_id else None

    def adopt(self, game: Game) -> LiveGame:
        live = self._games.setdefault(game.id, LiveGame(game, self))
        if game.mode is not Mode.DAILY and not game.over:
            self._by_channel[game.channel] = live
        return live

    def drop(self, live: LiveGame) -> None:
        live.rest()
        self._games.pop(live.game.id, None)
        if self._by_channel.get(live.game.channel) is live:
            del self._by_channel[live.game.channel]

    async def refresh_where(self, test: Callable[[Game], bool]) -> None:
        """Read these games again, as something else has changed their rows."""
        for live in [live for live in self._games.values() if test(live.game)]:
            await live.refresh()

    async def watch_deadlines(self) -> None:
        """Read in the games that will soon be due, which after a restart is all that were being played."""
        now = time.time()
        async with self.context.database.read() as connection:
            due = await games.due(connection, now + HORIZON_SECONDS)
        for game_id, guild in due:
            if game_id not in self._games and self.context.reach.owns(guild):
                try:
                    await self.get(game_id)
                except Exception as error:
                    log_failure(f"Game {game_id} could not be read", error)

    async def tidy(self) -> None:
        """Let quiet games go, and note that the rest are being looked after."""
        now = time.time()
        for live in list(self._games.values()):
            due = clock.due_at(live.game)
            is_quiet = not live.busy and time.monotonic() - live.used_at > QUIET_SECONDS
            if is_quiet and (due is None or due > now + HORIZON_SECONDS):
                self.drop(live)
        if timed := sorted(i for i, live in self._games.items() if not clock.waits_for_a_person(live.game)):
            async with self.context.database.write() as connection:
                await games.mark_alive(connection, timed, now)

    async def close(self) -> None:
        await self.tasks.stop()
        for live in self._games.values():
            live.rest()
        await self.writer.finish()

    async def _load(self, game_id: str) -> None:
        async with self.context.database.read() as connection:
            found = await games.load(connection, game_id)
        if found is None:
            raise GameRemoved
        stored, alive_at = found
        if not self.context.reach.owns(stored.guild):
            raise AgainstTheRules("you started that in another server, so carry on with it there")
        game = step(stored, events.Recovered(alive_at), time.time())
        if game is not stored:
            await self.writer.save(stored, game)
            log.info("Game %s: picked up again%s", game.id, ", paused" if game.paused else "")
        self.adopt(game).wake()
