"""Working out again, from the stored games, what a database from an earlier version lacks."""

import logging
import time
from collections.abc import AsyncIterator, Iterable

from sqlalchemy import exists, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.days import DAY_SECONDS
from bot.game.hosting.rulings import OFFICIALS_DAYS
from bot.game.modes.channel import Record
from bot.game.modes.registry import CONTEST_MODES, MODES
from bot.game.state import Game
from bot.storage import tables
from bot.storage.play import games
from bot.storage.records import history, tallying

log = logging.getLogger(__name__)


async def recount(connection: AsyncConnection) -> None:
    """The finished games, in the order that they ended."""
    head, results = tables.games.c, tables.results.c
    finished = select(results.game, results.ended_at).where(results.games > 0).distinct().order_by(results.ended_at)
    uncounted = select(head.id).where(head.slot.is_(None), head.mode.in_(CONTEST_MODES))  # friendlies, for histories
    game_ids = dict.fromkeys([each for query in (finished, uncounted) for each in await connection.scalars(query)])
    log.info("Recounting %d stored games, and replaying their ratings", len(game_ids))
    async for game, _ in _sound_games(connection, game_ids):
        if game.over:
            await tallying.tally(connection, game, is_recount=True)
            await history.note(connection, game)


async def save_again(connection: AsyncConnection) -> None:
    """The unfinished games, so that they get the columns that are new."""
    head = tables.games.c
    live = select(head.id).where(head.slot.like("channel %") | head.due_at.is_not(None) | head.live_tiles.is_not(None))
    async for game, alive_at in _sound_games(connection, list(await connection.scalars(live))):
        await games.save(connection, [(None, game)], alive_at)


async def open_to_rulings(connection: AsyncConnection) -> None:
    """The games that an official may still rule on, so that the console finds them."""
    head, since = tables.games.c, time.time() - OFFICIALS_DAYS * DAY_SECONDS
    recent = select(head.id).where(head.mode.in_(CONTEST_MODES), head.alive_at > since)
    async for game, _ in _sound_games(connection, list(await connection.scalars(recent))):
        await connection.execute(update(tables.games).where(head.id == game.id).values(games.for_officials(game)))


async def list_dailies(connection: AsyncConnection) -> None:
    """Those from before there were histories."""
    head, names = tables.games.c, [name for name, mode in MODES.items() if mode.record is Record.DAILIES]
    unlisted = select(head.id).where(head.mode.in_(names), ~exists().where(tables.appearances.c.game == head.id))
    async for game, _ in _sound_games(connection, list(await connection.scalars(unlisted))):
        if game.over:
            await history.note(connection, game)


async def _sound_games(connection: AsyncConnection, game_ids: Iterable[str]) -> AsyncIterator[tuple[Game, float]]:
    for game_id in game_ids:
        try:
            found = await games.load(connection, game_id)
        except games.Damaged as damage:
            await games.set_aside(connection, damage, time.time())
            continue
        assert found
        yield found
