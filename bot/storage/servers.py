"""Each server's settings, and removing its data some time after the bot has left."""

import msgspec
from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.house import HouseRules
from bot.storage.database import upsert
from bot.storage.decoding import decoded
from bot.storage.tables import daily_results, games, members, servers, tallies

GAMES_AT_A_TIME = 50


async def house_rules(connection: AsyncConnection, home: int) -> HouseRules:
    stored = await connection.scalar(select(servers.c.settings).where(servers.c.id == home))
    return decoded(stored or {}, HouseRules, f"the settings of server {home}") or HouseRules()


async def save_house_rules(connection: AsyncConnection, home: int, house: HouseRules) -> None:
    await upsert(connection, servers, [{"id": home, "settings": msgspec.to_builtins(house)}])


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
        return True  # each took its people, rounds, answers and results with it
    for table in (tallies, members, daily_results):
        await connection.execute(delete(table).where(table.c.home == guild))
    await connection.execute(delete(servers).where(servers.c.id == guild))
    return False
