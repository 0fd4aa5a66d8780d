"""Copies of a SQLite database: those that are asked for, and the one that is made before a migration."""

import contextlib
import glob
import logging
import os
import shutil
import sqlite3
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from bot.errors import StorageFault
from bot.files.words.drafts import DRAFT, drafting

log = logging.getLogger(__name__)

KEPT = timedelta(days=30)  # docs/privacy.md promises this, as erasures do not reach a copy


def back_up(file: Path, out: Path) -> None:
    """A consistent copy, even while the bot is writing. It appears whole or not at all."""
    try:
        with drafting(out) as draft, contextlib.closing(sqlite3.connect(file)) as source:
            source.execute("VACUUM INTO ?", (str(draft),))
            with draft.open("r+b") as written:
                os.fsync(written)
            shutil.copymode(file, draft)
    except (sqlite3.Error, OSError) as error:
        raise StorageFault(f"could not back up {file} to {out}: {error}") from None


def back_up_before_migrating(file: Path, schema: str, now: float) -> None:
    """A migration that fails changes nothing, so the next try's copy may take the place of this one."""
    out = file.with_name(f"{file.name}.schema-{schema}.{_day(now)}.bak")
    back_up(file, out)
    log.info("Backed up the database to %s before migrating it. That copy is deleted after %d days", out, KEPT.days)


def remove_old_backups(file: Path, now: float) -> None:
    """Only those with the name that a migration gave them, and any that a kill left half made."""
    named = f"{glob.escape(file.name)}.schema-*.????-??-??.bak"
    for draft in list(file.parent.glob(f"{DRAFT}*/{named}")):
        shutil.rmtree(draft.parent)
    for copy in file.parent.glob(named):
        if copy.suffixes[-2] <= f".{_day(now) - KEPT}":
            copy.unlink()
            log.info("Deleted %s, which was made before a migration", copy)


def _day(moment: float) -> date:
    return datetime.fromtimestamp(moment, UTC).date()
