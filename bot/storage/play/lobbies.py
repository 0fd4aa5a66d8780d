"""Closing a lobby from outside, in the transaction that takes its night away."""

from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.play import flow
from bot.game.state import Ending, Game
from bot.storage.play import endings, games


async def held(connection: AsyncConnection, game_id: str) -> Game | None:
    """None if it has started or ended. Otherwise it can do neither until the transaction ends."""
    await games.editions(connection, [game_id])
    stored = await games.load(connection, game_id)
    return stored[0] if stored and stored[0].in_lobby else None


async def close(connection: AsyncConnection, lobby: Game, now: float) -> None:
    """As after a revision, copies in memory go stale."""
    closed = replace(flow.end(lobby, Ending.STOPPED, now), edition=lobby.edition + 1)
    await games.save(connection, [(lobby, closed)], now)
    await endings.game_changed(connection, lobby, closed, now)
