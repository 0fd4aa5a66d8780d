"""A server's standing teams, and who is in each."""

from sqlalchemy import delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.events import Who
from bot.game.names import name_key
from bot.game.teams import Team
from bot.storage import servers
from bot.storage.database import upsert
from bot.storage.tables import team_members, teams


async def of_home(connection: AsyncConnection, home: int, *, with_members: bool = True) -> list[Team]:
    """The oldest first."""
    rows = await connection.execute(select(teams).where(teams.c.home == home).order_by(teams.c.founded_at, "team"))
    found = {row.team: Team(row.name, {}) for row in rows}
    members = await connection.execute(select(team_members).where(team_members.c.home == home)) if with_members else ()
    for member in sorted(members, key=lambda row: row.name.casefold()):
        if member.team in found:
            found[member.team].members[member.user_id] = member.name
    return list(found.values())


async def found(connection: AsyncConnection, home: int, name: str, now: float) -> None:
    await servers.note(connection, home)
    await upsert(connection, teams, [{"home": home, "team": name_key(name), "name": name, "founded_at": now}])


async def enrol(connection: AsyncConnection, home: int, who: Who, name: str) -> None:
    await upsert(
        connection, team_members, [{"home": home, "user_id": who.id, "team": name_key(name), "name": who.name}]
    )


async def withdraw(connection: AsyncConnection, home: int, user: int) -> None:
    await connection.execute(delete(team_members).where(team_members.c.home == home, team_members.c.user_id == user))


async def disband(connection: AsyncConnection, home: int, name: str) -> None:
    for table in (team_members, teams):
        await connection.execute(delete(table).where(table.c.home == home, table.c.team == name_key(name)))
