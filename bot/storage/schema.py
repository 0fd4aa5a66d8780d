"""Bringing a database up to this version's schema."""

import logging
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from bot.errors import CannotStart, StorageFault
from bot.storage import replaying
from bot.storage.database import Database, take_turns

log = logging.getLogger(__name__)

MIGRATING = 1  # a key for take_turns; no Discord id is this small
_RECOUNTED = ("1", "2", "3", "4")  # schemas that lack some of today's records
_SAVED_AGAIN = (*_RECOUNTED, "5")  # and those whose live games lack some of today's columns


async def migrate(database: Database) -> None:
    """Several processes may start together: one migrates, and the others find it done."""
    await check_version(database)  # before any write, so that a newer database is left untouched
    await _check_for_damage(database)
    async with database.write() as connection:
        await take_turns(connection, MIGRATING)
        before = await connection.run_sync(_upgrade)
        if before in _RECOUNTED:
            await replaying.recount(connection)
        if before in _SAVED_AGAIN:
            await replaying.save_again(connection)
    await database.try_a_write()  # a read-only database fails now, and not in the middle of a game


async def check_version(database: Database) -> bool:
    """Whether the schema is the current one. Raises CannotStart for one that this version does not know."""
    async with database.read() as connection:
        version = await connection.run_sync(_version)
    scripts = ScriptDirectory.from_config(_config())
    if version is not None and version not in {script.revision for script in scripts.walk_revisions()}:
        raise CannotStart(
            f"the database at {database.name} is from a newer version of the bot (schema {version}); upgrade the bot"
        )
    return version == scripts.get_current_head()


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
