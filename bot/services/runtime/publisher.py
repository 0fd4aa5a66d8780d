"""Getting a game's messages into its channel, and keeping them up to date.

Posts are owed, so they are retried until they land, and so are corrections to results. Other edits are
a courtesy: they run apart from the posts, so that a slow one never delays a result, and one that fails
is dropped. One that only moves the clock on is dropped when the bot is busy, too. Everything else waits its turn.
"""

import asyncio
import logging
from collections.abc import Callable
from typing import NamedTuple, Protocol

from bot.errors import Fault
from bot.game import events
from bot.game.modes import mode_of
from bot.game.play import clock
from bot.game.play.posting import is_a_panel, is_live, live_panel
from bot.game.state import Ending, Game, Obstacle, Panel, Phase, Post, Topic
from bot.render.kit.cards import Card
from bot.render.modes import messages_of
from bot.render.play.posts import panel_card, post_card
from bot.services.context import Context
from bot.services.quiz.seasons import table_after
from bot.services.runtime.easel import Easel
from bot.services.runtime.tasks import pause_before_retry
from bot.services.stage import CannotPost, ChannelGone, EditRefused, MessageGone, Urgency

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
    def __init__(self, live: Live, context: Context, turn: asyncio.Lock) -> None:
        self._live, self._context, self._turn = live, context, turn
        self._looks: dict[Panel, object] = {}
        self._outdated: dict[Panel, Urgency] = {}
        self._clock_shown_at = 0.0
        self._sent: events.Posted | None = None
        if (panel := live.game.panel) and _is_wanted(live.game, panel) and not clock.waits_for_a_person(live.game):
            self._looks[panel] = None  # it was posted before a restart, so its clock is wrong

    def next_retry(self) -> float | None:
        """When a refused post is tried again, if that is still to come."""
        hindrance = self._live.game.hindrance
        return hindrance.retry_at if hindrance and hindrance.retry_at > self._context.now() else None

    async def post_all(self) -> None:
        async with self._turn:
            failures = 0
            while self._due_post():
                game = await self._live.marked()
                try:
                    if self._sent and self._sent.post in game.posts:  # it went out, but that could not be saved
                        await self._live.submit(self._sent)
                    elif (post := self._due_post()) and (outcome := await self._post(post)):
                        await self._live.submit(outcome)
                except Fault as error:  # the turn is kept, or the next game would overtake
                    await pause_before_retry(self._context.clock, f"Game {game.id}", error, failures)
                    failures += 1

    def due_correction(self) -> Panel | None:
        game = self._live.game
        return game.corrections[0] if game.corrections and not game.hindrance else None

    async def correct_all(self) -> None:
        while panel := self.due_correction():
            await self._live.submit(await self._correct(panel))

    def note_changes(self) -> list[Panel]:
        """The messages that need editing."""
        game, now = self._live.game, self._context.now()
        if (live := live_panel(game)) and live not in self._looks:
            self._looks[live] = _look(game, live)
        for panel, shown in list(self._looks.items()):
            is_the_lobby = panel.post.topic is Topic.OPENING
            is_too_soon = is_the_lobby and panel == live and now < self._clock_shown_at + LOBBY_GAP
            if not is_too_soon and (look := _look(game, panel)) != shown:
                self._looks[panel] = look
                self._outdated[panel] = _urgency_of_an_edit(game, panel)
            if not _is_wanted(game, panel):
                del self._looks[panel]
        due = self.next_clock_edit()
        if game.panel and due is not None and due <= now:
            self._outdated.setdefault(game.panel, Urgency.CLOCK)
        if game.panel in self._outdated:
            self._clock_shown_at = now
        return [] if game.hindrance else list(self._outdated)

    def next_clock_edit(self) -> float | None:
        """A few to a round. They also bring the count of answers, and find out if the board was deleted."""
        game = self._live.game
        if game.in_lobby and (lobby := live_panel(game)):  # its taps are gathered into one edit
            return self._clock_shown_at + LOBBY_GAP if self._looks.get(lobby) != _look(game, lobby) else None
        if game.phase is not Phase.OPEN or game.paused or not game.panel or game.panel.post.topic is not Topic.BOARD:
            return None
        if not game.round.seconds or game.round.opened_at is None:
            return None
        gap = min(max(game.round.seconds / (CLOCK_EDITS + 1), SHORTEST_GAP), LONGEST_GAP)
        due = max(self._clock_shown_at, game.round.opened_at) + gap
        return due if due < game.round.opened_at + game.round.seconds - 1 else None

    async def keep_up_to_date(self, panel: Panel) -> None:
        """Each panel has its own task, so that none waits behind one that is less urgent."""
        while panel in self._outdated and not self._live.game.hindrance:
            urgency, game = self._outdated.pop(panel), self._live.game
            if game.ending is Ending.CHANNEL_LOST or self._gives_way(urgency):
                continue
            try:
                if panel.post.topic is Topic.PICK and not _is_wanted(game, panel):
                    await self._context.stage.remove(game.channel, panel)
                else:
                    await self._edit(panel, urgency)
            except MessageGone:
                self._looks.pop(panel, None)
                await self._live.submit(events.PanelDeleted(panel))
            except ChannelGone:
                await self._live.submit(events.ChannelLost())
            except CannotPost as refusal:
                if mode_of(game).is_hosted and not game.over and not game.paused:
                    self._outdated[panel] = _urgency_of_an_edit(game, panel)
                    await self._live.submit(self._refused(game, refusal))
            except Fault as error:
                log.warning("Game %s: dropped an edit: %s", game.id, error)

    def _gives_way(self, urgency: Urgency) -> bool:
        return urgency is Urgency.CLOCK and not self._context.stage.has_room()

    def _due_post(self) -> Post | None:
        return None if self.next_retry() else self._live.game.next_post

    async def _post(self, post: Post) -> events.Event | None:
        """None if it was no longer due when its turn came."""
        game = self._live.game
        if game.hindrance and not self._context.stage.may_retry():
            return events.Refused(game.hindrance.obstacle)
        draft = await self._draft(post, post_card)
        async with self._context.stage.turn(Urgency.ROUND if game.phase in IN_A_ROUND else Urgency.RESULTS):
            if self._due_post() != post:
                return None
            game, card, made_at = await self._fresh(draft, post, post_card)
            if card is None:
                return events.Posted(post)
            try:
                shown = await self._context.stage.post(game.channel, card, f"{game.id}-{post.serial}")
            except ChannelGone:
                return events.ChannelLost()
            except CannotPost as refusal:
                return self._refused(game, refusal)
        panel = shown.as_panel(post)
        if is_a_panel(game, post):
            self._clock_shown_at = self._context.now()
            self._looks[panel] = None if self._clock_shown_at - made_at > SLOW_POST_SECONDS else _look(game, panel)
        self._sent = events.Posted(post, panel.message, panel.earlier, game.rulings, panel.laid_out)
        return self._sent

    async def _correct(self, panel: Panel) -> events.Event:
        game = self._live.game
        try:
            game = await self._edit(panel, Urgency.RESULTS)
        except ChannelGone:
            return events.ChannelLost()
        except (MessageGone, CannotPost, EditRefused) as error:
            log.info("Game %s: round %d's results could not be corrected: %r", game.id, panel.post.round, error)
        return events.Corrected(panel, game.rulings)

    async def _edit(self, panel: Panel, urgency: Urgency) -> Game:
        """Returns the game as the panel now shows it."""
        stage = self._context.stage

        def make(game: Game, _: Post, now: float) -> Card:
            return panel_card(game, panel, now)

        draft = await self._draft(panel.post, make)
        if self._gives_way(urgency):  # others may have taken the room while it was drawn
            return draft.game
        async with stage.turn(urgency):
            game, card, _ = await self._fresh(draft, panel.post, make)
            if card:
                await stage.edit(game.channel, panel, card)
        return game

    async def _draft(self, post: Post, make: Maker) -> Draft:
        """A first one is made before the wait for a turn, as its picture may have to wait for a worker."""
        game, now = await self._live.marked(), self._context.now()
        card = await table_after(self._context, game) if post.topic is Topic.SEASON else make(game, post, now)
        return Draft(game, card and await self._live.easel.drawn(card, game.starter, is_owed=True), now)

    async def _fresh(self, draft: Draft, post: Post, make: Maker) -> Draft:
        return draft if self._context.now() < draft.made_at + FRESH_SECONDS else await self._draft(post, make)

    def _refused(self, game: Game, refusal: CannotPost) -> events.Refused:
        is_absent = refusal.obstacle is Obstacle.HIDDEN and not self._context.coverage.is_in(game.guild)
        return events.Refused(Obstacle.NO_BOT if is_absent else refusal.obstacle)


def _is_wanted(game: Game, panel: Panel) -> bool:
    """A pick that has been made stays up until its board is."""
    is_being_dealt = game.phase in (Phase.DEALING, Phase.POSTING) and panel.post.round == len(game.rounds)
    return is_live(game, panel) or (is_being_dealt and panel == game.panel)


def _urgency_of_an_edit(game: Game, panel: Panel) -> Urgency:
    """When more than its clock has changed. Nobody needs a lobby to be closed."""
    if panel.post.topic is Topic.OPENING:
        return Urgency.NOTICE if game.in_lobby else Urgency.CLOCK
    return Urgency.ROUND if is_live(game, panel) else Urgency.NOTICE


def _look(game: Game, panel: Panel) -> object:
    """What a panel shows that is worth an edit. The rest waits for the clock, or goes out in a button's reply."""
    if not _is_wanted(game, panel):
        return "finished"
    if panel.post.topic is Topic.OPENING:
        return game.people, game.setup, game.hosts, game.night, game.paused
    return messages_of(game).news_on_the_board(game)
