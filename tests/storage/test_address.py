from pathlib import Path
from urllib.parse import quote, urlsplit

import pytest

from bot.errors import CannotStart, StorageFault
from bot.storage.address import read_address
from bot.storage.database import Database
from bot.storage.upkeep.schema import check_version, migrate
from tests.postgres import free_port


async def ask(url, statement="SELECT current_user"):
    async with Database(url) as database, database.read() as connection:
        result = await connection.exec_driver_sql(statement)
        return result.scalar() if result.returns_rows else None


def test_a_sqlite_path_is_relative_with_three_slashes_and_absolute_with_four():
    assert read_address("sqlite:///data/my.db") == Path.cwd() / "data/my.db"
    assert read_address("sqlite+aiosqlite:////var/my.db") == Path("/var/my.db")
    assert read_address("sqlite:///~/my.db") == Path.home() / "my.db"


async def test_a_sqlite_name_may_hold_anything(tmp_path):
    file = tmp_path / "50%25 #1? é.db"
    async with Database(f"sqlite:///{file}") as database:
        await migrate(database)
        assert await check_version(database)
    assert list(tmp_path.iterdir()) == [file]


@pytest.mark.parametrize("url", ["countdown.db", "sqlite://", "sqlite:///:memory:", "mysql://me:hunter2@host/db"])
def test_any_other_address_is_refused_with_an_example(url):
    with pytest.raises(CannotStart, match="looks like sqlite:///") as refusal:
        read_address(url)
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize("option", ["sslmode=require", "ssl=true", "sslmode=no-verify", "sslrootcert=system"])
@pytest.mark.postgresql
async def test_an_address_that_asks_for_tls_never_goes_without(database_url, option):
    with pytest.raises(StorageFault, match="rejected SSL"):
        await ask(f"{database_url}?{option}")


@pytest.mark.postgresql
async def test_addresses_work_as_hosting_services_print_them(database_url):
    rest, parts = database_url.partition("://")[2], urlsplit(database_url)
    for url in (
        f"postgres://{rest}",
        f"postgresql+psycopg2://{rest}?",
        f"psql 'postgresql://{rest}?sslmode=prefer&channel_binding=require'",
        f"postgres://{rest}?sslmode=disable&supa=base-pooler.x&connect_timeout=15",
        f"postgresql://{rest}?schema=public&connection_limit=1&options=-c%20work_mem%3D8MB",
        f"jdbc:postgresql://{rest.partition('@')[2]}?user={parts.username}&password={parts.password}&ssl=false",
    ):
        assert await ask(url) == parts.username


@pytest.mark.postgresql
async def test_a_password_works_escaped_or_as_it_is(database_url):
    place, password = database_url.partition("@")[2], "p@ss/w#rd?[1]: 5%"
    role = place.partition("/")[2]
    await ask(database_url, f"CREATE ROLE {role} LOGIN PASSWORD '{password}'")
    try:
        for spelling in (password, quote(password, safe="")):
            assert await ask(f"postgresql://{role}:{spelling}@{place}") == role
        with pytest.raises(StorageFault, match=f"at {place}: password authentication failed"):
            await ask(f"postgresql://{role}:wrong@{place}")
    finally:
        await ask(database_url, f"DROP ROLE {role}")


@pytest.mark.parametrize(
    ("ending", "error"),
    [("{}/db", StorageFault), ("port/db", CannotStart), ("{}/db?sslmode=perhaps", CannotStart)],
)
async def test_a_failed_connection_does_not_give_the_password_away(ending, error):
    with pytest.raises(error) as failure:
        await ask(f"postgresql://me:hunter2@127.0.0.1:{ending.format(free_port())}")
    assert "hunter2" not in str(failure.value)
