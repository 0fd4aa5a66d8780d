"""The games that this process has in memory.

The database is the truth. A game is read in when it is wanted or its deadline draws near, and let go
when it has gone quiet, so an idle practice channel or a paused quiz costs nothing.
"""

import asyncio
import contextlib
import gc
import logging
from collections.abc import Callable, Sequence
from weakref import WeakValueDictionary

from bot.game import events
from bot.game.engine import step
from bot.game.events import Who
from bot.game.hosting.authority import is_host
from bot.game.modes.channel import channel_slot, mode_of
from bot.game.play import clock
from bot.game.state import Game
from bot.services.context import Context, GameRemoved
from bot.services.runtime.live_game import LiveGame
from bot.services.runtime.tasks import Tasks, log_failure
from bot.services.stage import Viewer
from bot.storage.play import games
from bot.storage.play.writer import Writer
from solvers import AgainstTheRules
from solvers.phrases import phrase

log = logging.getLogger(__name__)

HORIZON_SECONDS = 3600  # longer than any clock, however it is extended
QUIET_SECONDS = 20
GAMES_TO_A_COLLECTION = 50  # a game outlives the small collections, and so do discord.py's cycles that it held


class LiveGames:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.writer = Writer(context.database, context.now)
        self.tasks = Tasks()
        self._games: dict[str, LiveGame] = {}
        self._back_at = context.now()
        self._let_go = 0  # since the last collection
        self._private: dict[int, list[LiveGame]] = {}  # by their player
        self._by_channel: dict[int, LiveGame] = {}
        self._posting_mutexes: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._correcting_mutexes: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        context.clock.when_set = self._clock_was_set

    @property
    def back_at(self) -> float:
        """When the latest outage ended."""
        return self._back_at

    @property
    def playing(self) -> int:
        return sum(not live.game.over for live in self._games.values())

    def posting_mutex(self, channel: int) -> asyncio.Lock:
        """Held while posting, so that one game's last message comes before the next game's first."""
        return self._posting_mutexes.setdefault(channel, asyncio.Lock())

    def correcting_mutex(self, channel: int) -> asyncio.Lock:
        """Held to edit a finished game's message, so that a year of those never queues ahead of a live board."""
        return self._correcting_mutexes.setdefault(channel, asyncio.Lock())

    async def create(self, game: Game) -> LiveGame | None:
        """None if the channel, or the player's day, is taken. The game is still until it is woken."""
        async with self._loading.setdefault(game.id, asyncio.Lock()):
            async with self.context.database.write() as connection:
                if not await games.create(connection, game, self.context.now()):
                    return None
            log.info(
                "Game %s: %s started in channel %d of server %d", game.id, game.mode.name, game.channel, game.guild
            )
            return self.adopt(game)

    async def get(self, game_id: str) -> LiveGame:
        if game_id not in self._games:
            async with self._loading.setdefault(game_id, asyncio.Lock()):
                if game_id not in self._games:
                    await self._load(game_id)
        live = self._games[game_id]
        live.used_at = self.context.now()
        return live

    async def submit(self, game_id: str, event: events.Event) -> Game:
        return await (await self.get(game_id)).submit(event)

    async def read(self, game_id: str) -> Game:
        """A game to be shown, and so without anyone whom another process has erased."""
        await self._catch_up([await self.get(game_id)])
        return await (await self.get(game_id)).marked()

    async def in_channel(self, channel: int) -> LiveGame | None:
        """The game or practice that holds a channel now."""
        if (live := self._by_channel.get(channel)) and not live.game.over:
            return await self.get(live.game.id)
        async with self.context.database.read() as connection:
            game_id = await games.in_slot(connection, channel_slot(channel))
        with contextlib.suppress(GameRemoved):
            return await self.get(game_id) if game_id else None
        return None

    async def latest_in(self, channel: int) -> str:
        """The id of the channel's game, or of the last one that it had."""
        async with self.context.database.read() as connection:
            game_id = await games.latest_in(connection, channel)
        if game_id is None:
            raise AgainstTheRules(phrase("there has been no game in this channel; /game start begins one"))
        return game_id

    def in_memory(self, test: Callable[[Game], object]) -> list[LiveGame]:
        return [live for live in self._games.values() if test(live.game)]

    def note_reply(self, channel: int, who: Who, viewer: Viewer) -> None:
        """If they host the game in that channel, this is now the way to reach them."""
        live = self._by_channel.get(channel)
        if live and is_host(live.game, who):
            live.host_line.note(who.id, viewer)
            if live.host_line.has_news(live.game):
                live.wake()

    def private_games(self, user: int) -> Sequence[LiveGame]:
        """Those in memory, which include any whose clock is running."""
        return self._private.get(user, ())

    def adopt(self, game: Game) -> LiveGame:
        """Again, if a private one has come to have a player."""
        live = self._games.setdefault(game.id, LiveGame(game, self))
        if not mode_of(game).is_in_a_channel:
            if game.starter > 0:
                self._private[game.starter] = list(dict.fromkeys([*self.private_games(game.starter), live]))
        elif not game.over:
            self._by_channel[game.channel] = live
        return live

    def drop(self, live: LiveGame) -> None:
        live.rest()
        self._let_go += 1
        self._games.pop(live.game.id, None)
        if self._by_channel.get(live.game.channel) is live:
            del self._by_channel[live.game.channel]
        if others := [each for each in self._private.pop(live.game.starter, ()) if each is not live]:
            self._private[live.game.starter] = others

    def was_away(self, seconds: float, from_server: Callable[[int], bool]) -> None:
        """Nobody there could play for that long, until now. More than a moment is an outage, as a restart is."""
        if seconds > clock.STRAGGLER_SECONDS:
            self._back_at = self.context.now()
            for live in self.in_memory(lambda game: from_server(game.guild)):
                if live.is_awake:
                    live.make_good(self._back_at - seconds)

    async def catch_up(self) -> None:
        await self._catch_up(list(self._games.values()))

    async def held_in(self, home: int) -> list[LiveGame]:
        """The games that hold a server's channels."""
        async with self.context.database.read() as connection:
            channels = await games.channels_held(connection, home)
        return [live for channel in channels if (live := await self.in_channel(channel))]

    async def watch_deadlines(self) -> None:
        """Read in the games that will soon be due, which after a restart is all that were being played."""
        now = self.context.now()
        async with self.context.database.read() as connection:
            due = await games.due(connection, now + HORIZON_SECONDS)
        for game_id, guild in due:
            if game_id not in self._games and self.context.coverage.owns(guild):
                try:
                    with contextlib.suppress(GameRemoved):
                        await self.get(game_id)
                except Exception as error:
                    log_failure(f"Game {game_id} could not be read", error)

    async def tidy(self) -> None:
        """Let quiet games go, and note that the rest are being looked after."""
        now = self.context.now()
        for live in list(self._games.values()):
            due = clock.due_at(live.game)
            is_quiet = not live.busy and now - live.used_at > QUIET_SECONDS
            if is_quiet and (due is None or due > now + HORIZON_SECONDS):
                self.drop(live)
        if self._let_go >= GAMES_TO_A_COLLECTION:
            self._let_go = 0
            gc.collect()
        if timed := sorted(i for i, live in self._games.items() if not clock.waits_for_a_person(live.game)):
            async with self.context.database.write() as connection:
                await games.mark_alive(connection, timed, now)

    async def close(self) -> None:
        self.context.clock.when_set = None
        await self.tasks.stop()
        for live in self._games.values():
            live.rest()
        await self.writer.finish()

    def _clock_was_set(self, forward: float) -> None:
        """If it had lost more than a moment, the machine has slept."""
        self.was_away(forward, self.context.coverage.owns)
        for live in self._games.values():
            if live.is_awake:
                live.wake()

    async def _catch_up(self, some: Sequence[LiveGame]) -> None:
        """Read again those whose rows an erasure or a revision has changed, in this process or another."""
        editions = await games.present_editions(self.context.database, [live.game.id for live in some])
        if stale := [live for live in some if editions.get(live.game.id) != live.game.edition]:
            await asyncio.gather(*(live.refresh() for live in stale))

    async def _load(self, game_id: str) -> None:
        stored, alive_at = await self.context.stored_game(game_id)
        if not self.context.coverage.owns(stored.guild):
            raise AgainstTheRules(phrase("you started that in another server, so carry on with it there"))
        game = step(stored, events.Recovered(alive_at, self._back_at), self.context.now())
        if game is not stored:
            await self.writer.save(stored, game)
            log.info("Game %s: picked up again%s", game.id, ", paused" if game.paused else "")
        self.adopt(game).wake()
