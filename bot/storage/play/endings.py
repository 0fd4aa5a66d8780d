"""All that the end of a game changes besides the game. It is in the commit that ends, recounts or puts it off."""

import contextlib
from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.modes.later import is_a_turn, turn_ids
from bot.game.modes.later_turns import duel_of
from bot.game.quiz.notices import reminder_of
from bot.game.state import Game
from bot.storage.coach import lessons
from bot.storage.database import hold_mutex
from bot.storage.play import games
from bot.storage.quiz import notices, schedules, seasons
from bot.storage.records import history, tallying


async def game_changed(connection: AsyncConnection, before: Game, after: Game, now: float) -> None:
    if after.over and not before.over:
        await _ended(connection, after, now)
    elif after.over and before.rulings != after.rulings:
        await tallying.tally(connection, after, is_recount=True, counted=before)
        await seasons.tally(connection, after, is_recount=True)
        await history.note(connection, after)
    elif after.setup.closes_at > before.setup.closes_at and not after.rounds:  # its player must hear of that
        await notices.owe(connection, replace(reminder_of(after), due_at=now))


async def turn_ended(connection: AsyncConnection, turn: Game, now: float) -> None:
    """If the other is over too, their duel is stored, with its result owed to the channel."""
    await hold_mutex(connection, turn.home)  # an erasure in another process may be ending the other
    challengers, opponents = [await _stored(connection, turn_id) for turn_id in turn_ids(turn.setup.duel)]
    duel = duel_of(challengers, opponents, now)
    if duel and await games.create(connection, duel, now):
        await _ended(connection, duel, now)


async def _ended(connection: AsyncConnection, game: Game, now: float) -> None:
    await tallying.tally(connection, game)
    await seasons.tally(connection, game, is_recount=False)
    await history.note(connection, game)
    await schedules.night_ended(connection, game, now)
    await lessons.drill_ended(connection, game, now)
    if is_a_turn(game):
        await turn_ended(connection, game, now)


async def _stored(connection: AsyncConnection, game_id: str) -> Game | None:
    with contextlib.suppress(games.Damaged):
        if found := await games.load(connection, game_id):
            return found[0]
    return None
