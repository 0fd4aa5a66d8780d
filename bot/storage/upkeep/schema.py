"""Bringing a database up to this version's schema."""

import asyncio
import logging
import os
import time
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from bot.errors import CannotStart, StorageFault
from bot.storage.database import DISK_FULL, Database, check_the_folder_of, hold_mutex, is_on_a_full_disk
from bot.storage.upkeep import replaying
from bot.storage.upkeep.backups import back_up_before_migrating

log = logging.getLogger(__name__)

MIGRATING = 1  # a key for hold_mutex; no Discord id is this small
_RECOUNTED = ("1", "2", "3", "4")  # schemas that lack some of today's records
_SAVED_AGAIN = (*_RECOUNTED, "5")  # and those whose live games lack some of today's columns
_OPENED_AGAIN = (*_SAVED_AGAIN, "6", "7")  # and those whose games could not be ruled on after an hour
_LISTED_AGAIN = (*_OPENED_AGAIN, "8")  # and those whose histories had no dailies
_MAY_WRITE = """
    SELECT has_schema_privilege(current_schema(), 'CREATE') AND current_setting('transaction_read_only') = 'off'
"""


async def migrate(database: Database) -> None:
    """Several processes may start together: one migrates, and the others find it done."""
    schema = await _known_schema(database)  # before any write, so that a newer database is left untouched
    await _check_for_damage(database)
    if database.file and schema not in (None, _newest()):
        await asyncio.to_thread(back_up_before_migrating, database.file, str(schema), time.time())
    async with database.write() as connection:
        await hold_mutex(connection, MIGRATING)
        before = await connection.run_sync(_upgrade)
        if before in _RECOUNTED:
            await replaying.recount(connection)
        if before in _SAVED_AGAIN:
            await replaying.save_again(connection)
        if before in _OPENED_AGAIN:
            await replaying.open_to_rulings(connection)
        if before in _LISTED_AGAIN:
            await replaying.list_dailies(connection)
    await database.try_a_write()  # a read-only database fails now, and not in the middle of a game


async def examine(database: Database) -> str:
    """What a start would find, in words that follow its name. Raises as a start would, but changes nothing."""
    if database.file:
        _check_it_can_be_written(database.file)
        if not database.file.exists():
            return "will be made at the first start"
    schema = await _known_schema(database)
    await _check_for_damage(database)
    if not database.file:
        async with database.read() as connection:
            if not (await connection.exec_driver_sql(_MAY_WRITE)).scalar():
                raise StorageFault(f"cannot write to the database at {database.name}")
    if schema == _newest():
        return f"is sound, at schema {schema}"
    return f"will be migrated from schema {schema} at the next start" if schema else "is empty, and ready"


async def check_version(database: Database) -> bool:
    """Whether the schema is the current one."""
    return await _known_schema(database) == _newest()


async def _known_schema(database: Database) -> str | None:
    """Raises CannotStart for one that this version does not know."""
    async with database.read() as connection:
        version = await connection.run_sync(_version)
    if version is not None and version not in {script.revision for script in _scripts().walk_revisions()}:
        raise CannotStart(
            f"the database at {database.name} is from a newer version of the bot (schema {version}); upgrade the bot"
        )
    return version


def _check_it_can_be_written(file: Path) -> None:
    check_the_folder_of(file)
    for path in (file.parent, file):
        if path.exists() and not os.access(path, os.W_OK):
            raise CannotStart(f"cannot write to {path}")
    if is_on_a_full_disk(file):
        raise StorageFault(f"{DISK_FULL}; make room on it")


@cache
def _scripts() -> ScriptDirectory:
    return ScriptDirectory.from_config(_config())


def _newest() -> str | None:
    return _scripts().get_current_head()


async def _check_for_damage(database: Database) -> None:
    if database.file:
        async with database.read() as connection:
            if (await connection.exec_driver_sql("PRAGMA quick_check(1)")).scalar() != "ok":
                raise StorageFault(f"cannot use the database at {database.name}: it is damaged; restore a backup")


def _version(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def _upgrade(connection: Connection) -> str | None:
    """Returns the version that it had."""
    before = _version(connection)
    command.upgrade(_config(connection), "head")
    if (after := _version(connection)) != before:
        log.info("Migrated the database from schema %s to %s", before or "none", after)
    return before


def _config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config
