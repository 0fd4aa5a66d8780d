"""Getting a game's messages into its channel, and keeping them up to date.

Posts are owed, so they are retried until they land, and so are corrections to results. Other edits are
a courtesy: they run apart from the posts, so that a slow one never delays a result, and one that fails
is dropped. One that only moves the clock on is dropped when the bot is busy, too. Everything else waits its turn.
"""

import asyncio
import contextlib
import logging
from collections.abc import Callable
from typing import NamedTuple, Protocol

from bot.errors import Fault
from bot.game import events
from bot.game.modes.channel import mode_of
from bot.game.play import clock
from bot.game.play.posting import is_a_display, is_live, live_display
from bot.game.state import Display, Ending, Game, Obstacle, Phase, Post, Topic
from bot.render.kit.cards import Card
from bot.render.modes.registry import messages_of
from bot.render.play.posts import display_card, post_card
from bot.services.context import Context
from bot.services.quiz.season_tables import table_after
from bot.services.records.upshots import upshot_of
from bot.services.runtime.easel import Easel
from bot.services.runtime.tasks import pause_before_retry
from bot.services.stage import CannotPost, ChannelGone, EditRefused, MessageGone, Urgency
from solvers.phrases import Catalogue

log = logging.getLogger(__name__)

SLOW_POST_SECONDS = 1
FRESH_SECONDS = 0.1  # a card that has waited longer is made again
IN_A_ROUND = (Phase.PICKING, Phase.DEALING, Phase.POSTING, Phase.OPEN)
CLOCK_EDITS = 2
SHORTEST_GAP, LONGEST_GAP = 3, 15
LOBBY_GAP = 5


Maker = Callable[[Game, Post, float], Card]


class Draft(NamedTuple):
    game: Game
    card: Card | None  # if there is anything to say
    made_at: float


class Live(Protocol):
    """What a publisher needs from its game."""

    game: Game
    easel: Easel

    async def submit(self, event: events.Event) -> Game: ...
    async def marked(self) -> Game: ...


class Publisher:
    def __init__(self, live: Live, context: Context, mutex: asyncio.Lock, correcting: asyncio.Lock) -> None:
        self._live, self._context, self._mutex, self._correcting = live, context, mutex, correcting
        self._looks: dict[Display, object] = {}
        self._outdated: dict[Display, Urgency] = {}
        self._clock_shown_at = 0.0
        self._sent: events.Posted | None = None
        if (
            (display := live.game.outbox.display)
            and _is_wanted(live.game, display)
            and not clock.waits_for_a_person(live.game)
        ):
            self._looks[display] = None  # it was posted before a restart, so its clock is wrong

    @property
    def _catalogue(self) -> Catalogue:
        return self._context.languages.for_the_channel(self._live.game.home)

    def next_retry(self) -> float | None:
        """When a refused post is tried again, if that is still to come."""
        hindrance = self._live.game.outbox.hindrance
        return hindrance.retry_at if hindrance and hindrance.retry_at > self._context.now() else None

    async def post_all(self) -> None:
        async with self._mutex:
            failures = 0
            while self._due_post():
                game = await self._live.marked()
                try:
                    if self._sent and self._sent.post in game.outbox.posts:  # it went out, but that could not be saved
                        await self._live.submit(self._sent)
                    elif (post := self._due_post()) and (outcome := await self._post(post)):
                        await self._live.submit(outcome)
                except Fault as error:  # the mutex is kept, or the next game would overtake
                    await pause_before_retry(self._context.clock, f"Game {game.id}", error, failures)
                    failures += 1

    def due_correction(self) -> Display | None:
        game = self._live.game
        return game.outbox.corrections[0] if game.outbox.corrections and not game.outbox.hindrance else None

    async def correct_all(self) -> None:
        while display := self.due_correction():
            async with self._correcting if self._live.game.over else contextlib.nullcontext():
                outcome = await self._correct(display)
            await self._live.submit(outcome)

    def note_changes(self) -> list[Display]:
        """The messages that need editing."""
        game, now = self._live.game, self._context.now()
        if (live := live_display(game)) and live not in self._looks:
            self._looks[live] = _look(game, live)
        for display, shown in list(self._looks.items()):
            is_the_lobby = display.post.topic is Topic.OPENING
            is_too_soon = is_the_lobby and display == live and now < self._clock_shown_at + LOBBY_GAP
            if not is_too_soon and (look := _look(game, display)) != shown:
                self._looks[display] = look
                self._outdated[display] = _urgency_of_an_edit(game, display)
            if not _is_wanted(game, display):
                del self._looks[display]
        due = self.next_clock_edit()
        if game.outbox.display and due is not None and due <= now:
            self._outdated.setdefault(game.outbox.display, Urgency.CLOCK)
        if game.outbox.display in self._outdated:
            self._clock_shown_at = now
        return [] if game.outbox.hindrance else list(self._outdated)

    def next_clock_edit(self) -> float | None:
        """A few to a round. They also bring the count of answers, and find out if the board was deleted."""
        game = self._live.game
        if game.in_lobby and (lobby := live_display(game)):  # its taps are gathered into one edit
            return self._clock_shown_at + LOBBY_GAP if self._looks.get(lobby) != _look(game, lobby) else None
        if (
            game.phase is not Phase.OPEN
            or game.paused
            or not game.outbox.display
            or game.outbox.display.post.topic is not Topic.BOARD
        ):
            return None
        if not game.round.seconds or game.round.opened_at is None:
            return None
        gap = min(max(game.round.seconds / (CLOCK_EDITS + 1), SHORTEST_GAP), LONGEST_GAP)
        due = max(self._clock_shown_at, game.round.opened_at) + gap
        return due if due < game.round.opened_at + game.round.seconds - 1 else None

    async def keep_up_to_date(self, display: Display) -> None:
        """Each display has its own task, so that none waits behind one that is less urgent."""
        while display in self._outdated and not self._live.game.outbox.hindrance:
            urgency, game = self._outdated.pop(display), self._live.game
            if game.ending is Ending.CHANNEL_LOST or self._gives_way(urgency):
                continue
            try:
                if display.post.topic is Topic.PICK and not _is_wanted(game, display):
                    await self._context.stage.remove(game.channel, display)
                else:
                    await self._edit(display, urgency)
            except MessageGone:
                self._looks.pop(display, None)
                await self._live.submit(events.DisplayDeleted(display))
            except ChannelGone:
                await self._live.submit(events.ChannelLost())
            except CannotPost as refusal:
                if mode_of(game).is_hosted and not game.over and not game.paused:
                    self._outdated[display] = _urgency_of_an_edit(game, display)
                    await self._live.submit(self._refused(game, refusal))
            except Fault as error:
                log.warning("Game %s: dropped an edit: %s", game.id, error)

    def _gives_way(self, urgency: Urgency) -> bool:
        return urgency is Urgency.CLOCK and not self._context.stage.has_room()

    def _due_post(self) -> Post | None:
        return None if self.next_retry() else self._live.game.next_post

    async def _post(self, post: Post) -> events.Event | None:
        """None if it was no longer due when its cue came."""
        game = self._live.game
        if game.outbox.hindrance and not self._context.stage.may_retry():
            return events.Refused(game.outbox.hindrance.obstacle)
        draft = await self._draft(post, post_card)
        async with self._context.stage.cue(Urgency.ROUND if game.phase in IN_A_ROUND else Urgency.RESULTS):
            if self._due_post() != post:
                return None
            game, card, made_at = await self._fresh(draft, post, post_card)
            if card is None:
                return events.Posted(post)
            try:
                shown = await self._context.stage.post(game.channel, card, f"{game.id}-{post.serial}", self._catalogue)
            except ChannelGone:
                return events.ChannelLost()
            except CannotPost as refusal:
                return self._refused(game, refusal)
        display = shown.as_display(post)
        if is_a_display(game, post):
            self._clock_shown_at = self._context.now()
            self._looks[display] = None if self._clock_shown_at - made_at > SLOW_POST_SECONDS else _look(game, display)
        self._sent = events.Posted(post, display.message, display.earlier, game.rulings, display.laid_out)
        return self._sent

    async def _correct(self, display: Display) -> events.Event:
        game = self._live.game
        try:
            game = await self._edit(display, Urgency.RESULTS)
        except ChannelGone:
            return events.ChannelLost()
        except (MessageGone, CannotPost, EditRefused) as error:
            log.info("Game %s: round %d's results could not be corrected: %r", game.id, display.post.round, error)
        return events.Corrected(display, game.rulings, game.edition)

    async def _edit(self, display: Display, urgency: Urgency) -> Game:
        """Returns the game as the display now shows it."""
        stage = self._context.stage

        def make(game: Game, _: Post, now: float) -> Card:
            return display_card(game, display, now)

        draft = await self._draft(display.post, make)
        if self._gives_way(urgency):  # others may have taken the room while it was drawn
            return draft.game
        async with stage.cue(urgency):
            game, card, _ = await self._fresh(draft, display.post, make)
            if card:
                await stage.edit(game.channel, display, card, self._catalogue)
        return game

    async def _draft(self, post: Post, make: Maker) -> Draft:
        """A first one is made before the wait for a cue, as its picture may have to wait for a worker."""
        game, now = await self._live.marked(), self._context.now()
        card = await table_after(self._context, game) if post.topic is Topic.SEASON else make(game, post, now)
        if card and post.topic is Topic.FINAL:
            card = card.above_its_buttons(await upshot_of(self._context, game))
        return Draft(
            game, card and await self._live.easel.painted(card, game.starter, self._catalogue, is_owed=True), now
        )

    async def _fresh(self, draft: Draft, post: Post, make: Maker) -> Draft:
        return draft if self._context.now() < draft.made_at + FRESH_SECONDS else await self._draft(post, make)

    def _refused(self, game: Game, refusal: CannotPost) -> events.Refused:
        is_absent = refusal.obstacle is Obstacle.HIDDEN and not self._context.coverage.is_in(game.guild)
        return events.Refused(Obstacle.NO_BOT if is_absent else refusal.obstacle)


def _is_wanted(game: Game, display: Display) -> bool:
    """A pick that has been made stays up until its board is."""
    is_being_dealt = game.phase in (Phase.DEALING, Phase.POSTING) and display.post.round == len(game.rounds)
    return is_live(game, display) or (is_being_dealt and display == game.outbox.display)


def _urgency_of_an_edit(game: Game, display: Display) -> Urgency:
    """When more than its clock has changed. Nobody needs a lobby to be closed."""
    if display.post.topic is Topic.OPENING:
        return Urgency.NOTICE if game.in_lobby else Urgency.CLOCK
    return Urgency.ROUND if is_live(game, display) else Urgency.NOTICE


def _look(game: Game, display: Display) -> object:
    """What a display shows that is worth an edit. The rest waits for the clock, or goes out in a button's reply."""
    if not _is_wanted(game, display):
        return "finished"
    if display.post.topic is Topic.OPENING:
        return game.people, game.setup, game.hosts, game.paused, game.taken_out
    return messages_of(game).news_on_the_board(game)
