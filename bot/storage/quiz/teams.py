"""A server's standing teams, and who is in each."""

from sqlalchemy import delete, exists, select, tuple_, union, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.events import Who
from bot.game.names import name_key
from bot.game.quiz.teams import Team
from bot.storage import servers
from bot.storage.database import upsert
from bot.storage.tables import season_adjustments, season_teams, seasons, team_founders, team_members, teams


async def of_home(connection: AsyncConnection, home: int, *, with_members: bool = True) -> list[Team]:
    """The oldest first."""
    rows = await connection.execute(select(teams).where(teams.c.home == home).order_by(teams.c.founded_at, "team"))
    made = await connection.execute(select(team_founders).where(team_founders.c.home == home))
    founders = {row.team: row.user_id for row in made}
    found = {row.team: Team(row.name, {}, founders.get(row.team)) for row in rows}
    members = await connection.execute(select(team_members).where(team_members.c.home == home)) if with_members else ()
    for member in sorted(members, key=lambda row: row.name.casefold()):
        if member.team in found:
            found[member.team].members[member.user_id] = member.name
    return list(found.values())


async def found(connection: AsyncConnection, home: int, name: str, founder: int | None, now: float) -> None:
    await servers.note(connection, home)
    await upsert(connection, teams, [{"home": home, "team": name_key(name), "name": name, "founded_at": now}])
    if founder:
        await upsert(connection, team_founders, [{"home": home, "team": name_key(name), "user_id": founder}])


async def enrol(connection: AsyncConnection, home: int, who: Who, name: str) -> None:
    await upsert(
        connection, team_members, [{"home": home, "user_id": who.id, "team": name_key(name), "name": who.name}]
    )


async def withdraw(connection: AsyncConnection, home: int, user: int) -> None:
    await connection.execute(delete(team_members).where(team_members.c.home == home, team_members.c.user_id == user))


async def names_with_points(connection: AsyncConnection, home: int) -> list[str]:
    """Of every team in a season's table, which may have been removed since."""
    placed = select(season_teams.c.name).where(season_teams.c.season.in_(select(seasons.c.id).filter_by(home=home)))
    adjusted = select(season_adjustments.c.name).filter_by(home=home, user_id=None)
    return sorted({name_key(name): name for name in await connection.scalars(union(placed, adjusted))}.values())


async def rename(connection: AsyncConnection, home: int, old: str, new: str) -> None:
    """In the rosters and in every season."""
    its_seasons = season_teams.c.season.in_(select(seasons.c.id).filter_by(home=home))
    for table in (teams, team_founders, team_members, season_teams, season_adjustments):
        is_here = its_seasons if table is season_teams else table.c.home == home
        name = {} if table in (team_founders, team_members) else {"name": new}
        its_rows = update(table).where(is_here, table.c.team == name_key(old))
        await connection.execute(its_rows.values(team=name_key(new), **name))


async def disband(connection: AsyncConnection, home: int, name: str) -> None:
    for table in (team_members, team_founders, teams):
        await connection.execute(delete(table).where(table.c.home == home, table.c.team == name_key(name)))


async def disband_those_left_empty(connection: AsyncConnection, user: int) -> None:
    """Of the teams that they made, as they are erased. Or erasing would be a way to make any number."""
    others = exists().where(
        team_members.c.home == teams.c.home, team_members.c.team == teams.c.team, team_members.c.user_id != user
    )
    theirs = select(team_founders.c.home, team_founders.c.team).where(team_founders.c.user_id == user)
    await connection.execute(delete(teams).where(tuple_(teams.c.home, teams.c.team).in_(theirs), ~others))
