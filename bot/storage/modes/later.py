"""A later duel's rows: its two turns, and the duel that is stored when both are over."""

import contextlib
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from sqlalchemy import delete, exists, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.console.suspensions import suspension_of
from bot.game.modes.later import EMPTY_SEAT, LaterTurn, Turn, is_an_empty_seat, turn_ids
from bot.game.modes.later_turns import correction_of, duel_of, reminder_of, without_those_barred
from bot.game.modes.registry import TURN_MODES
from bot.game.play.limits import OpenChallenge
from bot.game.state import Game
from bot.storage.console import suspensions
from bot.storage.database import hold_mutex
from bot.storage.modes.channel import ChannelRows
from bot.storage.play.games import Damaged, create, has_rounds, load
from bot.storage.quiz import notices
from bot.storage.tables import games, people


class TurnRows(ChannelRows, ABC):
    @abstractmethod
    async def duel_of(self, connection: AsyncConnection, turns: Sequence[Game | None], now: float) -> Game | None:
        """If they make one yet. One that is None has been erased."""

    async def ended(self, connection: AsyncConnection, game: Game, now: float) -> Game | None:
        """If the other is over too, their duel is stored."""
        await hold_mutex(connection, game.home)  # an erasure in another process may be ending the other
        turns = [await _stored(connection, turn) for turn in turn_ids(Turn.of(game).duel)]
        duel = await self.duel_of(connection, turns, now)
        if duel is None:
            return None
        barred = await suspensions.of_home(connection, game.home)
        duel = without_those_barred(duel, lambda player: suspension_of(barred, player, now))
        return duel if await create(connection, duel, now) else None

    async def erased(self, connection: AsyncConnection, game: Game, now: float) -> Game | None:
        return await self.ended(connection, game, now)


class LaterTurnRows(TurnRows):
    async def duel_of(self, connection: AsyncConnection, turns: Sequence[Game | None], now: float) -> Game | None:
        challengers, opponents = turns
        return duel_of(challengers, opponents, now)

    async def ended(self, connection: AsyncConnection, game: Game, now: float) -> Game | None:
        if is_an_empty_seat(game):
            await notices.owe(connection, correction_of(game, now))
        return await super().ended(connection, game, now)

    async def changed(self, connection: AsyncConnection, before: Game, after: Game, now: float) -> None:
        """Its player must hear if it has been put off."""
        if is_an_empty_seat(before) and not is_an_empty_seat(after):
            await connection.execute(delete(people).filter_by(game=after.id, user_id=EMPTY_SEAT))
            await notices.owe(connection, correction_of(after, now))
        if LaterTurn.of(after).closes_at > LaterTurn.of(before).closes_at and not after.rounds:
            await notices.owe(connection, replace(reminder_of(after), due_at=now))


async def turns_to_play(connection: AsyncConnection, user: int, home: int | None = None) -> list[str]:
    """Their unfinished turns, oldest first. Those of `EMPTY_SEAT` are the open challenges."""
    query = select(games.c.id).where(games.c.audience == user, games.c.mode.in_(TURN_MODES))
    return list(await connection.scalars((query.filter_by(home=home) if home else query).order_by(games.c.started_at)))


async def has_turns(connection: AsyncConnection, duel: str) -> bool:
    return bool(await connection.scalar(select(exists().where(games.c.id.in_(turn_ids(duel))))))


async def open_challenges(connection: AsyncConnection, user: int) -> list[OpenChallenge]:
    """Those of theirs that have no result yet, whoever made them."""
    theirs = select(games.c.id).join(people).where(people.c.user_id == user, games.c.mode == LaterTurn.name)
    result = games.alias()
    has_a_result = exists().where(result.c.id == func.substr(games.c.id, 1, func.length(games.c.id) - 1))
    duels = [turn_ids(turn[:-1]) for turn in await connection.scalars(theirs.where(~has_a_result))]
    query = select(games.c.id, people.c.user_id, games.c.audience, games.c.home, has_rounds(games.c.id).label("begun"))
    query = query.join_from(games, people)
    turns = {row.id: row for row in await connection.execute(query.where(games.c.id.in_(list(chain(*duels)))))}
    return [
        OpenChallenge(
            one.user_id if one else None,
            other.user_id if other else None,
            next(turn.home for turn in (one, other) if turn),
            is_accepted=bool(other and other.begun),
        )
        for one, other in (map(turns.get, duel) for duel in duels)
        if any(turn and turn.audience for turn in (one, other))
    ]


async def _stored(connection: AsyncConnection, game_id: str) -> Game | None:
    with contextlib.suppress(Damaged):
        if found := await load(connection, game_id):
            return found[0]
    return None
