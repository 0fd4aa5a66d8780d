"""Working the records out again from the stored games, for a database from before the present way of counting."""

import logging
import time

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.modes import CONTEST_MODES, PRIVATE_MODES
from bot.storage import games, history, tables, tallying

log = logging.getLogger(__name__)


async def replay(connection: AsyncConnection) -> None:
    """Finished games are recounted in the order that they ended. The rest get the columns that are new."""
    head, results = tables.games.c, tables.results.c
    finished = select(results.game, results.ended_at).where(results.games > 0).distinct().order_by(results.ended_at)
    unfinished = select(head.id).where(head.slot.is_not(None), head.mode.not_in(PRIVATE_MODES))
    uncounted = select(head.id).where(head.slot.is_(None), head.mode.in_(CONTEST_MODES))  # friendlies, for histories
    game_ids = dict.fromkeys(
        [each for query in (finished, unfinished, uncounted) for each in await connection.scalars(query)]
    )
    log.info("Recounting %d stored games, and replaying their ratings", len(game_ids))
    for game_id in game_ids:
        try:
            found = await games.load(connection, game_id)
        except games.Damaged as damage:
            await games.set_aside(connection, damage, time.time())
            continue
        assert found
        game, alive_at = found
        if game.over:
            await tallying.tally(connection, game, is_recount=True)
            await history.note(connection, game)
        else:
            await games.save(connection, [(None, game)], alive_at)
