"""All that the end of a game changes besides the game. It is in the commit that ends, recounts or puts it off."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.state import Game
from bot.storage.modes.registry import rows_of
from bot.storage.quiz import seasons
from bot.storage.records import history, tallying


async def game_changed(connection: AsyncConnection, before: Game, after: Game, now: float) -> None:
    if not after.over:
        await rows_of(after).changed(connection, before, after, now)
    elif not before.over:
        await _ended(connection, after, now)
    elif before.rulings != after.rulings:
        await tallying.tally(connection, after, is_recount=True, counted=before)
        await seasons.tally(connection, after, now, is_recount=True)
        await history.note(connection, after)
        await rows_of(after).recounted(connection, after, now)


async def game_erased(connection: AsyncConnection, game: Game, now: float) -> None:
    if another := await rows_of(game).erased(connection, game, now):
        await _ended(connection, another, now)


async def _ended(connection: AsyncConnection, game: Game, now: float) -> None:
    await tallying.tally(connection, game)
    await seasons.tally(connection, game, now, is_recount=False)
    await history.note(connection, game)
    if another := await rows_of(game).ended(connection, game, now):
        await _ended(connection, another, now)
