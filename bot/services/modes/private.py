"""Playing a game that has one seat and no channel to post in, so that each reply brings whatever is next."""

import contextlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable

from bot.errors import Fault
from bot.game import events
from bot.game.modes.channel import mode_of
from bot.game.play import clock
from bot.game.play.finishing import finished_at
from bot.game.play.starting import Place
from bot.game.rounds import Round
from bot.game.state import Game, Phase
from bot.render.kit.cards import Card
from bot.render.modes.private import time_is_up
from bot.render.modes.registry import messages_of
from bot.render.refusals import refusal_card
from bot.services.context import GameRemoved
from bot.services.modes.channel import LATE_ANSWER_SECONDS, ChannelPlay
from bot.services.runtime.live_game import LiveGame
from bot.services.runtime.live_games import LiveGames
from bot.services.stage import Viewer
from solvers import AgainstTheRules
from solvers.phrases import phrase

PATIENCE_SECONDS = 20
CLOCK_EDIT_SECONDS = 10
MOST_CLOCK_EDITS = 30


class PrivatePlay(ChannelPlay, ABC):
    def __init__(self, live_games: LiveGames) -> None:
        super().__init__(live_games)
        self._database, self._now = self._context.database, self._context.now

    async def in_play(self, user: int, place: Place) -> LiveGame | None:
        """Theirs, if its board is up here or has just run out."""
        for game in await self._recent(user, place):
            if is_answered_in(game, place) and (game.taking_answers or _has_just_run_out(game, self._now())):
                return await self._live_games.get(game.id)
        return None

    def comes_before(self, theirs: Game, channels: Game) -> bool:
        """Whether an answer that names no game is meant for it, when the channel has one too."""
        return theirs.taking_answers or not mode_of(channels).has_a_clock

    @abstractmethod
    async def _recent(self, user: int, place: Place) -> list[Game]:
        """Those of theirs that could be in play."""

    @abstractmethod
    async def _summary(self, game: Game, home: int) -> Card:
        """For one that is over."""

    async def answer(self, live: LiveGame, round_number: int, text: str, viewer: Viewer) -> None:
        receipt = None
        try:
            receipt = await self.take_answer(live, round_number, viewer.who, text, viewer.stamp)
        except AgainstTheRules as error:
            await viewer.show(refusal_card(error))
        await self._show_what_is_next(live, viewer, receipt)

    async def move_on(self, live: LiveGame, rounds_done: int, breaks: int, viewer: Viewer) -> None:
        """A second tap, or one on an old message, changes nothing, and so only shows where they are."""
        with contextlib.suppress(AgainstTheRules):
            await live.submit(events.Advanced(viewer.who, rounds_done, breaks))
        await self._show_what_is_next(live, viewer)

    async def bring_back_the_board(self, live: LiveGame, viewer: Viewer) -> None:
        viewer.private = True
        await self._show_what_is_next(live, viewer)

    async def pass_round(self, live: LiveGame, round_number: int, viewer: Viewer) -> None:
        """A second tap does not repeat this either."""
        game = live.game
        if game.taking_answers and game.round.number == round_number and game.round.cut is None:
            await live.submit(events.Controlled(viewer.who, events.Control.SKIP))
        await self._show_what_is_next(live, viewer)

    async def stop(self, live: LiveGame) -> None:
        """Unless it is over already."""
        with contextlib.suppress(AgainstTheRules):
            await live.submit(events.Controlled(events.Who(live.game.starter, ""), events.Control.STOP))

    async def _as_stored(self, game_ids: Iterable[str]) -> list[Game]:
        """They may belong to another process, so they are only read."""
        found = []
        for game_id in game_ids:
            with contextlib.suppress(GameRemoved):
                found.append((await self._context.stored_game(game_id))[0])
        return found

    async def _may_answer(self, live: LiveGame, round_number: int, viewer: Viewer) -> bool:
        if round_number <= len(live.game.closed_rounds):  # that board's time has run out
            await self._show_what_is_next(live, viewer)
            return False
        return await super()._may_answer(live, round_number, viewer)

    async def _update(self, live: LiveGame, viewer: Viewer, make: Callable[[], Card]) -> None:
        game = await self._at_rest(live)
        await viewer.show(Card(make(), None if game.taking_answers else await self._outcome(game, viewer.place.home)))

    async def _at_rest(self, live: LiveGame) -> Game:
        game = live.game
        if game.phase is Phase.POSTING and _is_done_with(game, game.round):  # a crash lost the clock's start
            await live.submit(events.BoardShown(game.round.number))
        try:
            return await self._context.clock.within(
                PATIENCE_SECONDS, live.until(lambda game: _is_at_rest(game, self._now()))
            )
        except TimeoutError:
            raise Fault(phrase("I could not get your puzzle ready; try again")) from None

    async def _show_what_is_next(self, live: LiveGame, viewer: Viewer, receipt: Card | None = None) -> None:
        """If that is a board, its clock starts once it is up."""
        if live.game.paused and live.game.taking_answers:  # an outage stopped its clock
            await live.submit(events.BoardShown(live.game.round.number))
        game = await self._at_rest(live)
        if not game.taking_answers:
            await viewer.show(await self._outcome(game, viewer.place.home))
        elif receipt:
            await viewer.show(receipt)
        else:
            await viewer.show(await self._board(live, game, viewer))
            await live.submit(events.BoardShown(game.round.number))
            if messages_of(game).clock(game, self._now()):
                self._live_games.tasks.start(self._keep_up(live, game.round.number, viewer), f"Game {game.id}")

    async def _keep_up(self, live: LiveGame, number: int, viewer: Viewer) -> None:
        """Move a board's clock on, and show the end of its round. After a restart, its buttons do that instead."""

        def has_ended(game: Game) -> bool:
            return len(game.closed_rounds) >= number

        for _ in range(MOST_CLOCK_EDITS):
            with contextlib.suppress(TimeoutError):
                await self._context.clock.within(CLOCK_EDIT_SECONDS, live.until(has_ended))
            game = live.game
            if has_ended(game):
                await viewer.revise(await self._ended_board(game, game.rounds[number - 1], viewer.place.home))
                return
            if _is_at_rest(game, self._now()) and self._context.stage.has_room():
                await viewer.revise(await self._board(live, game, viewer))

    async def _board(self, live: LiveGame, game: Game, viewer: Viewer) -> Card:
        def board() -> Card:
            return messages_of(game).board(game, game.round, self._now())

        return await live.easel.on_time(board, game.starter, viewer.catalogue)

    async def _ended_board(self, game: Game, round_: Round, home: int) -> Card:
        """If its time ran out, no reply has brought its results."""
        if round_ is game.round and not _is_done_with(game, round_):
            return time_is_up(await self._outcome(game, home))
        return messages_of(game).folded_board(game, round_)

    async def _outcome(self, game: Game, home: int) -> Card:
        if game.over:
            return await self._summary(game, home)
        return messages_of(game).reveal(game, game.round)


def is_answered_in(game: Game, place: Place) -> bool:
    return game.home == place.home if mode_of(game).follows_its_player else game.channel == place.channel


def _is_at_rest(game: Game, now: float) -> bool:
    """Not about to change by itself."""
    if game.phase is Phase.OPEN:
        return not _is_done_with(game, game.round) and clock.reading(game, now) < (game.round.seconds or 0)
    return game.phase is not Phase.DEALING


def _is_done_with(game: Game, round_: Round) -> bool:
    """The player ended it, and not the buzzer."""
    return round_.cut is not None or finished_at(game, round_, game.hosts[0]) is not None


def _has_just_run_out(game: Game, now: float) -> bool:
    is_recent = now < game.since + LATE_ANSWER_SECONDS
    return is_recent and bool(game.rounds) and game.round.closed and not _is_done_with(game, game.round)
