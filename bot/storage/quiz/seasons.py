"""Seasons, and the points that each quiz has added to one."""

from typing import Any

from sqlalchemy import Column, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.names import name_key
from bot.game.play.sides import own_name
from bot.game.quiz import seasons as rules
from bot.game.quiz.seasons import Placing, Season, Tables
from bot.game.state import Game
from bot.storage import servers
from bot.storage.database import upsert
from bot.storage.tables import season_players, season_teams, seasons

_Placed = list[tuple[int | str, str, int]]  # each entrant, their name and their place
_ENTRANTS = (season_teams.c.team, season_players.c.user_id)


async def of_home(connection: AsyncConnection, home: int) -> list[Season]:
    """The latest first."""
    found = await connection.execute(
        select(seasons).where(seasons.c.home == home).order_by(seasons.c.started_at.desc())
    )
    return [Season(**row) for row in found.mappings()]


async def running(connection: AsyncConnection, home: int) -> Season | None:
    return next((season for season in await of_home(connection, home) if season.ended_at is None), None)


async def counting(connection: AsyncConnection, game: Game) -> Season | None:
    """The season that has points from this game."""
    for entrant in _ENTRANTS:
        row = entrant.table.c
        if season_id := await connection.scalar(select(row.season).where(row.game == game.id).limit(1)):
            return next(season for season in await of_home(connection, game.home) if season.id == season_id)
    return None


async def save(connection: AsyncConnection, season: Season) -> None:
    await servers.note(connection, season.home)
    await upsert(connection, seasons, [vars(season)])


async def tables(connection: AsyncConnection, season: Season) -> Tables:
    async def placings(entrant: Column[Any]) -> list[Placing]:
        row = entrant.table.c
        query = select(row.game, row.ended_at, entrant, row.name, row.points).where(row.season == season.id)
        return [Placing(*each) for each in await connection.execute(query)]

    return rules.tables(season, *[await placings(entrant) for entrant in _ENTRANTS])


async def tally(connection: AsyncConnection, game: Game, *, is_recount: bool) -> None:
    """Into the season that is running as it ends. A recount moves those who are on it, and brings nobody back."""
    if rules.why_left_out(game):
        return
    season = await (counting(connection, game) if is_recount else running(connection, game.home))
    if season is None:
        return
    teams: _Placed = [
        (name_key(own_name(game, n)), own_name(game, n), place) for n, place in rules.team_places(game).items()
    ]
    players: _Placed = [
        (user, game.people[user].name, place) for user, place in rules.player_places(game).items() if user > 0
    ]
    night = {"game": game.id, "season": season.id, "ended_at": game.ended_at}
    for entrant, placed in zip(_ENTRANTS, (teams, players), strict=True):
        if is_recount:
            on_it = set(await connection.scalars(select(entrant).where(entrant.table.c.game == game.id)))
            placed = [each for each in placed if each[0] in on_it]
        rows = [
            night | {entrant.name: key, "name": name, "place": place, "points": rules.points_for(place)}
            for key, name, place in placed
        ]
        await upsert(connection, entrant.table, rows)
