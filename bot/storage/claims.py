"""Making sure that each game has one process: one process to a SQLite file, and one to a shard."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Callable, Iterator, Sequence

from filelock import FileLock, Timeout
from sqlalchemy import Integer, cast, func, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.errors import CannotStart, StorageFault
from bot.storage.database import Database, take_turns

log = logging.getLogger(__name__)

SHARD, SHARD_COUNT = 0xC0D0, 0xC0D1  # classes of PostgreSQL advisory lock
SYNCING = 2  # a key for take_turns
CHECK_SECONDS = 1
_OTHER_COUNT = text("""
    SELECT objid FROM pg_locks
    WHERE locktype = 'advisory' AND objsubid = 2 AND classid::bigint = :class AND objid::bigint <> :count
      AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
""")


@contextlib.contextmanager
def claim_file(database: Database) -> Iterator[None]:
    """The system drops the lock when its process dies, however it dies."""
    if database.file is None:
        yield
        return
    if not database.file.parent.is_dir():
        raise CannotStart(f"the database's folder, {database.file.parent}, does not exist")
    try:
        held = FileLock(f"{database.file.resolve()}.lock").acquire(timeout=1)
    except Timeout:
        raise CannotStart(f"another process is already using {database.file}; several need PostgreSQL") from None
    except OSError as error:
        raise CannotStart(f"cannot write beside {database.file}: {error.strerror}") from None
    with held:
        yield


async def hold_shards(database: Database, count: int, ids: Sequence[int], claimed: Callable[[], object]) -> None:
    """Holds the shards until cancelled, and claims them again after a restart of PostgreSQL.

    Raises CannotStart if another process has them.
    """
    if database.file:
        claimed()
        await asyncio.Future()
    while True:
        try:
            async with database.read() as connection:
                try:
                    await _claim(connection, count, ids)
                    claimed()
                    while True:
                        await asyncio.sleep(CHECK_SECONDS)
                        await connection.exec_driver_sql("SELECT 1")
                finally:
                    await connection.invalidate()  # its locks must not go back into the pool with it
        except StorageFault as error:
            log.warning("Lost the database (%s); claiming the shards again when it is back", error)
            await asyncio.sleep(CHECK_SECONDS)


@contextlib.asynccontextmanager
async def turn_to_sync(database: Database) -> AsyncIterator[None]:
    """Processes that start together compare and sync the slash commands one at a time."""
    if database.file:
        yield
        return
    async with database.write() as connection:
        await take_turns(connection, SYNCING)
        yield


async def _claim(connection: AsyncConnection, count: int, ids: Sequence[int]) -> None:
    await connection.execute(select(func.pg_advisory_lock_shared(cast(SHARD_COUNT, Integer), cast(count, Integer))))
    if other := await connection.scalar(_OTHER_COUNT, {"class": SHARD_COUNT, "count": count}):
        raise CannotStart(f"another process is already running with a shard count of {other}, not {count}")
    for shard in ids:
        if not await connection.scalar(select(func.pg_try_advisory_lock(cast(SHARD, Integer), cast(shard, Integer)))):
            raise CannotStart(f"another process is already running shard {shard} on this database")
