"""Duels in their players' own time: the challenge, each one's turn, and calling it off."""

import contextlib

from bot.game import events
from bot.game.events import Who
from bot.game.house_rules import HouseRules
from bot.game.modes.later import LaterTurn, is_accepted, turn_ids
from bot.game.modes.later_turns import check_may_call_off, new_turns, reminder_of
from bot.game.play.limits import check_may_challenge
from bot.game.play.starting import Place
from bot.game.rounds import Board
from bot.game.state import Game, Setup
from bot.render.kit.cards import Card
from bot.render.modes.later import TURN, challenge_card, waiting_card
from bot.services.context import GameRemoved
from bot.services.modes.private import PrivatePlay
from bot.services.runtime import jobs
from bot.services.runtime.live_game import LiveGame
from bot.services.stage import Viewer
from bot.storage.database import hold_mutex
from bot.storage.modes import later
from bot.storage.play import games
from bot.storage.quiz import notices
from solvers import AgainstTheRules
from solvers.phrases import phrase

WAITING_SHOWN = 3


class LaterPlay(PrivatePlay):
    async def challenge(
        self, duel: str, place: Place, house: HouseRules, setup: Setup, challenger: Who, opponent: Who
    ) -> Card:
        """The tiles are dealt now, and both turns are stored together."""
        async with self._database.read() as connection:
            check_may_challenge(challenger, opponent, await later.open_challenges(connection, challenger.id))
            used = await games.recent_answers(connection, place.home)
        boards: list[Board] = []
        for number, board in enumerate(setup.plan):  # a job each, so that others' come between
            order = [board], f"{setup.seed}/{number}", house, {*used, *(each.answer for each in boards)}
            boards += await self._context.pool.run(jobs.deal_boards, *order, self._context.words, user=challenger.id)
        turns = new_turns(duel, place, setup, boards, (challenger, opponent), self._now())
        async with self._database.write() as connection:
            await hold_mutex(connection, place.home)  # the opponent may be challenging them too
            check_may_challenge(challenger, opponent, await later.open_challenges(connection, challenger.id))
            for turn in turns:
                await games.create(connection, turn, self._now())
            await notices.owe(connection, reminder_of(turns[0]))
        return challenge_card(turns[0], challenger, opponent)

    async def play(self, duel: str, viewer: Viewer) -> None:
        """Begin their turn, carry on with it, or see how it ended."""
        live = _theirs(await self.turns(duel), viewer.who)
        await self._context.check_may_play(live.game.guild, viewer.who)
        await self.move_on(live, 0, 0, viewer)

    async def call_off(self, duel: str, who: Who) -> Card:
        challengers, opponents = turns = await self.turns(duel)
        theirs = _theirs(turns, who)
        check_may_call_off(theirs.game, opponents.game if opponents else None)
        for live in filter(None, (opponents, challengers)):  # once the opponent's is over, nobody can take it up
            with contextlib.suppress(AgainstTheRules):
                await live.submit(events.Controlled(Who(live.game.hosts[0], ""), events.Control.STOP))
        await self._post_the_result(duel)
        return Card(phrase("{player} called it off.", player=who.name))

    async def waiting_for(self, user: int, home: int) -> Card:
        """The turns that they have yet to finish here."""
        turns = [turn for turn in await self._to_play(user) if turn.home == home]
        turns.sort(key=is_accepted, reverse=True)  # so that others' challenges cannot bury their own
        return Card(*map(waiting_card, turns[:WAITING_SHOWN]))

    async def _recent(self, user: int, channel: int) -> list[Game]:
        return await self._to_play(user)

    async def _summary(self, game: Game, home: int) -> Card:
        duel = await self._post_the_result(LaterTurn.of(game).duel)
        return await self._context.painted(TURN.finished(game, duel), game.starter)

    async def _to_play(self, user: int) -> list[Game]:
        async with self._database.read() as connection:
            waiting = await later.turns_to_play(connection, user)
        return await self._as_stored(waiting)

    async def turns(self, duel: str) -> list[LiveGame | None]:
        """None for one whose player has erased it."""

        async def turn(game_id: str) -> LiveGame | None:
            with contextlib.suppress(GameRemoved):
                return await self._live_games.get(game_id)
            return None

        return [await turn(game_id) for game_id in turn_ids(duel)]

    async def _post_the_result(self, duel: str) -> Game | None:
        """If there is one yet. It would be found among the games that are due, but not at once."""
        with contextlib.suppress(GameRemoved):
            return await self._live_games.read(duel)
        return None


def _theirs(turns: list[LiveGame | None], who: Who) -> LiveGame:
    for live in turns:
        if live and live.game.hosts == (who.id,):
            return live
    raise AgainstTheRules(phrase("that duel is between two other people"))
