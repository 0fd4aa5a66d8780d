"""Adding a finished game to the records. It writes the difference from last time, so it also serves a recount."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import exists, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.days import day_of
from bot.game.modes.channel import Record, mode_of
from bot.game.records import ratings
from bot.game.records.results import (
    COUNTS,
    PERIODS,
    Result,
    as_it_may_move,
    for_the_record,
    is_solo,
    period_key,
    rated_places,
    results,
)
from bot.game.state import Game
from bot.storage import tables
from bot.storage.database import upsert
from bot.storage.records import history

Rows = Mapping[int, Mapping[str, Any]]  # of `results`, by user
_UNRATED = {"elo_before": None, "elo_change": None}


async def tally(
    connection: AsyncConnection, game: Game, *, is_recount: bool = False, counted: Game | None = None
) -> None:
    """A recount brings nobody back whom a moderator has taken off the records. `counted` is the game before it."""
    assert game.ended_at is not None
    now = results(game)
    earlier: Rows = {}
    if is_recount:
        found = await connection.execute(select(tables.results).where(tables.results.c.game == game.id))
        earlier = {row["user_id"]: dict(row) for row in found.mappings()}
        now = {user: result for user, result in now.items() if user in earlier and earlier[user]["games"]}
    else:
        names = [{"home": game.home, "user_id": user, "name": game.people[user].name} for user in now]
        await upsert(connection, tables.members, names)
    if not now or mode_of(game).record is Record.DAILIES:  # which have a table of their own
        return
    effects = await _rate(connection, game, now, earlier)
    solo_day = day_of(game.ended_at) if mode_of(game).is_a_contest and is_solo(for_the_record(game)) else None
    periods = [period_key(period, game.ended_at) for period in PERIODS]
    rows, changes = [], []
    for user, result in now.items():
        key, old = {"home": game.home, "user_id": user}, earlier.get(user, {})
        counts = {name: result.counts[name] for name in COUNTS}
        day = old.get("solo_day", solo_day)  # a game from before there was a limit stays outside it
        if day:
            is_the_first = not await _has_had_a_solo_game(connection, game, user, day)
            counts["points"] = min(counts["points"], result.early_points) if is_the_first else 0
        word = {"best_word": result.best_word, "word_length": len(result.best_word)}
        when = {"game": game.id, "ended_at": game.ended_at, "solo_day": day}
        rows.append(key | when | word | counts | dict(effects.get(user, _UNRATED)))
        change = {name: counts[name] - old.get(name, 0) for name in COUNTS}
        changes += [key | {"period": period} | change for period in periods]
    await upsert(connection, tables.results, rows)
    await upsert(connection, tables.tallies, changes, add=COUNTS)
    await history.note_meetings(connection, game, counted, now)


async def _has_had_a_solo_game(connection: AsyncConnection, game: Game, user: int, day: str) -> bool:
    """Whether another of that day's has its points on the leaderboard."""
    assert game.ended_at is not None
    row = tables.results.c
    lately = (row.user_id == user, row.home == game.home, row.games == 1, row.ended_at > game.ended_at - 24 * 3600)
    query = select(exists().where(*lately, row.solo_day == day, row.points > 0, row.game != game.id))
    return bool(await connection.scalar(query))


async def _rate(connection: AsyncConnection, game: Game, now: Mapping[int, Result], earlier: Rows) -> Rows:
    """A recount rates the game again from the ratings that went into it, and swaps its old effect for the new."""
    places = rated_places(game, also={user for user, row in earlier.items() if row["elo_before"] is not None})
    if not places:
        return {}
    member = tables.members.c
    found = await connection.execute(select(tables.members).where(member.home == game.home, member.user_id.in_(now)))
    members = {row.user_id: row for row in found}
    current = dict.fromkeys(places, ratings.NEWCOMER) | {
        u: row.elo for u, row in members.items() if row.elo is not None
    }
    before = current | {user: row["elo_before"] for user, row in earlier.items() if row["elo_before"] is not None}
    changes = ratings.changes(before, places)
    changes = {user: as_it_may_move(game, user, change) for user, change in changes.items()}
    effects, updated = {}, []
    for user in members.keys() & places.keys():
        elo = current[user] + changes[user] - (earlier.get(user, _UNRATED)["elo_change"] or 0)
        effects[user] = {"elo_before": before[user], "elo_change": changes[user]}
        updated.append(
            {"home": game.home, "user_id": user, "name": members[user].name, "elo": elo, "rating": round(elo)}
        )
    await upsert(connection, tables.members, updated)
    return effects
