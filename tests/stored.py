"""The bot's database, from outside."""

import asyncio

from sqlalchemy import select
from sqlalchemy import text as sql

from bot.game.modes.registry import MODES
from bot.storage.database import Database
from bot.storage.tables import games, metadata
from bot.storage.upkeep.schema import migrate

_migrated = bytearray()


async def set_up(database_url):
    """Give an empty database its tables. On SQLite, that is done once and then copied."""
    async with Database(database_url) as database:
        if database.file and _migrated:
            database.file.write_bytes(_migrated)
            return
        await migrate(database)
    if database.file:
        _migrated.extend(database.file.read_bytes())


async def tables_holding(database_url, *texts):
    """For each of these texts that is anywhere in the database, in any case, the tables that have it."""
    async with Database(database_url) as database, database.read() as connection:
        rows = {table.name: (await connection.execute(select(table))).all() for table in metadata.sorted_tables}
    dumps = {name: repr([tuple(row) for row in found]).upper() for name, found in rows.items()}
    found = {text: {name for name, dump in dumps.items() if str(text).upper() in dump} for text in texts}
    return {text: names for text, names in found.items() if names}


async def execute(database_url, statement):
    async with Database(database_url) as database, database.write() as connection:
        found = await connection.execute(sql(statement.replace(":", r"\:")))
        return found.all() if found.returns_rows else None


async def until_gone(database_url, text, table=None):
    """Wait until no table has this text, or that one does not."""
    async with asyncio.timeout(30):
        while (found := await tables_holding(database_url, text)) and (table is None or table in found[text]):  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def until_no_channel_is_in_use(database_url):
    """Wait until every game and practice is over, and is owed no message."""
    game = games.c
    private = [name for name, rules in MODES.items() if not rules.is_in_a_channel]
    busy = select(game.id).where(game.mode.not_in(private), game.slot.is_not(None) | game.due_at.is_not(None))
    async with asyncio.timeout(10), Database(database_url) as database:
        while await database.glance(busy, {}):  # noqa: ASYNC110
            await asyncio.sleep(0.005)
