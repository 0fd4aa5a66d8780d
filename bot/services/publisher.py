"""Getting a game's messages into its channel, and keeping its pick and board up to date.

Posts are owed, so they are retried until they land. Edits are a courtesy: they run apart from
the posts, so that a slow one never delays a result, and one that fails is dropped. One that
only moves the clock on is dropped when the bot is busy, too.
"""

import asyncio
import logging
import time
from dataclasses import replace
from typing import Protocol

from bot.errors import Fault
from bot.game import clock, events
from bot.game.engine import is_live
from bot.game.scoring import valid_answers
from bot.game.state import Ending, Game, Mode, Panel, Phase, Post, Topic
from bot.render.posts import post_card
from bot.services.context import Context
from bot.services.stage import ChannelGone, MessageGone

log = logging.getLogger(__name__)

SLOW_POST_SECONDS = 1
CLOCK_EDITS = 2
SHORTEST_GAP, LONGEST_GAP = 3, 15


class Live(Protocol):
    """What a publisher needs from its game."""

    game: Game

    async def submit(self, event: events.Event) -> Game: ...


class Publisher:
    def __init__(self, live: Live, context: Context, floor: asyncio.Lock) -> None:
        self._live, self._context, self._floor = live, context, floor
        self._looks: dict[Panel, object] = {}
        self._outdated: dict[Panel, bool] = {}  # whether more than its clock has changed
        self._clock_shown_at = 0.0
        self._sent: tuple[Post, events.Event] | None = None
        if (panel := live.game.panel) and is_live(live.game, panel) and not clock.waits_for_a_person(live.game):
            self._looks[panel] = None  # it was posted before a restart, so its clock is wrong

    async def post_all(self) -> None:
        async with self._floor:
            while self._live.game.posts:
                game, post = self._live.game, self._live.game.posts[0]
                if self._sent is None or self._sent[0] != post:  # else it went out, but that could not be saved
                    self._sent = post, await self._post(game, post)
                await self._live.submit(self._sent[1])

    def note_changes(self) -> bool:
        """Whether any message needs editing."""
        game, now = self._live.game, time.time()
        if game.panel and game.panel not in self._looks and is_live(game, game.panel):
            self._looks[game.panel] = _look(game, game.panel)
        for panel, shown in list(self._looks.items()):
            if (look := _look(game, panel)) != shown:
                self._looks[panel] = look
                self._outdated[panel] = True
            if not is_live(game, panel):
                del self._looks[panel]
        due = self.next_clock_edit()
        if game.panel and due is not None and due <= now:
            self._outdated.setdefault(game.panel, False)
        if game.panel in self._outdated:
            self._clock_shown_at = now
        return bool(self._outdated)

    def next_clock_edit(self) -> float | None:
        """A few to a round. They also bring the count of answers, and find out if the board was deleted."""
        game = self._live.game
        if game.phase is not Phase.OPEN or game.paused or not game.panel or game.panel.post.topic is not Topic.BOARD:
            return None
        if not game.round.seconds or game.round.opened_at is None:
            return None
        gap = min(max(game.round.seconds / (CLOCK_EDITS + 1), SHORTEST_GAP), LONGEST_GAP)
        due = max(self._clock_shown_at, game.round.opened_at) + gap
        return due if due < game.round.opened_at + game.round.seconds - 1 else None

    async def edit_all(self) -> None:
        while self._outdated:
            panel = next(iter(self._outdated))
            is_needed, game = self._outdated.pop(panel), self._live.game
            if game.ending is Ending.CHANNEL_LOST or not (is_needed or self._context.stage.has_room()):
                continue
            try:
                card = replace(post_card(game, panel.post, time.time()), picture=None)
                await self._context.stage.edit(game.channel, panel.message, card)
            except MessageGone:
                self._looks.pop(panel, None)
                await self._live.submit(events.PanelDeleted(panel))
            except ChannelGone:
                await self._live.submit(events.ChannelLost())
            except Fault as error:
                log.warning("Game %s: dropped an edit: %s", game.id, error)

    async def _post(self, game: Game, post: Post) -> events.Event:
        began = time.time()
        card = await self._context.drawn(post_card(game, post, began))
        try:
            message = await self._context.stage.post(game.channel, card, f"{game.id}-{post.serial}")
        except ChannelGone:
            return events.ChannelLost()
        if post.topic in (Topic.PICK, Topic.BOARD):
            panel, self._clock_shown_at = Panel(post, message), time.time()
            self._looks[panel] = None if time.time() - began > SLOW_POST_SECONDS else _look(game, panel)
        return events.Posted(post, message)


def _look(game: Game, panel: Panel) -> object:
    """What a panel shows that is worth an edit. The rest waits for the clock, or goes out in a button's reply."""
    if not is_live(game, panel):
        return "finished"
    if game.mode is Mode.PRACTICE:
        return [*valid_answers(game, game.round).items()][:1]
    return game.paused, game.round.seconds
