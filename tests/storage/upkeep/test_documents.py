"""Schema 7 reshapes what earlier versions stored. `tests/released` plays on from both releases' own databases."""

import json
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import select

from bot.game.kinds.words import NOT_A_WORD
from bot.game.reasons import is_quoted, repeats_what_was_typed
from bot.game.scores.maximum import maximum
from bot.storage import tables
from bot.storage.database import Database
from bot.storage.documents import VERSION
from bot.storage.play import games
from bot.storage.upkeep import schema
from bot.storage.upkeep.migrations.versions.documents import ROWS_AT_A_TIME
from tests.released import FIRST_RELEASE, RELEASES

MODES = {
    "4b0ffa4": {"game", "duel", "daily", "practice"},
    "dbf81de": {"game", "quiz", "duel", "later duel", "later turn", "daily", "drill", "practice", "tournament"},
}


async def migrated(source, tmp_path, *changes):
    """Its games, by id."""
    file = shutil.copy(source, tmp_path / "old.db")
    with closing(sqlite3.connect(file)) as raw, raw:
        for statement, *values in changes:
            raw.execute(statement, values)
    async with Database(f"sqlite:///{file}") as database:
        await schema.migrate(database)
        async with database.read() as connection:
            ids = await connection.scalars(select(tables.games.c.id).where(tables.games.c.set_aside_at.is_(None)))
            return {game: (await games.load(connection, game))[0] for game in ids}


def all_answers(stored):
    return [answer for game in stored.values() for round_ in game.rounds for answer in round_.answers.values()]


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
async def test_every_game_of_a_release_opens_in_its_own_mode_and_no_english_is_left(release, tmp_path):
    stored = await migrated(release / "stored.db", tmp_path)
    assert {game.mode.name for game in stored.values()} >= MODES[release.name]
    with closing(sqlite3.connect(tmp_path / "old.db")) as raw:
        assert dict(raw.execute("SELECT id, mode FROM games")) == {
            name: game.mode.name for name, game in stored.items()
        }
        for table in tables.metadata.sorted_tables:
            for column in (each.name for each in table.c if isinstance(each.type, tables.JSON)):
                found = raw.execute(f"SELECT {column} FROM {table.name} WHERE {column} IS NOT NULL")
                assert {json.loads(text)["version"] for (text,) in found} <= {VERSION}, (table.name, column)
        dump = "\n".join(raw.iterdump())
    assert [text for text in ("not in the dictionary", "before you multiply", "Computer (") if text in dump] == []
    assert NOT_A_WORD in [answer.fault for answer in all_answers(stored)]


async def test_the_first_releases_rounds_keep_their_maximum_and_its_rulings_count(tmp_path):
    stored = await migrated(FIRST_RELEASE / "stored.db", tmp_path)
    letters = [(game, each) for game in stored.values() for each in game.closed_rounds if each.kind == "letters"]
    assert letters
    assert all(maximum(game, each) >= each.corner.points > 0 for game, each in letters)
    assert {ruling.official for game in stored.values() for ruling in game.rulings} == {True}


@pytest.mark.parametrize(
    ("fault", "told", "is_free_text"),
    [
        ("there is only one 8", "there is only one 8", False),
        ("@quoted:I can't read “{hello}”", "I can't read “{hello}”", True),
        ('"@x:" is not a number', '"@x:" is not a number', False),
    ],
)
async def test_a_readers_english_is_still_told_as_it_was(fault, told, is_free_text, tmp_path):
    hint = "4 + 2 makes 6, which is never used"
    stored = await migrated(
        FIRST_RELEASE / "stored.db", tmp_path, ("UPDATE answers SET fault = ?, hint = ?", fault, hint)
    )
    (answer,) = {(each.fault, each.hint): each for each in all_answers(stored)}.values()
    assert (str(answer.fault), is_quoted(answer.fault)) == (told, True)
    assert repeats_what_was_typed(answer.fault) is is_free_text
    assert (str(answer.hint), answer.hint.code) == (hint, "never-used")


async def test_a_damaged_row_spoils_no_other_however_many_there_are(tmp_path):
    many = 2 * ROWS_AT_A_TIME + 5
    await migrated(
        Path(__file__).with_name("schemas") / "6.db",
        tmp_path,
        *[("INSERT INTO servers (id, settings) VALUES (?, ?)", n, '{"seconds": 9}') for n in range(1, many + 1)],
        ("UPDATE servers SET settings = '{not json' WHERE id = 3",),
        ("UPDATE servers SET settings = '[]' WHERE id = 4",),
    )
    with closing(sqlite3.connect(tmp_path / "old.db")) as raw:
        found = Counter(text for (text,) in raw.execute("SELECT settings FROM servers WHERE id <= ?", [many]))
    assert found == {'{"version": 7, "seconds": 9}': many - 2, "{not json": 1, "[]": 1}
