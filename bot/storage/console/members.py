"""The names that a server's records have, by which an official can find somebody who has left it."""

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.tables import (
    games,
    league_members,
    members,
    people,
    season_adjustments,
    season_players,
    seasons,
    team_members,
)


async def names(connection: AsyncConnection, home: int) -> dict[int, str]:
    """The latest that is known for each."""
    places = {
        season_adjustments: season_adjustments.c.home == home,
        season_players: season_players.c.season.in_(select(seasons.c.id).filter_by(home=home)),
        people: people.c.game.in_(select(games.c.id).filter_by(audience=home)),
        league_members: league_members.c.home == home,
        team_members: team_members.c.home == home,
        members: members.c.home == home,
    }
    found: dict[int, str] = {}
    for table, is_here in places.items():
        named = select(table.c.user_id, table.c.name).where(is_here, table.c.user_id > 0).distinct()
        found |= {row.user_id: row.name for row in await connection.execute(named)}
    return found
