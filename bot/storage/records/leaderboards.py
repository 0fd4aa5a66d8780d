"""Reading leaderboards and stats. No query here grows with the number of games played."""

from itertools import takewhile
from typing import Any

from sqlalchemy import Column, ColumnElement, Select, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.days import days_on
from bot.game.kinds import SHOW_KINDS
from bot.game.names import told_apart
from bot.game.records.leaderboards import Entry, Everyone, Leaderboard, Ranking, Stats
from bot.game.records.results import COUNTS, daily_period_key
from bot.game.scores.places import places
from bot.storage.tables import daily_results, members, results, tallies
from solvers.languages import Language

FORM_GAMES = 10
STREAK_GAMES = 100


async def leaderboard(
    connection: AsyncConnection, home: int, period: str, by: Ranking, asker: int, span: range
) -> Leaderboard:
    """`period` is a key of the tallies."""
    if by == "rating":
        return await _leaderboard(connection, home, members.c.rating, members.c.rating.is_not(None), asker, span)
    on_it = tallies.c.period == period
    if by == "practice":
        on_it &= tallies.c.practice > 0
    score = tallies.c.practice if by == "practice" else tallies.c.points
    return await _leaderboard(connection, home, score, on_it, asker, span, with_ratings=by == "points")


async def daily_table(connection: AsyncConnection, home: int, day: str, asker: int, span: range) -> Leaderboard:
    return await _leaderboard(connection, home, daily_results.c.points, daily_results.c.day == day, asker, span)


async def last_weeks_dailies(connection: AsyncConnection, home: int, today: str) -> Leaderboard:
    """The top of their table."""
    return await leaderboard(connection, home, daily_period_key("week", days_on(today, -7)), "daily", 0, range(3))


async def everyone_on(connection: AsyncConnection, day: str, language: Language, points: int) -> Everyone:
    """How a score at that day's daily stands among all who have played it, wherever they did."""
    score = daily_results.c.points
    query = select(func.count(), func.count().filter(score > points), func.coalesce(func.sum(score), 0))
    players, ahead, total = (
        await connection.execute(query.where(daily_results.c.day == day, daily_results.c.language == language))
    ).one()
    return Everyone(players, ahead + 1, total / max(1, players))


async def daily_streak(connection: AsyncConnection, user: int, day: str, home: int | None = None) -> int:
    """The run of days that reaches this one or the one before. With `home`, only if it was last played there."""
    days = [day, days_on(day, -1)]
    query = select(daily_results).where(daily_results.c.user_id == user, daily_results.c.day.in_(days))
    rows = (await connection.execute(query.order_by(daily_results.c.day.desc()))).all()
    return max((int(row.streak) for row in rows if row.day == rows[0].day and home in (None, row.home)), default=0)


async def stats(connection: AsyncConnection, home: int, user: int, *todays: str) -> Stats | None:
    """A streak is alive if it is so by any of these dates."""

    def theirs(table: Any) -> Select[Any]:
        return select(table).where(table.c.home == home, table.c.user_id == user)

    member = (await connection.execute(theirs(members))).first()
    if member is None:
        return None
    tally = (await connection.execute(theirs(tallies).where(tallies.c.period == "all"))).mappings().first()
    by_word = theirs(results).order_by(results.c.word_length.desc(), results.c.ended_at.desc())
    best = (await connection.execute(by_word.limit(1))).first()
    by_time = theirs(results).where(results.c.games == 1).order_by(results.c.ended_at.desc())
    latest = (await connection.execute(by_time.limit(STREAK_GAMES))).mappings().all()
    rated = (row for row in latest if row["elo_before"] is not None)
    totals = select(func.count(), func.sum(daily_results.c.points))
    played_here = totals.where(daily_results.c.user_id == user, daily_results.c.home == home)
    dailies, daily_points = (await connection.execute(played_here)).one()
    return Stats(
        name=member.name,
        counts={name: tally[name] if tally else 0 for name in COUNTS},
        rating=member.rating,
        best_word=best.best_word if best else "",
        form=tuple(_share(row) for row in reversed(latest[:FORM_GAMES])),
        winning_streak=len(list(takewhile(lambda row: row["wins"], rated))),
        daily_streak=max([await daily_streak(connection, user, today, home) for today in set(todays)]),
        dailies=dailies,
        daily_points=daily_points or 0,
        lately={name: sum(row[name] for row in latest[:FORM_GAMES]) for name in COUNTS},
    )


def _share(result: Any) -> float:
    got, best = (sum(result[f"{kind}_{part}"] for kind in SHOW_KINDS) for part in ("got", "best"))
    return float(got / best) if best else 0


async def _leaderboard(
    connection: AsyncConnection,
    home: int,
    score: Column[Any],
    on_it: ColumnElement[bool],
    asker: int,
    span: range,
    *,
    with_ratings: bool = False,
) -> Leaderboard:
    """Only the lines that are shown are sorted and named; the rest are just counted."""
    table = score.table
    here = (table.c.home == home) & on_it
    scores = select(table.c.user_id, score.label("score")).where(here)

    async def named(some: Select[Any, Any]) -> list[Any]:
        rows = some.subquery()
        query = select(rows.c.user_id, rows.c.score, members.c.name, members.c.rating)
        query = query.join_from(rows, members, (members.c.home == home) & (members.c.user_id == rows.c.user_id))
        return list(await connection.execute(query.order_by(rows.c.score.desc(), rows.c.user_id)))

    def ahead_of(rows: list[Any]) -> ColumnElement[int]:
        return func.count().filter(score > (rows[0].score if rows else 0))

    def entry(place: int, row: Any) -> Entry:
        return Entry(place, names[row.user_id], row.score, row.rating if with_ratings else None)

    page = await named(scores.order_by(score.desc(), table.c.user_id).slice(span.start, span.stop))
    mine = await named(scores.where(table.c.user_id == asker))
    names = told_apart({row.user_id: row.name for row in (*page, *mine)})
    counts = select(func.count(), ahead_of(page), ahead_of(mine)).where(here)
    total, ahead_of_page, ahead_of_me = (await connection.execute(counts)).one()
    entries = list(map(entry, places([row.score for row in page], span.start + 1, ahead_of_page + 1), page))
    return Leaderboard(entries, total, entry(ahead_of_me + 1, mine[0]) if mine else None)
