"""Reading leaderboards and stats. No query here grows with the number of games played."""

from datetime import date, timedelta
from itertools import takewhile
from typing import Any

from sqlalchemy import Select, func, null, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.records import Entry, League, Stats
from bot.game.results import COUNTS
from bot.game.rounds import Kind
from bot.storage.tables import daily_results, members, results, tallies

FORM_GAMES = 10
STREAK_GAMES = 100


async def leaderboard(connection: AsyncConnection, home: int, period: str, by: str, asker: int, span: range) -> League:
    """`by` is points, practice or rating."""
    if by == "rating":
        scores = select(members.c.user_id, members.c.name, members.c.rating.label("score"), null().label("rating"))
        return await _league(
            connection, scores.where(members.c.home == home, members.c.rating.is_not(None)), asker, span
        )
    scores = (
        select(members.c.user_id, members.c.name, tallies.c[by].label("score"), members.c.rating)
        .join_from(tallies, members, (members.c.home == tallies.c.home) & (members.c.user_id == tallies.c.user_id))
        .where(tallies.c.home == home, tallies.c.period == period)
    )
    return await _league(connection, scores.where(tallies.c.practice > 0) if by == "practice" else scores, asker, span)


async def daily_table(connection: AsyncConnection, home: int, day: str, asker: int, span: range) -> League:
    daily = daily_results
    scores = (
        select(members.c.user_id, members.c.name, daily.c.points.label("score"), null().label("rating"))
        .join_from(daily, members, (members.c.home == daily.c.home) & (members.c.user_id == daily.c.user_id))
        .where(daily.c.home == home, daily.c.day == day)
    )
    return await _league(connection, scores, asker, span)


async def daily_streak(connection: AsyncConnection, user: int, day: str, home: int | None = None) -> int:
    """The run of days that reaches this one or the one before. With `home`, only if it was last played there."""
    days = [day, (date.fromisoformat(day) - timedelta(days=1)).isoformat()]
    query = select(daily_results).where(daily_results.c.user_id == user, daily_results.c.day.in_(days))
    row = (await connection.execute(query.order_by(daily_results.c.day.desc()))).first()
    return int(row.streak) if row and home in (None, row.home) else 0


async def stats(connection: AsyncConnection, home: int, user: int, today: str) -> Stats | None:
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
    return Stats(
        name=member.name,
        counts={name: tally[name] if tally else 0 for name in COUNTS},
        rating=member.rating,
        best_word=best.best_word if best else "",
        form=tuple(_share(row) for row in reversed(latest[:FORM_GAMES])),
        winning_streak=len(list(takewhile(lambda row: row["wins"], latest))),
        daily_streak=await daily_streak(connection, user, today, home),
    )


def _share(result: Any) -> float:
    got, best = (sum(result[f"{kind}_{part}"] for kind in Kind) for part in ("got", "best"))
    return float(got / best) if best else 0


async def _league(connection: AsyncConnection, scores: Select[Any, Any, Any, Any], asker: int, span: range) -> League:
    scored = scores.subquery()
    ranked = select(
        scored,
        func.rank().over(order_by=scored.c.score.desc()).label("place"),
        func.row_number().over(order_by=(scored.c.score.desc(), scored.c.user_id)).label("line"),
        func.count().over().label("total"),
    ).subquery()
    wanted = ranked.c.line.between(span.start + 1, span.stop) | (ranked.c.user_id == asker) | (ranked.c.line == 1)
    rows = (await connection.execute(select(ranked).where(wanted).order_by(ranked.c.line))).all()
    entries = [(row, Entry(row.place, row.name, row.score, row.rating)) for row in rows]
    return League(
        entries=[entry for row, entry in entries if row.line - 1 in span],
        total=rows[0].total if rows else 0,
        mine=next((entry for row, entry in entries if row.user_id == asker), None),
    )
