"""Connections to SQLite or PostgreSQL, set up so that a commit means what it says."""

import contextlib
import json
import os
import shutil
import ssl
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Self

from sqlalchemy import URL, Connection, Executable, NullPool, Table, create_engine, event, func, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.errors import CannotStart, StorageFault
from bot.storage.address import Server, read_address

Transaction = AsyncConnection  # for services, which pass one from query to query

SQLITE_WAIT_SECONDS = 2
GLANCE_WAIT_SECONDS = 0.05
CONNECT_SECONDS = 5
STATEMENT_SECONDS = 60
POSTGRESQL_CONNECTIONS = 10
SPARE_BYTES = 1_000_000
# Without fullfsync, a commit on macOS is only in the drive's cache.
PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "foreign_keys=ON", "secure_delete=ON")
DISK_FULL = "the database's disk is full"
_FILE_LOST = "the database's file has been deleted or replaced; stop the bot, and restore a backup"


class Database:
    """`file` is the SQLite file, or None for PostgreSQL. `name` says where it is, without any password."""

    def __init__(self, url: str) -> None:
        address = read_address(url)
        self.file: Path | None = None
        self._direct: Connection | None = None  # for `glance`
        self._opened: os.stat_result | None = None  # the file that was first written to
        self._faults: tuple[type[Exception], ...] = (SQLAlchemyError, OSError)
        if isinstance(address, Path):
            self.file, self.name = address, str(address)
            self._writer = _sqlite(address, writer=True)
            self._reader = _sqlite(address, writer=False)
        else:
            self.name = address.name
            self._writer, driver_faults = _postgresql(address)
            self._reader = self._writer.execution_options(isolation_level="AUTOCOMMIT")
            self._faults += driver_faults

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._direct:
            self._direct.close()
        await self._reader.dispose()
        await self._writer.dispose()

    @contextlib.asynccontextmanager
    async def read(self) -> AsyncIterator[AsyncConnection]:
        """Each statement stands alone, and never waits for a writer."""
        async with self._translating_faults(), self._reader.connect() as connection:
            yield connection

    async def glance(self, query: Executable, values: Mapping[str, object]) -> Sequence[Any]:
        """One small read that somebody is waiting for.

        On SQLite it runs on the event loop. It waits for no writer, and handing it to a thread costs several times
        what it does.
        """
        if self.file is None:
            async with self.read() as connection:
                return (await connection.execute(query, values)).all()
        async with self._translating_faults():
            if self._direct is None or self._direct.invalidated:
                self._direct = _direct_sqlite(self.file)
            return self._direct.execute(query, values).all()

    @contextlib.asynccontextmanager
    async def write(self) -> AsyncIterator[AsyncConnection]:
        """One transaction, which is on disk when the block ends."""
        async with self._translating_faults():
            async with self._writer.begin() as connection:
                yield connection
            if self._has_lost_its_file():
                raise OSError(_FILE_LOST)

    @contextlib.asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        """Reads that all see the same moment."""
        engine = self._reader if self.file else self._writer.execution_options(isolation_level="REPEATABLE READ")
        async with self._translating_faults(), engine.connect() as connection:
            if self.file:
                await connection.exec_driver_sql("BEGIN")
            yield connection

    async def try_a_write(self) -> None:
        """Raises StorageFault unless a commit reaches the disk. It changes nothing that the bot reads."""
        async with self.write() as connection:
            await connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")
            if self.file:  # SQLite leaves out a write that changes nothing
                await connection.exec_driver_sql("PRAGMA user_version = 0")

    def file_trouble(self) -> str | None:
        """What is wrong with a SQLite file that a small write may not show: it reuses the space in its log."""
        if self.file is None:
            return None
        if self._has_lost_its_file():
            return _FILE_LOST
        return DISK_FULL if is_on_a_full_disk(self.file) else None

    def _has_lost_its_file(self) -> bool:
        """SQLite goes on writing to a file that has been deleted, and all of that is lost when the bot stops."""
        if self.file is None:
            return False
        try:
            present = self.file.stat()
            Path(f"{self.file.resolve()}-wal").stat()
        except FileNotFoundError:
            return True
        self._opened = self._opened or present
        return not os.path.samestat(present, self._opened)

    @contextlib.asynccontextmanager
    async def _translating_faults(self) -> AsyncIterator[None]:
        try:
            yield
        except self._faults as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            reason = "it did not answer in time" if isinstance(cause, TimeoutError) else str(cause).partition("\n")[0]
            reason = reason or type(cause).__name__
            raise StorageFault(f"cannot use the database at {self.name}: {reason}", reason) from error


def check_the_folder_of(file: Path) -> None:
    if not file.parent.is_dir():
        raise CannotStart(f"the database's folder, {file.parent}, does not exist")


def is_on_a_full_disk(file: Path) -> bool:
    return shutil.disk_usage(file.parent).free < SPARE_BYTES


async def hold_mutex(connection: AsyncConnection, key: int) -> None:
    """Make other processes that ask for this key wait until the transaction ends. SQLite has one writer anyway."""
    if connection.dialect.name == "postgresql":
        await connection.execute(select(func.pg_advisory_xact_lock(key)))


async def upsert(
    connection: AsyncConnection, table: Table, rows: Sequence[Mapping[str, Any]], *, add: Iterable[str] = ()
) -> None:
    """Insert rows, or overwrite the columns they give. Those in `add` are added to what is there."""
    if rows:
        await connection.execute(_upsert(connection.dialect.name, table, tuple(rows[0]), tuple(add)), rows)


async def insert_if_absent(connection: AsyncConnection, table: Table, row: Mapping[str, Any]) -> bool:
    statement = _insert(connection.dialect.name, table).values(row).on_conflict_do_nothing()
    return bool((await connection.execute(statement)).rowcount)


def _insert(dialect: str, table: Table) -> postgresql.Insert | sqlite.Insert:
    return postgresql.insert(table) if dialect == "postgresql" else sqlite.insert(table)


@cache
def _upsert(dialect: str, table: Table, given: tuple[str, ...], add: tuple[str, ...]) -> Executable:
    insert, keys = _insert(dialect, table), table.primary_key.columns.keys()
    changes = {
        name: table.c[name] + insert.excluded[name] if name in add else insert.excluded[name]
        for name in given
        if name not in keys
    }
    if not changes:
        return insert.on_conflict_do_nothing()
    return insert.on_conflict_do_update(index_elements=keys, set_=changes)


def _read_json(stored: str | bytes) -> object:
    """What is not JSON comes back as text, so that it spoils its own row and not the whole query."""
    try:
        return json.loads(stored)
    except ValueError:
        return stored if isinstance(stored, str) else repr(stored)


def _sqlite(file: Path, *, writer: bool) -> AsyncEngine:
    """With SQLite's defaults, concurrent read-then-write transactions are lost in silence."""
    # On closing, a connection that may write folds a crashed run's log into the file, which may be a newer version's.
    mode = "ro" if not writer and os.path.exists(file) and os.path.exists(f"{file}-wal") else "rwc"  # noqa: PTH110
    engine = create_async_engine(
        URL.create("sqlite+aiosqlite", database=file.as_uri(), query={"uri": "true", "mode": mode}),
        connect_args={"timeout": SQLITE_WAIT_SECONDS, "isolation_level": None},
        pool_size=1 if writer else 3,
        max_overflow=0,
        hide_parameters=True,
        json_deserializer=_read_json,
    )

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _: object) -> None:
        cursor = connection.cursor()
        for pragma in PRAGMAS if writer else ():
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    if writer:
        event.listen(engine.sync_engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN IMMEDIATE"))
    return engine


def _direct_sqlite(file: Path) -> Connection:
    return create_engine(
        URL.create("sqlite", database=file.as_uri(), query={"uri": "true", "mode": "ro"}),
        connect_args={"timeout": GLANCE_WAIT_SECONDS},
        isolation_level="AUTOCOMMIT",
        poolclass=NullPool,
        hide_parameters=True,
        json_deserializer=_read_json,
    ).connect()


def _postgresql(server: Server) -> tuple[AsyncEngine, tuple[type[Exception], ...]]:
    try:
        import asyncpg
    except ImportError:
        raise CannotStart("PostgreSQL needs its extra: uv run --extra postgres, or pip install '.[postgres]'") from None
    tls = ssl.create_default_context() if server.system_certificates else None

    async def connect() -> Any:
        try:
            return await asyncpg.connect(
                server.dsn, ssl=tls, timeout=CONNECT_SECONDS, command_timeout=STATEMENT_SECONDS
            )
        except ssl.SSLError:  # a refused certificate is a ValueError too
            raise
        except (ValueError, OverflowError):  # the message may quote the password
            raise CannotStart("the PostgreSQL address cannot be read; check its host, port and options") from None

    engine = create_async_engine(
        "postgresql+asyncpg://",
        async_creator=connect,
        pool_size=POSTGRESQL_CONNECTIONS,
        max_overflow=0,  # each extra connection would be opened and closed at the busiest moment
        pool_pre_ping=True,
        json_deserializer=_read_json,
        hide_parameters=True,
    )
    return engine, (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
