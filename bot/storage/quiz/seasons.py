"""Seasons, the points that each quiz has added to one, and what officials have made of those."""

import math
import secrets
from typing import Any

from sqlalchemy import Column, delete, select, union
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.modes.channel import mode_of
from bot.game.names import name_key
from bot.game.play.posting import owe_correction_of
from bot.game.play.sides import own_name
from bot.game.quiz import seasons as rules
from bot.game.quiz.honours import Showing
from bot.game.quiz.notices import News, notice_in
from bot.game.quiz.seasons import Adjustment, Night, Placing, Season, Tables
from bot.game.state import Game, Topic
from bot.storage import servers
from bot.storage.database import upsert
from bot.storage.documents import read_if_sound
from bot.storage.play.revisions import revise
from bot.storage.quiz import notices
from bot.storage.tables import (
    games,
    results,
    season_adjustments,
    season_players,
    season_teams,
    seasons,
    struck_nights,
)

_Placed = list[tuple[int | str, str, int]]  # each entrant, their name and their place
_ENTRANTS = (season_teams.c.team, season_players.c.user_id)


async def of_home(connection: AsyncConnection, home: int) -> list[Season]:
    """Those that are running, and then the rest, each with the latest first."""
    order = (seasons.c.ended_at.is_not(None), seasons.c.ended_at.desc(), seasons.c.started_at.desc())
    found = await connection.execute(select(seasons).where(seasons.c.home == home).order_by(*order))
    return [Season(**row) for row in found.mappings()]


async def load(connection: AsyncConnection, home: int, season_id: str) -> Season | None:
    return next((season for season in await of_home(connection, home) if season.id == season_id), None)


async def counting(connection: AsyncConnection, game: Game) -> Season | None:
    """The season that has points from this game, even if they are struck out."""
    for entrant in _ENTRANTS:
        row = entrant.table.c
        if season_id := await connection.scalar(select(row.season).where(row.game == game.id).limit(1)):
            return await load(connection, game.home, season_id)
    return None


async def save(connection: AsyncConnection, season: Season) -> None:
    await servers.note(connection, season.home)
    await upsert(connection, seasons, [vars(season)])


async def nights(connection: AsyncConnection, season: Season) -> list[Night]:
    """In order."""
    rows = (each.table.c for each in _ENTRANTS)
    played = union(*(select(row.game, row.ended_at).where(row.season == season.id) for row in rows)).subquery()
    query = select(played.c.game, games.c.channel, games.c.state, played.c.ended_at, struck_nights.c.game)
    query = query.join_from(played, games, games.c.id == played.c.game).outerjoin(struck_nights)
    found = []
    for game_id, channel, state, ended_at, struck in await connection.execute(query.order_by(played.c.ended_at)):
        game = read_if_sound(state, Game, f"game {game_id}")
        title, began_at = (game.setup.title, mode_of(game).known_by(game)) if game else ("", ended_at)
        found.append(Night(game_id, channel, title, began_at, ended_at, struck is not None))
    return found


async def tables(connection: AsyncConnection, season: Season, before: float = math.inf) -> Tables:
    """As they stood just before that time."""
    placings: list[Placing] = []
    for entrant in _ENTRANTS:
        row = entrant.table.c
        query = select(row.game, row.ended_at, entrant, row.name, row.points).where(row.season == season.id)
        found = await connection.execute(query.where(row.game.not_in(select(struck_nights.c.game))))
        placings += (Placing(*each) for each in found if each.ended_at < before)
    made = select(season_adjustments).filter_by(home=season.home, season=season.id).order_by("made_at")
    adjustments = [
        Adjustment(each.made_at, each.user_id or each.team, each.name, each.points)
        for each in await connection.execute(made)
        if each.made_at < before
    ]
    return rules.tables(season, placings, adjustments)


async def showings(connection: AsyncConnection, tables: Tables) -> list[Showing]:
    query = select(results.c.user_id, results.c.maximums, results.c.best_word).where(results.c.game.in_(tables.nights))
    return [Showing(*row) for row in await connection.execute(query.order_by(results.c.ended_at))]


async def strike(connection: AsyncConnection, game_id: str, *, out: bool) -> None:
    if out:
        await upsert(connection, struck_nights, [{"game": game_id}])
    else:
        await connection.execute(delete(struck_nights).where(struck_nights.c.game == game_id))


async def adjust(connection: AsyncConnection, season: Season, adjustment: Adjustment) -> None:
    row = vars(adjustment) | {"id": secrets.token_hex(8), "home": season.home, "season": season.id}
    row["team" if isinstance(adjustment.entrant, str) else "user_id"] = row.pop("entrant")
    await connection.execute(season_adjustments.insert().values(row))


async def correct(connection: AsyncConnection, season: Season, now: float, *, after: float = -math.inf) -> None:
    """Its ceremony is owed an edit, and so is the table that followed each night that ended after that time."""
    wrong = [night.game for night in await nights(connection, season) if night.ended_at > after]
    await revise(connection, wrong, lambda game: owe_correction_of(game, Topic.SEASON), now)
    if season.ended_at:
        await notices.owe(connection, notice_in(season.home, 0, News.CORRECTION, now, season=season.id))


async def tally(connection: AsyncConnection, game: Game, now: float, *, is_recount: bool) -> None:
    """A recount moves those who are on it, and brings nobody back."""
    assert game.ended_at is not None
    if rules.why_left_out(game):
        return
    if is_recount:
        season = await counting(connection, game)
    else:
        season = rules.season_for(game, await of_home(connection, game.home))
    if season is None:
        return
    teams: _Placed = [
        (name_key(own_name(game, n)), own_name(game, n), place) for n, place in rules.team_places(game).items()
    ]
    players: _Placed = [
        (user, game.people[user].name, place) for user, place in rules.player_places(game).items() if user > 0
    ]
    night, has_moved = {"game": game.id, "season": season.id, "ended_at": game.ended_at}, False
    for entrant, placed in zip(_ENTRANTS, (teams, players), strict=True):
        if is_recount:
            earlier = await _places_on(connection, entrant, game)
            placed = [(key, name, place) for key, name, place in placed if earlier.get(key, place) != place]
            has_moved |= bool(placed)
        rows = [
            night | {entrant.name: key, "name": name, "place": place, "points": rules.points_for(place)}
            for key, name, place in placed
        ]
        await upsert(connection, entrant.table, rows)
    if is_recount:  # an award may have changed, though no place has
        await correct(connection, season, now, after=game.ended_at if has_moved else math.inf)


async def _places_on(connection: AsyncConnection, entrant: Column[Any], game: Game) -> dict[int | str, int]:
    row = entrant.table.c
    found = await connection.execute(select(entrant, row.place).where(row.game == game.id))
    return {each[0]: each.place for each in found}
