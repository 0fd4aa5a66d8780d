"""One game in memory. Its events are stepped in order, committed, and only then acted on."""

import asyncio
import contextlib
import itertools
import logging
import math
import secrets
import weakref
from collections.abc import Awaitable, Callable
from typing import Protocol

from bot.game import events
from bot.game.engine import step
from bot.game.kinds import rules_of
from bot.game.modes.channel import mode_of
from bot.game.play import clock
from bot.game.play.dealer import order_for
from bot.game.play.starting import successor
from bot.game.scores.marks import marks, unmarked_rounds
from bot.game.scores.standings import player_standings
from bot.game.state import Game, Phase
from bot.services.context import Context, GameRemoved
from bot.services.runtime import jobs
from bot.services.runtime.easel import Easel
from bot.services.runtime.host_line import HostLine
from bot.services.runtime.publisher import Publisher
from bot.services.runtime.tasks import Tasks, pause_before_retry
from bot.services.runtime.timekeeping import Timer
from bot.storage.play import games
from bot.storage.play.writer import Stale, Writer

log = logging.getLogger(__name__)

RECONNECT_CHECK_SECONDS = 0.5
Waiting = tuple[events.Event, asyncio.Future[Game]]
Work = Callable[..., Awaitable[None]]


def new_id() -> str:
    return secrets.token_hex(8)


class Keeper(Protocol):
    """What a game needs from `LiveGames`."""

    context: Context
    writer: Writer
    tasks: Tasks

    def posting_mutex(self, channel: int) -> asyncio.Lock: ...

    def correcting_mutex(self, channel: int) -> asyncio.Lock: ...

    def adopt(self, game: Game) -> "LiveGame": ...

    def drop(self, live: "LiveGame") -> None: ...


class LiveGame:
    def __init__(self, game: Game, live_games: Keeper) -> None:
        self.game = game
        self._live_games, self._clock = live_games, live_games.context.clock
        self.used_at = self._clock.now()
        self.is_awake = False  # a new game is still until its opening has been shown
        self.board_moved_at = -math.inf
        self.easel = Easel(live_games.context)
        self.host_line = HostLine(live_games.context.coverage)
        mutexes = live_games.posting_mutex(game.channel), live_games.correcting_mutex(game.channel)
        # No reference cycle, so that a game is freed as soon as it is let go, and not at the next full collection.
        self._publisher = Publisher(weakref.proxy(self), live_games.context, *mutexes)
        self._waiting: list[Waiting] = []
        self._running: set[tuple[Work, object]] = set()
        self._timer: Timer | None = None
        self._changed = asyncio.Event()
        self._is_stale = False  # its rows have changed, so they must be read again
        self._in_doubt = False  # a save failed, so its players may have lost time too
        self._away_since: float | None = None  # nobody could play, and that is still to be made good

    @property
    def busy(self) -> bool:
        return bool(self._running)

    async def submit(self, event: events.Event) -> Game:
        """The game just after this event, once that is on disk. Raises if it was refused, or not saved."""
        if isinstance(event, events.PlayerEvent):
            await self._live_games.context.check_may_play(self.game.guild, event.who)
        outcome: asyncio.Future[Game] = asyncio.get_running_loop().create_future()
        self._waiting.append((event, outcome))
        self._run(self._take_events)
        return await outcome

    async def marked(self) -> Game:
        """The game, with its closed rounds marked. That is done a round at a time, as a crowd's take a while."""
        if unmarked := unmarked_rounds(self.game):
            for round_ in unmarked:
                marks(self.game, round_)
                await asyncio.sleep(0)
            player_standings(self.game)
            await asyncio.sleep(0)
        return self.game

    async def refresh(self) -> None:
        self._is_stale = True
        with contextlib.suppress(GameRemoved):
            await self.submit(events.Ticked())

    async def until(self, test: Callable[[Game], object]) -> Game:
        while not test(self.game):
            await self._changed.wait()
        return self.game

    def wake(self) -> None:
        """Start whatever the game, as it stands, is waiting for."""
        self.used_at, self.is_awake = self._clock.now(), True
        self._changed.set()
        self._changed = asyncio.Event()
        if self.game.needs_a_worker:
            self._run(self._use_a_worker)
        retry_at = self._publisher.next_retry()
        if self.game.next_post and not retry_at:
            self._run(self._publisher.post_all)
        if self._publisher.due_correction():
            self._run(self._publisher.correct_all)
        if self.host_line.has_news(self.game):
            self._run(self._tell_hosts)
        for display in self._publisher.note_changes():
            self._run(self._publisher.keep_up_to_date, display)
        self.rest()
        moments = (clock.deadline(self.game), self._publisher.next_clock_edit(), retry_at)
        if soonest := min(filter(None, moments), default=None):
            self._timer = self._clock.call_later(soonest - self._clock.now(), self._on_time)

    def make_good(self, away_since: float) -> None:
        """Nobody could play since then. That is put right before any deadline or answer is looked at."""
        self._away_since = self._away_since or away_since
        self._run(self._resolve_doubt)

    def rest(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _run(self, work: Work, *on: object) -> None:
        """Each kind of work has at most one task, which goes on until there is none of it left."""
        if (work, on) not in self._running:
            self._running.add((work, on))
            self._live_games.tasks.start(self._persist(work, *on), f"game {self.game.id}")

    async def _persist(self, work: Work, *on: object) -> None:
        for failures in itertools.count():
            try:
                with contextlib.suppress(GameRemoved):
                    await work(*on)
                break
            except Exception as error:
                await pause_before_retry(self._clock, f"Game {self.game.id}", error, failures)
        self._running.remove((work, on))

    def _on_time(self) -> None:
        deadline = clock.deadline(self.game)
        if deadline is not None and deadline <= self._clock.now():
            self._run(self._tick)
        else:
            self.wake()

    async def _tick(self) -> None:
        coverage = self._live_games.context.coverage
        while (deadline := clock.deadline(self.game)) is not None and deadline <= self._clock.now():
            if not coverage.hears(self.game.guild):  # nobody could answer, so the round must not close on them
                while not coverage.hears(self.game.guild):
                    await self._clock.sleep(RECONNECT_CHECK_SECONDS)
                if clock.deadline(self.game) == deadline:  # or it has been made good already
                    self.make_good(deadline)
            await self.submit(events.Ticked())

    async def _resolve_doubt(self) -> None:
        while self._in_doubt or self._away_since:
            await self.submit(events.Ticked())

    async def _tell_hosts(self) -> None:
        while self.host_line.has_news(self.game):
            await self.host_line.tell(self.game)

    async def _use_a_worker(self) -> None:
        pool = self._live_games.context.pool
        while self.game.needs_a_worker:
            if self.game.phase is Phase.PLANNING:
                game = await self.marked()
                await self.submit(await pool.run(mode_of(game).planning(game), user=game.starter, is_owed=True))
            else:
                await self.submit(await self._deal(self.game))

    async def _deal(self, game: Game) -> events.Dealt:
        context = self._live_games.context
        house = await context.house_rules(game.home)
        recent: set[str] = set()
        if rules_of(game.round.board).never_repeats and not game.round.board.answer:
            async with context.database.read() as connection:
                recent = await games.recent_answers(connection, game.home)
        return await context.pool.run(
            jobs.deal, order_for(game, house, recent), context.words, user=game.starter, is_owed=True
        )

    async def _take_events(self) -> None:
        """Events that arrive during a commit share the next one."""
        while self._waiting:
            batch, self._waiting = self._waiting, []
            outcomes: list[Game | Exception]
            try:
                try:
                    outcomes = await self._apply([event for event, _ in batch])
                except Stale:
                    outcomes = await self._apply([event for event, _ in batch])
            except Exception as error:
                outcomes = [error] * len(batch)
                if self._in_doubt:
                    self._run(self._resolve_doubt)
            for (_, future), outcome in zip(batch, outcomes, strict=True):
                if future.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    future.set_exception(outcome)
                else:
                    future.set_result(outcome)

    async def _apply(self, batch: list[events.Event]) -> list[Game | Exception]:
        before = await self._reload() if self._is_stale or self._in_doubt else self.game
        now = self._clock.now()
        away_since = self._away_since
        game = step(before, events.Recovered(away_since or now), now) if self._in_doubt or away_since else before
        outcomes: list[Game | Exception] = []
        for event in batch:
            try:
                outcomes.append(game := step(game, event, now))
            except Exception as refusal:
                outcomes.append(refusal)
        following = None
        if game.over and not before.over:
            following = successor(game, new_id(), self._live_games.context.new_seed(), now)
        if game is not before:
            await self._save(before, game, following)
            _log_progress(before, game)
        self._in_doubt, self.game = False, game
        if away_since:
            self._away_since = None
        self.wake()
        if following:
            self._live_games.adopt(following).wake()
        return outcomes

    async def _save(self, before: Game, game: Game, following: Game | None) -> None:
        try:
            await self._live_games.writer.save(before, game, following)
        except Stale:
            self._is_stale = True
            raise
        except BaseException:
            self._in_doubt = True  # a commit that reports failure may have gone through
            raise

    async def _reload(self) -> Game:
        self._is_stale = False  # now, so that an erasure during the reading is not forgotten
        try:
            return (await self._live_games.context.stored_game(self.game.id))[0]
        except GameRemoved:
            self._is_stale = True
            self._live_games.drop(self)
            raise
        except Exception:
            self._in_doubt = True
            raise


def _log_progress(before: Game, game: Game) -> None:
    if len(game.closed_rounds) > len(before.closed_rounds):
        round_ = game.closed_rounds[-1]
        log.info("Game %s: round %d closed with %d answers", game.id, round_.number, len(round_.answers))
    if game.paused != before.paused and not game.over:
        log.info("Game %s: %s", game.id, "paused" if game.paused else "resumed")
    if game.outbox.hindrance and not before.outbox.hindrance:
        log.warning("Game %s: cannot post in channel %d (%s)", game.id, game.channel, game.outbox.hindrance.obstacle)
    if game.over and not before.over:
        log.info("Game %s: %s", game.id, game.ending)
