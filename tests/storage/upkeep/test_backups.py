"""The copy that is made before a migration."""

import logging
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from bot.errors import StorageFault
from bot.storage.database import Database
from bot.storage.upkeep import backups
from tests.harness import DAY
from tests.storage.upkeep.test_schema import SCHEMAS, migrate


@pytest.fixture
def file(tmp_path):
    return Path(shutil.copy(SCHEMAS / "4.db", tmp_path / "count[down].db"))


def copies(file):
    return sorted(file.parent.glob("*.bak"))


def dump(file):
    with closing(sqlite3.connect(file)) as raw:
        return list(raw.iterdump())


async def test_an_old_database_is_copied_whole_and_the_log_says_where(file, caplog):
    caplog.set_level(logging.INFO)
    file.chmod(0o600)
    before = dump(file)
    for _ in range(2):
        await migrate(f"sqlite:///{file}")
    (copy,) = copies(file)
    assert (sorted(dump(copy)), copy.stat().st_mode & 0o777) == (sorted(before), 0o600)
    assert caplog.text.count(f"Backed up the database to {copy}") == 1


async def test_a_new_database_is_not_copied(tmp_path):
    await migrate(f"sqlite:///{tmp_path}/countdown.db")
    assert copies(tmp_path / "countdown.db") == []


async def test_nothing_is_migrated_if_the_copy_cannot_be_made(file):
    backups.back_up_before_migrating(file, "4", time.time())
    (in_the_way,) = copies(file)
    in_the_way.unlink()
    in_the_way.mkdir()
    before = dump(file)
    with pytest.raises(StorageFault, match="could not back up"):
        await migrate(f"sqlite:///{file}")
    assert dump(file) == before


def test_it_is_deleted_after_thirty_days_and_nothing_else_is(file):
    backups.back_up_before_migrating(file, "4", 1000 * DAY)
    backups.back_up(file, own := file.with_name(f"{file.name}.1970-01-01.bak"))
    backups.remove_old_backups(file, 1029.9 * DAY)
    assert len(copies(file)) == 2
    backups.remove_old_backups(file, 1030 * DAY)
    assert copies(file) == [own]


def test_a_copy_that_a_kill_left_half_made_is_deleted(file):
    (folder := file.with_name(".draft-x")).mkdir()
    (folder / f"{file.name}.schema-4.2030-01-01.bak").write_bytes(b"half")
    backups.remove_old_backups(file, 0)
    assert list(file.parent.iterdir()) == [file]


async def test_a_commit_is_flushed_past_the_drives_cache(file):
    async with Database(f"sqlite:///{file}") as database, database.write() as connection:
        assert [(await connection.exec_driver_sql(f"PRAGMA {n}")).scalar() for n in ("synchronous", "fullfsync")] == [
            2,
            1,
        ]
