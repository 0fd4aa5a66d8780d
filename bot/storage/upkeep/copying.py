"""Backing up a database, and moving one to another."""

from collections.abc import Callable
from pathlib import Path

from sqlalchemy import func, inspect, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.errors import StorageFault
from bot.storage.database import Database
from bot.storage.tables import metadata
from bot.storage.upkeep.backups import back_up
from bot.storage.upkeep.schema import check_version, migrate
from solvers.errors import BadInput

ROWS_AT_A_TIME = 2000


def backup(database: Database, out: Path) -> None:
    if database.file is None:
        raise BadInput("backup is for SQLite; for PostgreSQL use pg_dump, or countdown db copy sqlite:///FILE")
    _check_exists(database)
    if out.exists():
        raise BadInput(f"{out} exists already, and a backup never overwrites")
    if not out.parent.is_dir():
        raise BadInput(f"the folder {out.parent} does not exist")
    back_up(database.file, out)


async def copy(source: Database, target: Database, progress: Callable[[int, int], object]) -> dict[str, int]:
    """Every row, from one moment and in one transaction. Returns how many each table has."""
    _check_exists(source)
    if not await check_version(source):
        raise BadInput("the database is empty or from an older version; run the bot on it once first")
    await _check_empty(target)
    await migrate(target)
    async with source.snapshot() as reading, target.write() as writing:
        expected, done = await _counts(reading), 0
        for table in metadata.sorted_tables:
            async for rows in (await reading.stream(select(table))).mappings().partitions(ROWS_AT_A_TIME):
                await writing.execute(table.insert(), [dict(row) for row in rows])
                done += len(rows)
                progress(done, sum(expected.values()))
        if await _counts(writing) != expected:
            raise StorageFault("the copy's row counts do not match, so it was rolled back")
    return expected


def _check_exists(database: Database) -> None:
    if database.file and not database.file.is_file():
        raise BadInput(f"there is no database at {database.file}")


async def _check_empty(database: Database) -> None:
    async with database.read() as connection:
        names = set(await connection.run_sync(lambda sync: inspect(sync).get_table_names())) - {"alembic_version"}
        if names and (names != metadata.tables.keys() or any((await _counts(connection)).values())):
            raise BadInput(f"the database at {database.name} is not empty, and a copy never overwrites")


async def _counts(connection: AsyncConnection) -> dict[str, int]:
    return {t.name: await connection.scalar(select(func.count()).select_from(t)) or 0 for t in metadata.sorted_tables}
