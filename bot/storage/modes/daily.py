"""Each day's puzzles, which every process shares."""

import secrets

import msgspec
from sqlalchemy import delete, exists, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.days import day_of
from bot.game.records.erasure import keyed_hash
from bot.game.rounds import Board
from bot.storage.database import hold_mutex, upsert
from bot.storage.decoding import decoded
from bot.storage.tables import daily_puzzles, servers, spent_dailies

DAILY = 4  # a key for hold_mutex
DAYS_WITHOUT_A_REPEAT = 3000
MOST_BEHIND = select(func.coalesce(func.max(servers.c.behind_utc), 0))  # in seconds, of any server


async def earliest_day(connection: AsyncConnection, now: float) -> str:
    """The date in the server whose clocks are furthest behind, or else in UTC."""
    return day_of(now - (await connection.scalar(MOST_BEHIND) or 0))


async def daily_boards(connection: AsyncConnection, day: str) -> tuple[Board, ...]:
    stored = await connection.scalar(select(daily_puzzles.c.boards).where(daily_puzzles.c.day == day))
    return read_boards(stored or (), day)


async def daily_answers(connection: AsyncConnection) -> set[str]:
    found = await connection.execute(
        select(daily_puzzles).order_by(daily_puzzles.c.day.desc()).limit(DAYS_WITHOUT_A_REPEAT)
    )
    return {board.answer for day, stored in found for board in read_boards(stored, day) if board.answer}


async def offer_daily(connection: AsyncConnection, day: str, boards: tuple[Board, ...]) -> tuple[Board, ...]:
    """The first offer for a day stands, whichever process makes it, unless it has been damaged."""
    await hold_mutex(connection, DAILY)
    if earlier := await daily_boards(connection, day):
        return earlier
    await upsert(connection, daily_puzzles, [{"day": day, "boards": msgspec.to_builtins(boards)}])
    return boards


async def spend_daily(connection: AsyncConnection, day: str, user: int) -> None:
    """Remember that somebody has had their go, when all else about them is erased."""
    key = await connection.scalar(select(spent_dailies.c.key).where(spent_dailies.c.day == day).limit(1))
    key = key or secrets.token_hex()
    await upsert(connection, spent_dailies, [{"day": day, "mark": keyed_hash(key, user), "key": key}])


async def has_spent_daily(connection: AsyncConnection, day: str, user: int) -> bool:
    """That day's, or a later one's."""
    since = spent_dailies.c.day >= day
    keys = await connection.scalars(select(spent_dailies.c.key).where(since).distinct())
    theirs = spent_dailies.c.mark.in_([keyed_hash(key, user) for key in keys])
    return bool(await connection.scalar(select(exists().where(since, theirs))))


async def forget_spent_dailies(connection: AsyncConnection, today: str) -> None:
    await connection.execute(delete(spent_dailies).where(spent_dailies.c.day < today))


def read_boards(stored: object, day: str) -> tuple[Board, ...]:
    return decoded(stored, tuple[Board, ...], f"the daily for {day}") or ()
