"""Making sure that each game has one process: one process to a SQLite file, and one to a shard."""

import asyncio
import contextlib
import logging
import time
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from typing import Any

from filelock import FileLock, Timeout
from sqlalchemy import Row, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.errors import CannotStart, StorageFault
from bot.storage.database import Database, check_the_folder_of, hold_mutex

log = logging.getLogger(__name__)

SHARD, SHARD_COUNT = 0xC0D0, 0xC0D1  # classes of PostgreSQL advisory lock
SYNCING, CLAIMING = 2, 3  # keys for taking turns
CHECK_SECONDS = 1
PATIENCE_SECONDS = 30
# Without these, the server would keep the locks of a machine that has lost power for two hours.
_NOTICE_SILENCE = text("""
    SELECT set_config('tcp_keepalives_idle', '5', false), set_config('tcp_keepalives_interval', '2', false),
           set_config('tcp_keepalives_count', '3', false), set_config('tcp_user_timeout', '11000', false)
""")
_RIVAL = text(f"""
    SELECT classid::bigint AS kind, objid::bigint AS number, pid, query_start AS heard_at
    FROM pg_locks LEFT JOIN pg_stat_activity USING (pid)
    WHERE locktype = 'advisory' AND objsubid = 2
      AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
      AND (classid = {SHARD_COUNT} AND objid::bigint <> :count OR classid = {SHARD} AND objid::bigint = ANY(:ids))
    ORDER BY classid DESC, objid, pid LIMIT 1
""")
_HOLD = text(f"""
    SELECT pg_advisory_lock_shared({SHARD_COUNT}, :count), pg_advisory_lock({SHARD}, shard)
    FROM unnest(CAST(:ids AS integer[])) AS shard
""")


@contextlib.contextmanager
def claim_file(database: Database) -> Iterator[None]:
    """The system drops the lock when its process dies, however it dies."""
    if database.file is None:
        yield
        return
    check_the_folder_of(database.file)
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
    lost = False
    while True:
        try:
            async with database.read() as connection:
                try:
                    await _claim(connection, count, ids)
                    if lost:
                        log.info("The database is back, and the shards are claimed again")
                    lost = False
                    claimed()
                    while True:
                        await asyncio.sleep(CHECK_SECONDS)
                        await connection.exec_driver_sql("SELECT 1")
                finally:
                    await connection.invalidate()  # its locks must not go back into the pool with it
        except StorageFault as error:
            if not lost:
                log.warning("Lost the claim on the shards, and will keep trying for it: %s", error)
            lost = True
            await asyncio.sleep(CHECK_SECONDS)


@contextlib.asynccontextmanager
async def syncing_mutex(database: Database) -> AsyncIterator[None]:
    """Processes that start together compare and sync the slash commands one at a time."""
    if database.file:
        yield
        return
    async with database.write() as connection:
        await hold_mutex(connection, SYNCING)
        yield


async def _claim(connection: AsyncConnection, count: int, ids: Sequence[int]) -> None:
    """A dead process's locks outlast it a little. A living one is told from it by the query it sends each second."""
    await connection.execute(_NOTICE_SILENCE)
    heard_at: dict[int, object] = {}
    began, said = time.monotonic(), False
    while rival := await _try_claim(connection, count, ids):
        waited = time.monotonic() - began
        if heard_at.setdefault(rival.pid, rival.heard_at) != rival.heard_at or waited > PATIENCE_SECONDS:
            raise CannotStart(
                f"another process is already running shard {rival.number} on this database"
                if rival.kind == SHARD
                else f"another process is already running with a shard count of {rival.number}, not {count}"
            )
        if waited > 4 * CHECK_SECONDS and not said:
            said = True
            log.info("Waiting for PostgreSQL to release the shards of a process that has gone silent")
        await asyncio.sleep(CHECK_SECONDS / 4)


async def _try_claim(connection: AsyncConnection, count: int, ids: Sequence[int]) -> Row[Any] | None:
    """Takes every shard or none. Returns the lock that is in the way, if one is."""
    wanted = {"count": count, "ids": list(ids)}
    await connection.exec_driver_sql(f"SELECT pg_advisory_lock({CLAIMING})")
    if (rival := (await connection.execute(_RIVAL, wanted)).first()) is None:
        await connection.execute(_HOLD, wanted)
    await connection.exec_driver_sql(f"SELECT pg_advisory_unlock({CLAIMING})")
    return rival
