import contextlib
import shutil
import sqlite3
from random import Random
from types import SimpleNamespace

import pytest

from bot.storage.database import Database
from bot.storage.upkeep.schema import migrate
from tests.services.driver import GUILD, Driver, opened_context
from tests.services.faulty_database import FaultyDatabase
from tests.services.moved_time import Activity, MovedClock
from tests.services.shared_pool import BorrowedPool, entered_in_a_thread
from tests.services.stage import Gateway, Phone, RecordingStage


@pytest.fixture(scope="session")
def opened(tmp_path_factory):
    """The services are opened once, and every test borrows their pool and copies their database."""
    file, clock, chance = tmp_path_factory.mktemp("opened") / "countdown.db", MovedClock(Activity()), Random(0)
    with entered_in_a_thread(opened_context(f"sqlite:///{file}", clock, chance)) as (context, loop):
        yield SimpleNamespace(context=context, loop=loop, file=file, clock=clock, chance=chance)


@pytest.fixture(scope="session")
def fresh_sqlite(opened, tmp_path_factory):
    """Gives the address of a migrated, empty database. A name always has the same file, so that its engines last."""
    folder = tmp_path_factory.mktemp("databases")
    with contextlib.closing(sqlite3.connect(opened.file)) as connection:
        connection.execute("VACUUM INTO ?", [str(folder / "empty")])

    def fresh_sqlite(name):
        for file in folder.glob(f"{name}.db*"):
            file.unlink()
        return f"sqlite:///{shutil.copy(folder / 'empty', folder / f'{name}.db')}"

    return fresh_sqlite


@pytest.fixture
async def migrated_url(database_url, fresh_sqlite):
    if database_url.startswith("sqlite"):
        return fresh_sqlite("first")
    async with Database(database_url) as database:
        await migrate(database)
    return database_url


@pytest.fixture
def activity():
    return Activity()


@pytest.fixture
def clock(activity):
    return MovedClock(activity)


@pytest.fixture
def stage(clock):
    return RecordingStage(clock)


@pytest.fixture
def phone(clock):
    return Phone(clock)


@pytest.fixture
def pool(opened, activity):
    return BorrowedPool(opened.context.pool, opened.loop, activity)


@pytest.fixture
async def launch(migrated_url, pool, stage, clock, activity, caplog):
    """Starts one more process's services, with the same stage, clock and database."""
    async with contextlib.AsyncExitStack() as stack:

        async def launch(seed=1, guild=GUILD, url=migrated_url):
            database = await stack.enter_async_context(FaultyDatabase(url, activity))
            driver = Driver(database, pool, stage, Gateway(guild), clock, seed, activity)
            stack.push_async_callback(driver.close)
            return driver

        yield launch
    # The services catch a bug in their own tasks and try again, so it would show only as a traceback in the log.
    assert not [record.getMessage() for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture
async def bot(launch):
    return await launch()


@pytest.fixture
def restart(launch, clock):
    async def restart(bot, away_for):
        await bot.close()
        await clock.leap(away_for)
        successor = await launch(seed=2)
        await successor.begin_chores()
        return successor

    return restart
