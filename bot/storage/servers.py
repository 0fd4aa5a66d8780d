"""Each server's settings, and removing its data some time after the bot has left."""

from sqlalchemy import ColumnElement, Table, delete, exists, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.days import UTC, most_behind_utc
from bot.game.house_rules import HouseRules
from bot.storage.database import insert_if_absent, upsert
from bot.storage.documents import document, read_if_sound
from bot.storage.tables import games, metadata, servers
from solvers.languages import Language

GAMES_AT_A_TIME = 50


async def house_rules(connection: AsyncConnection, home: int) -> HouseRules:
    stored = await connection.scalar(select(servers.c.settings).where(servers.c.id == home))
    return (read_if_sound(stored, HouseRules, f"the settings of server {home}") if stored else None) or HouseRules()


async def save_house_rules(connection: AsyncConnection, home: int, house: HouseRules, now: float) -> None:
    zone = {"zone": house.zone, "behind_utc": most_behind_utc(house.zone, now)}
    row = {"id": home, "settings": document(house)} | (dict.fromkeys(zone) if house.zone == UTC else zone)
    await upsert(connection, servers, [row | {"language": None if house.language is Language.EN else house.language}])


async def languages(connection: AsyncConnection) -> dict[int, Language]:
    """Of the servers that are not English."""
    found = await connection.execute(select(servers.c.id, servers.c.language).where(servers.c.language.is_not(None)))
    return {home: Language(code) for home, code in found}


async def note(connection: AsyncConnection, guild: int) -> None:
    """It has data now, which is to be removed when the bot has left."""
    await insert_if_absent(connection, servers, {"id": guild, "settings": document(HouseRules())})


def has_the_bot(table: Table) -> ColumnElement[bool]:
    """For the rows of a table that has a home."""
    return ~exists().where(servers.c.id == table.c.home, servers.c.left_at.is_not(None))


async def left_at(connection: AsyncConnection) -> dict[int, float | None]:
    """Every server with data, and when the bot left it."""
    return {row.id: row.left_at for row in await connection.execute(select(servers.c.id, servers.c.left_at))}


async def set_left(connection: AsyncConnection, guild: int, moment: float | None) -> None:
    await connection.execute(update(servers).where(servers.c.id == guild).values(left_at=moment))


async def remove_some(connection: AsyncConnection, guild: int) -> bool:
    """A little of a server's data, so that no answer waits long. False once it is all gone, or the bot is back."""
    if await connection.scalar(select(servers.c.left_at).where(servers.c.id == guild)) is None:
        return False
    some = select(games.c.id).where(games.c.home == guild).limit(GAMES_AT_A_TIME)
    if (await connection.execute(delete(games).where(games.c.id.in_(some)))).rowcount:
        return True  # each took its people, rounds, answers, results and season points with it
    for table in metadata.sorted_tables:
        if "home" in table.c and "game" not in table.c:
            await connection.execute(delete(table).where(table.c.home == guild))
    await connection.execute(delete(servers).where(servers.c.id == guild))
    return False
