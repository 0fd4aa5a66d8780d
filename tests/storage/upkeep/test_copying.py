import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest
from sqlalchemy import select

from bot.errors import StorageFault
from bot.game.coach.sittings import Trainee
from bot.game.console.changes import Change, Deed, Entry
from bot.game.kinds.words import word_lesson
from bot.game.league.leagues import League
from bot.game.play.starting import Place
from bot.game.quiz.notices import News, notice_of
from bot.game.quiz.schedules import Schedule, WaitingPack
from bot.game.quiz.seasons import Adjustment, Season
from bot.game.rounds import Pack
from bot.storage import tables
from bot.storage.coach import lessons, trainees
from bot.storage.console import changes, suspensions
from bot.storage.database import Database
from bot.storage.league import leagues
from bot.storage.quiz import notices, schedules, seasons, teams
from bot.storage.records import privacy
from bot.storage.tables import spent_dailies
from bot.storage.upkeep import copying
from bot.storage.upkeep.schema import migrate
from solvers import BadInput
from tests.rehearsal import HOST, LETTERS, OFFICIAL


@pytest.fixture
async def source(tmp_path):
    file = shutil.copy(Path(__file__).with_name("schemas") / "1.db", tmp_path / "source.db")
    async with Database(f"sqlite:///{file}") as database:
        await migrate(database)
        async with database.write() as connection:
            await connection.execute(
                spent_dailies.insert().values(day="2030-01-01", mark="m", key="k")
            )  # so that no table is empty
            await lessons.save(connection, HOST.id, [], [word_lesson("PASTURES")])
            await trainees.save(connection, HOST.id, Trainee())
            await privacy.begin_erasure(connection, 1)
            await add_quiz_nights(connection)
            await leagues.save(connection, league := League("l", 10, 20, 1, "quick", 30))
            await leagues.enrol(connection, league, [HOST])
            await suspensions.suspend(connection, 10, HOST, None)
            await changes.record(connection, 10, Entry(Change(Deed.MEMBER_BARRED), 3, OFFICIAL, HOST))
        yield database


async def add_quiz_nights(connection):
    game = await connection.scalar(select(tables.games.c.id).limit(1))
    schedule = Schedule("s", Place(10, 20), datetime.fromisoformat("2030-01-18 20:00"), "Europe/London")
    await schedules.create(connection, schedule, HOST)
    await schedules.attach_pack(connection, "s", WaitingPack(HOST, Pack((LETTERS,)), schedule.night))
    await notices.owe(connection, notice_of(News.COMING, schedule, 1))
    await teams.found(connection, 10, "Owls", HOST.id, 1)
    await teams.enrol(connection, 10, HOST, "Owls")
    await seasons.save(connection, season := Season("spring", 10, "Spring", None, 1))
    await seasons.adjust(connection, season, Adjustment(3, "owls", "Owls", -2))
    await seasons.strike(connection, game, out=True)
    await connection.execute(tables.announcements.insert().values(about="s", home=10, channel=20, display={"id": 30}))
    placing = {"game": game, "season": "spring", "ended_at": 2, "name": "Owls", "place": 1, "points": 25}
    await connection.execute(tables.season_teams.insert().values(team="owls", **placing))
    await connection.execute(tables.season_players.insert().values(user_id=HOST.id, **placing))


async def rows(url):
    async with Database(url) as database, database.read() as connection:
        return {
            name: sorted((await connection.execute(select(table))).all(), key=repr)
            for name, table in tables.metadata.tables.items()
        }


async def copy(source, url, progress=lambda done, total: None):
    async with Database(url) as target:
        return await copying.copy(source, target, progress)


@pytest.mark.both_databases
async def test_every_row_goes_there_and_back(source, database_url, tmp_path, monkeypatch):
    monkeypatch.setattr(copying, "ROWS_AT_A_TIME", 2)
    original, steps = await rows(f"sqlite:///{source.file}"), []
    assert all(original.values())
    counts = await copy(source, database_url, lambda *step: steps.append(step))
    assert counts == {name: len(found) for name, found in original.items()}
    assert steps[-1] == (sum(counts.values()),) * 2
    async with Database(database_url) as there:
        await copy(there, f"sqlite:///{tmp_path}/back.db")
    assert await rows(database_url) == await rows(f"sqlite:///{tmp_path}/back.db") == original

    with pytest.raises(BadInput, match="is not empty"):
        await copy(source, database_url)


async def test_a_copy_is_of_one_moment_though_the_source_changes(source, database_url):
    def meddle(*_):
        with closing(sqlite3.connect(source.file, isolation_level=None)) as bot:
            bot.execute("DELETE FROM answers")

    original = await rows(f"sqlite:///{source.file}")
    await copy(source, database_url, meddle)
    assert await rows(database_url) == original


@pytest.mark.both_databases
async def test_a_copy_that_is_cut_short_leaves_no_rows_and_can_be_made_again(source, database_url):
    def give_up(done, total):
        if done > total / 2:
            raise EOFError

    with pytest.raises(EOFError):
        await copy(source, database_url, give_up)
    assert not any((await rows(database_url)).values())
    assert (await copy(source, database_url))["games"] == 3


async def test_a_copy_whose_counts_differ_is_rolled_back(source, database_url):
    async with Database(database_url) as target:
        await migrate(target)
        async with target.write() as connection:
            await connection.exec_driver_sql(
                "CREATE TRIGGER t BEFORE INSERT ON answers BEGIN SELECT RAISE(IGNORE); END"
            )
    with pytest.raises(StorageFault, match="counts do not match"):
        await copy(source, database_url)
    assert not any((await rows(database_url)).values())


async def test_a_backup_has_what_is_committed_and_no_more(source, tmp_path):
    source.file.chmod(0o600)
    async with source.write() as connection:
        await connection.execute(tables.servers.insert().values(id=1, settings={}))  # only in the log, as yet
    committed = await rows(f"sqlite:///{source.file}")
    async with source.write() as connection:
        await connection.execute(tables.answers.delete())
        copying.backup(source, tmp_path / "backup.db")
    assert await rows(f"sqlite:///{tmp_path}/backup.db") == committed
    assert (tmp_path / "backup.db").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("url", "out", "cause"),
    [
        ("sqlite:///notes.txt", "notes.txt", "never overwrites"),
        ("sqlite:///notes.txt", "absent/backup.db", "the folder absent does not exist"),
        ("sqlite:///notes.txt", "backup.db", "file is not a database"),
        ("sqlite:///absent.db", "backup.db", "there is no database at"),
        ("postgresql://127.0.0.1/never-opened", "backup.db", "pg_dump"),
    ],
)
def test_a_backup_that_cannot_be_made_says_why_and_leaves_nothing(tmp_path, monkeypatch, url, out, cause):
    monkeypatch.chdir(tmp_path)
    Path("notes.txt").write_text("not a database\n" * 99)
    with pytest.raises((BadInput, StorageFault), match=cause):
        copying.backup(Database(url), Path(out))
    assert [each.name for each in tmp_path.iterdir()] == ["notes.txt"]
