"""Changing stored games from outside, in the transaction that calls for it, without reading their answers."""

from collections.abc import Callable, Collection
from dataclasses import replace

from sqlalchemy import select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.state import Game
from bot.storage.documents import document, read_if_sound
from bot.storage.tables import games


async def revise(connection: AsyncConnection, ids: Collection[str], change: Callable[[Game], Game], now: float) -> None:
    """`change` is given each without its people and rounds. As after an erasure, copies in memory go stale."""
    held = select(games.c.id, games.c.state, games.c.due_at).where(games.c.id.in_(ids)).order_by(games.c.id)
    for game_id, state, due_at in (await connection.execute(held.with_for_update())).all():
        if game := read_if_sound(state, Game, f"game {game_id}"):
            revised = replace(change(game), edition=game.edition + 1)
            row = {"state": document(revised), "edition": revised.edition}
            row["due_at"] = now if revised.outbox.corrections else due_at
            await connection.execute(update(games).where(games.c.id == game_id).values(row))
