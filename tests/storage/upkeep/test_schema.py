"""Migrations, and what happens to a database that cannot be used.

`schemas/N.db` was written, or migrated, by the bot at schema N, and must never change. Each holds the same story:
alice beat bob 28-4 after a ruling and an adjustment, a second game has her answer in an open round, she has played
the daily, and the server has its own settings.
"""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect, select

from bot.errors import CannotStart, StorageFault
from bot.game.modes.channel import channel_slot
from bot.game.records.results import daily_period_key
from bot.storage import servers, tables
from bot.storage.database import Database
from bot.storage.modes import daily
from bot.storage.play import games
from bot.storage.records import history, leaderboards
from bot.storage.upkeep import schema
from solvers.languages import Language

SCHEMAS = Path(__file__).with_name("schemas")
MIGRATIONS = ScriptDirectory(str(Path(schema.__file__).with_name("migrations")))


async def migrate(url):
    async with Database(url) as database:
        await schema.migrate(database)


@pytest.fixture
def file(tmp_path):
    return shutil.copy(SCHEMAS / "1.db", tmp_path / "countdown.db")


@pytest.mark.both_databases
async def test_the_migrations_make_the_tables_that_the_code_expects(database_url):
    def differences(connection):
        keys = {name: inspect(connection).get_pk_constraint(name) for name in tables.metadata.tables}
        found = compare_metadata(MigrationContext.configure(connection), tables.metadata)  # it ignores primary keys
        return found + [
            name
            for name, table in tables.metadata.tables.items()
            if keys[name]["constrained_columns"] != table.primary_key.columns.keys()
        ]

    await migrate(database_url)
    async with Database(database_url) as database, database.read() as connection:
        assert await connection.run_sync(differences) == []


@pytest.mark.parametrize("version", [script.revision for script in MIGRATIONS.walk_revisions()])
async def test_a_database_of_each_schema_opens_whole(version, tmp_path):
    file = shutil.copy(SCHEMAS / f"{version}.db", tmp_path)
    with closing(sqlite3.connect(file)) as raw:
        assert raw.execute("SELECT * FROM alembic_version").fetchall() == [(version,)]
    await migrate(f"sqlite:///{file}")
    async with Database(f"sqlite:///{file}") as database, database.read() as connection:
        ids = await connection.scalars(select(tables.games.c.id).order_by(tables.games.c.started_at))
        finished, dailys_game, live = [(await games.load(connection, game))[0] for game in ids]
        users = {person.name: user for user, person in finished.people.items()}
        alice, home, day = users["alice"], finished.home, dailys_game.mode.day

        assert finished.over
        assert [(ruling.word, ruling.points) for ruling in finished.rulings] == [("BAPSTERS", 0), ("", -4)]
        assert [len(round_.answers) for round_ in finished.rounds] == [2, 2, 1]
        rated = select(tables.members.c.name).where(tables.members.c.rating > 0).order_by(tables.members.c.elo.desc())
        assert list(await connection.scalars(rated)) == ["alice", "bob"]
        points = select(tables.results.c.user_id, tables.results.c.points).where(tables.results.c.game == finished.id)
        assert dict((await connection.execute(points)).all()) == {alice: 28, users["bob"]: 4}
        counts = (await leaderboards.stats(connection, home, alice, day)).counts
        assert (counts["games"], counts["maximums"], counts["large1_got"]) == (1, 3, 10)
        her_daily, played = await history.games_of(connection, home, alice, range(5))
        assert (her_daily.game.id, her_daily.points) == (dailys_game.id, 5)
        week = await leaderboards.leaderboard(connection, home, daily_period_key("week", day), "daily", 0, range(5))
        assert [(each.name, each.score) for each in week.entries] == [("alice", 5)]
        assert (played.game.id, played.points, played.against, played.rival) == (finished.id, 28, 4, "bob")
        between_them = (await history.rivalry(connection, home, users["bob"], alice)).counts
        assert between_them == {"wins": 0, "draws": 0, "losses": 1, "points": 4, "against": 28}

        assert live.taking_answers
        assert live.round.answers[alice].read_as == "GREYHOUND"
        assert await games.in_slot(connection, channel_slot(live.channel)) == live.id

        assert len(await daily.daily_boards(connection, day, Language.EN)) == 3
        assert await leaderboards.daily_streak(connection, alice, day) == 1
        house = await servers.house_rules(connection, home)
        assert (house.seconds, house.obscure) == (45, False)


@pytest.mark.parametrize("crashed", [False, True])
async def test_a_newer_database_is_refused_with_its_bytes_untouched(file, tmp_path, crashed):
    with closing(sqlite3.connect(file, isolation_level=None)) as newer:
        newer.execute("PRAGMA journal_mode=WAL" if crashed else "PRAGMA journal_mode=DELETE")
        newer.execute("UPDATE alembic_version SET version_num = '999'")
        left = [Path(shutil.copy(each, f"{tmp_path}/left{each.suffix}")) for each in tmp_path.glob("countdown.db*")]
    before = {each: each.read_bytes() for each in left if each.suffix != ".db-shm"}
    assert len(before) == 1 + crashed
    with pytest.raises(CannotStart, match=r"left\.db is from a newer version of the bot \(schema 999\)"):
        await migrate(f"sqlite:///{tmp_path}/left.db")
    assert {each: each.read_bytes() for each in before} == before


@pytest.mark.parametrize("damage", [lambda data: data[: len(data) // 2], lambda data: data[:-512] + b"\xff" * 512])
async def test_a_damaged_database_is_refused_and_left_alone(file, damage):
    file.write_bytes(damaged := damage(file.read_bytes()))
    with pytest.raises(StorageFault, match=r"countdown\.db: .*(malformed|damaged)"):
        await migrate(f"sqlite:///{file}")
    assert file.read_bytes() == damaged


@pytest.mark.both_databases
async def test_a_read_only_database_is_refused_at_the_start(database_url, tmp_path):
    await migrate(database_url)
    if database_url.startswith("sqlite"):
        with (tmp_path / "countdown.db").open("r+b") as file:  # root ignores a file's mode, but not this header byte
            file.seek(18)
            file.write(b"\3")
    else:
        database_url += "?default_transaction_read_only=on"
    with pytest.raises(StorageFault, match=r"cannot use the database at .*read-?only"):
        await migrate(database_url)
