"""Adding a finished game to the records. It writes the difference from last time, so it also serves a recount."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.ratings import Rating, rate
from bot.game.results import COUNTS, PERIODS, Result, days_on, period_key, rated_places, results
from bot.game.state import Game, Mode
from bot.storage import tables
from bot.storage.database import upsert

_UNRATED = {"mu_before": None, "sigma_before": None, "mu_change": 0.0, "sigma_change": 0.0}


async def settle(connection: AsyncConnection, game: Game) -> None:
    assert game.ended_at is not None
    now = results(game)
    if not now:
        return
    names = [{"home": game.home, "user_id": user, "name": game.name(user)} for user in now]
    await upsert(connection, tables.members, names)
    if game.mode is Mode.DAILY:
        await _settle_daily(connection, game, now)
        return
    found = await connection.execute(select(tables.results).where(tables.results.c.game == game.id))
    earlier = {row["user_id"]: dict(row) for row in found.mappings()}
    ratings = await _rate(connection, game, places, earlier) if (places := rated_places(game)) else {}
    rows, changes = [], []
    for user, result in now.items():
        key, counts = {"home": game.home, "user_id": user}, {name: result.counts[name] for name in COUNTS}
        word = {"best_word": result.best_word, "word_length": len(result.best_word)}
        rows.append(key | {"game": game.id, "ended_at": game.ended_at} | word | counts | ratings.get(user, _UNRATED))
        change = {name: counts[name] - earlier.get(user, {}).get(name, 0) for name in COUNTS}
        changes += [key | {"period": period_key(period, game.ended_at)} | change for period in PERIODS]
    await upsert(connection, tables.results, rows)
    await upsert(connection, tables.tallies, changes, add=COUNTS)


async def _rate(
    connection: AsyncConnection, game: Game, places: Mapping[int, int], earlier: Mapping[int, Mapping[str, Any]]
) -> dict[int, dict[str, Any]]:
    """A recount rates the game again from the ratings that went into it, and swaps its old effect for the new."""
    members = tables.members
    query = select(members).where(members.c.home == game.home, members.c.user_id.in_(places), members.c.mu.is_not(None))
    current = dict.fromkeys(places, Rating())
    current |= {row.user_id: Rating(row.mu, row.sigma) for row in await connection.execute(query)}
    rated = {user: row for user, row in earlier.items() if row["mu_before"] is not None}
    before = current | {user: Rating(row["mu_before"], row["sigma_before"]) for user, row in rated.items()}
    after = rate(before, places)
    effects, updated = {}, []
    for user in (player for player in places if player > 0):
        (mu, sigma), old = before[user], rated.get(user, _UNRATED)
        change = Rating(after[user].mu - mu, after[user].sigma - sigma)
        new = Rating(
            current[user].mu + change.mu - (old["mu_change"] or 0),
            current[user].sigma + change.sigma - (old["sigma_change"] or 0),
        )
        effects[user] = {"mu_before": mu, "sigma_before": sigma, "mu_change": change.mu, "sigma_change": change.sigma}
        updated.append(
            {"home": game.home, "user_id": user, "name": game.name(user), **new._asdict(), "rating": new.shown}
        )
    await upsert(connection, members, updated)
    return effects


async def _settle_daily(connection: AsyncConnection, game: Game, now: Mapping[int, Result]) -> None:
    """One that was left unfinished may end after the next day's, whose streak it then joins up."""
    table, user, day = tables.daily_results, game.hosts[0], game.setup.day
    theirs = table.c.user_id == user
    streak = 1 + (await connection.scalar(select(table.c.streak).where(theirs, table.c.day == days_on(day, -1))) or 0)
    row = {"user_id": user, "day": day, "home": game.home, "points": now[user].counts["points"], "streak": streak}
    await upsert(connection, table, [row])
    while True:
        day, streak = days_on(day, 1), streak + 1
        if not (
            await connection.execute(update(table).where(theirs, table.c.day == day).values(streak=streak))
        ).rowcount:
            return
