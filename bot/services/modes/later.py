"""Duels in their players' own time: the challenge, each one's turn, and calling it off."""

import contextlib
from dataclasses import replace
from typing import cast

from bot.game.events import Who
from bot.game.house_rules import HouseRules
from bot.game.modes.channel import mode_of
from bot.game.modes.later import EMPTY_SEAT, Turn, is_an_empty_seat, turn_ids
from bot.game.modes.later_turns import (
    CLOSED,
    TAKEN,
    TookTheSeat,
    WasTakenUp,
    check_may_call_off,
    new_turns,
    reminder_of,
)
from bot.game.play.limits import check_may_challenge
from bot.game.play.starting import Place
from bot.game.quiz.notices import ANNOUNCEMENT
from bot.game.rounds import Board
from bot.game.state import Game, Setup
from bot.render.kit.cards import Card
from bot.render.modes.later import TurnMessages, challenge_card, open_challenge_line
from bot.render.modes.registry import messages_of
from bot.services.context import GameRemoved
from bot.services.modes.private import PrivatePlay
from bot.services.records.upshots import upshot_of
from bot.services.runtime import jobs
from bot.services.runtime.live_game import LiveGame
from bot.services.stage import Shown, Viewer
from bot.storage.database import Transaction, hold_mutex
from bot.storage.modes import later
from bot.storage.play import games
from bot.storage.quiz import notices
from solvers import AgainstTheRules
from solvers.phrases import phrase

WAITING_SHOWN = 3
OPEN_SHOWN = 2  # so that the menu's page fits its plain form


class LaterPlay(PrivatePlay):
    async def challenge(
        self, duel: str, place: Place, house: HouseRules, setup: Setup, challenger: Who, opponent: Who
    ) -> Card:
        """The tiles are dealt now, and both turns are stored together."""
        async with self._database.read() as connection:
            await _check_may_challenge(connection, challenger, opponent, place.home)
        setup = await self.dealt(setup, place.home, house, challenger.id)
        turns = new_turns(duel, place, setup, (challenger, opponent), self._now())
        async with self._database.write() as connection:
            await hold_mutex(connection, place.home)  # the opponent may be challenging them too
            await _check_may_challenge(connection, challenger, opponent, place.home)
            for turn in turns:
                await games.create(connection, turn, self._now())
            await notices.owe(connection, reminder_of(turns[0]))
        return challenge_card(turns[0], challenger, opponent)

    async def note_open_challenge(self, duel: str, place: Place, shown: Shown) -> None:
        """Its message is edited when it is taken up, or closes."""
        async with self._database.write() as connection:
            await notices.note_announcement(connection, duel, place.home, place.channel, shown.as_display(ANNOUNCEMENT))

    async def dealt(self, setup: Setup, home: int, house: HouseRules, user: int) -> Setup:
        """With all its boards, for two turns to share."""
        async with self._database.read() as connection:
            used = await games.recent_answers(connection, home)
        boards: list[Board] = []
        for number, board in enumerate(setup.plan):  # a job each, so that others' come between
            order = [board], f"{setup.seed}/{number}", house, {*used, *(each.answer for each in boards)}
            boards += await self._context.pool.run(jobs.deal_boards, *order, self._context.words, user=user)
        return replace(setup, plan=tuple(boards))

    async def play(self, duel: str, viewer: Viewer) -> None:
        """Begin their turn, carry on with it, or see how it ended. An empty seat becomes theirs."""
        await self._context.check_may_play(viewer.place.guild, viewer.who)
        challengers, opponents = turns = await self.turns(duel)
        if opponents and is_an_empty_seat(opponents.game) and not _is_theirs(challengers, viewer.who):
            if challengers is None or await self._is_barred(challengers.game):
                raise AgainstTheRules(CLOSED)
            self._live_games.adopt(await opponents.submit(TookTheSeat(viewer.who)))
            await challengers.submit(WasTakenUp())
        await self.move_on(_theirs(turns, viewer.who), 0, 0, viewer)

    async def call_off(self, duel: str, who: Who) -> Card:
        challengers, opponents = turns = await self.turns(duel)
        theirs = _theirs(turns, who)
        check_may_call_off(theirs.game, opponents.game if opponents else None)
        for live in filter(None, (opponents, challengers)):  # once the opponent's is over, nobody can take it up
            await self.stop(live)
        await self._post_the_result(duel)
        return Card(phrase("{player} called it off.", player=who.name))

    async def waiting_for(self, user: int, home: int) -> Card:
        """The turns that they have yet to finish here."""
        turns = await self._to_play(user, home)
        turns.sort(key=lambda turn: not Turn.of(turn).is_accepted(turn))  # so that challenges cannot bury their own
        cards = (_messages_of(turn).waiting_card(turn) for turn in turns)
        return Card(*[card for card in cards if card.blocks][:WAITING_SHOWN])

    async def open_to(self, viewer: Viewer) -> Card:
        """The open challenges that they could take up, the oldest first."""
        async with self._database.read() as connection:
            seats = await later.turns_to_play(connection, EMPTY_SEAT, viewer.place.home)
        lines = []
        for seat in seats:
            for turn in await self._as_stored([turn_ids(seat[:-1])[0]]):
                if turn.starter != viewer.who.id and viewer.can_see(turn.channel) and not await self._is_barred(turn):
                    lines.append(open_challenge_line(turn))
            if len(lines) == OPEN_SHOWN:
                break
        return Card(*lines)

    async def _recent(self, user: int, place: Place) -> list[Game]:
        return await self._to_play(user)

    async def _summary(self, game: Game, home: int) -> Card:
        duel = await self._post_the_result(Turn.of(game).duel)
        is_told_nowhere_else = duel and not mode_of(duel).has_final_scores
        upshot = await upshot_of(self._context, duel) if duel and is_told_nowhere_else else Card()
        return _messages_of(game).finished(game, duel, upshot)

    async def _is_barred(self, turn: Game) -> bool:
        return await self._context.suspension_of(turn.guild, turn.starter) is not None

    async def _to_play(self, user: int, home: int | None = None) -> list[Game]:
        async with self._database.read() as connection:
            waiting = await later.turns_to_play(connection, user, home)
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


async def _check_may_challenge(connection: Transaction, challenger: Who, opponent: Who, home: int) -> None:
    check_may_challenge(challenger, opponent, home, await later.open_challenges(connection, challenger.id))


def _messages_of(turn: Game) -> TurnMessages:
    return cast(TurnMessages, messages_of(turn))


def _is_theirs(turn: LiveGame | None, who: Who) -> bool:
    return turn is not None and turn.game.starter == who.id


def _theirs(turns: list[LiveGame | None], who: Who) -> LiveGame:
    for live in filter(None, turns):
        if _is_theirs(live, who):
            return live
    if any(live and is_an_empty_seat(live.game) for live in turns):
        raise AgainstTheRules(phrase("only whoever made that challenge can withdraw it"))
    raise AgainstTheRules(TAKEN)
