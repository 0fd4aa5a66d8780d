"""Disputes: a player's challenge, and the hosts' queue."""

import contextlib
import re

from bot.game import events
from bot.game.events import Who
from bot.game.hosting.authority import check_is_host, is_host
from bot.game.hosting.disputes import Dispute, dispute_over, open_disputes, ruling_on
from bot.game.kinds import rules_of
from bot.game.play.starting import Place
from bot.game.state import Game, Ruling
from bot.render.hosting.disputes import appeal_receipt, queue_card, value_form
from bot.render.kit.cards import Card
from bot.render.refusals import refusal_card
from bot.services.console.desks import Desk
from bot.services.hosting.controls import Controls
from bot.services.runtime.live_games import LiveGames
from bot.services.stage import Viewer
from bot.storage.hosting import rulings
from solvers import AgainstTheRules, Unreadable
from solvers.phrases import phrase


class Disputes:
    def __init__(self, live_games: LiveGames, controls: Controls) -> None:
        self._live_games, self._context, self._controls = live_games, live_games.context, controls

    async def appeal(self, game_id: str, round_number: int, who: Who) -> Card:
        """A host is shown the queue too, whether or not they have an answer of their own to challenge."""
        game = await self._live_games.read(game_id)
        hosts_it = is_host(game, await self._context.recognise(game.home, who))
        try:
            game = await self._live_games.submit(game_id, events.Appealed(who, round_number))
        except AgainstTheRules:
            if hosts_it and open_disputes(game):
                return queue_card(game)
            raise
        return queue_card(game) if hosts_it else appeal_receipt(game, round_number, who.id)

    async def queue(self, game_id: str, who: Who, page: int = 0) -> Card:
        return queue_card(await self._hosted_by(who, game_id), page)

    async def queue_in(self, place: Place, who: Who) -> Card:
        """The latest game's, unless an earlier one has disputes that they can still settle."""
        who, now = await self._context.recognise(place.home, who), self._context.now()
        async with self._context.database.read() as connection:
            disputed = await rulings.disputed_in(connection, place.home, place.channel, now, who.is_official)
        for game_id in disputed:
            with contextlib.suppress(AgainstTheRules):
                return queue_card(await self._hosted_by(who, game_id))
        return await self.queue(await self._live_games.latest_in(place.channel), who)

    async def ask_for_a_value(self, game_id: str, round_number: int, player: int, viewer: Viewer) -> None:
        game = await self._hosted_by(viewer.member, game_id)
        await viewer.open(value_form(game, dispute_over(game, round_number, player)))

    async def settle(
        self, game_id: str, round_number: int, player: int, viewer: Viewer, *, allow: bool, value: str | None = None
    ) -> None:
        """The queue is drawn again, and the ruling is announced like any other."""
        who = viewer.member
        game, live = await self._hosted_by(who, game_id), await self._live_games.get(game_id)
        is_elsewhere = viewer.place.channel != game.channel
        try:
            dispute = dispute_over(game, round_number, player)
            ruling = dispute.ruling(who.id, allow=allow, value=_value_of(dispute, value) if allow else None)
            ruled = events.Ruled(who, ruling, from_the_queue=True)
            announcement = await self._controls.act(live, ruled, is_elsewhere=is_elsewhere)
        except AgainstTheRules as refusal:
            await viewer.show(Card(refusal_card(refusal), queue_card(live.game)))
            return
        await viewer.show(queue_card(live.game))
        if not is_elsewhere:
            viewer.private = False
            await viewer.show(announcement)

    async def rule(self, channel: int, who: Who, text: str, ruling: Ruling) -> Card:
        """On an answer that the host has typed."""
        live = await self._controls.latest(channel)
        ruling = ruling_on(live.game, text, ruling, self._context.lexicon(live.game.setup.language))
        return await self._controls.act(live, events.Ruled(who, ruling))

    async def rule_from_the_console(self, desk: Desk, game_id: str, text: str, ruling: Ruling) -> Card:
        live = await self._controls.in_the_server(desk, game_id)
        ruling = ruling_on(live.game, text, ruling, self._context.lexicon(live.game.setup.language))
        return await self._controls.from_the_console(desk, game_id, events.Ruled(desk.who, ruling))

    async def _hosted_by(self, who: Who, game_id: str) -> Game:
        game = await self._live_games.read(game_id)
        check_is_host(game, await self._context.recognise(game.home, who))
        return game


def _value_of(dispute: Dispute, typed: str | None) -> int | None:
    if not rules_of(dispute.round.board).takes_working:
        return None
    if typed is None:
        return dispute.round.board.target
    digits = re.sub(r"[\s,=]", "", typed)
    if not digits.isdecimal() or not int(digits):
        raise Unreadable(phrase("give the number that their working makes, in digits"))
    return int(digits)
