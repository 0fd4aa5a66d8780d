"""Looking into the bot's database from outside."""

from sqlalchemy import select

from bot.storage.database import Database
from bot.storage.tables import metadata


async def tables_holding(database_url, *texts):
    """For each of these texts that is anywhere in the database, in any case, the tables that have it."""
    async with Database(database_url) as database, database.read() as connection:
        rows = {table.name: (await connection.execute(select(table))).all() for table in metadata.sorted_tables}
    dumps = {name: repr([tuple(row) for row in found]).upper() for name, found in rows.items()}
    found = {text: {name for name, dump in dumps.items() if str(text).upper() in dump} for text in texts}
    return {text: names for text, names in found.items() if names}
