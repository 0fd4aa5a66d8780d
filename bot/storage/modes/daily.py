"""The daily's rows: each day's puzzles, which every process shares, and each player's results."""

import secrets
from collections.abc import Sequence

from sqlalchemy import delete, exists, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.days import day_of, days_on
from bot.game.modes.daily import Daily, daily_slot
from bot.game.records.erasure import keyed_hash
from bot.game.records.results import COUNTS, PERIODS, daily_period_key, results
from bot.game.rounds import Board, Pack
from bot.game.state import Game
from bot.storage.database import hold_mutex, upsert
from bot.storage.documents import document, read_if_sound
from bot.storage.modes.channel import ChannelRows
from bot.storage.tables import daily_puzzles, daily_results, games, servers, spent_dailies, tallies
from solvers.languages import Language

DAILY = 4  # a key for hold_mutex
DAYS_WITHOUT_A_REPEAT = 3000
MOST_BEHIND = select(func.coalesce(func.max(servers.c.behind_utc), 0))  # in seconds, of any server


class DailyRows(ChannelRows):
    async def ended(self, connection: AsyncConnection, game: Game, now: float) -> None:
        """One that was left unfinished may end after the next day's, whose streak it then joins up.

        A player has one streak, whatever the languages.
        """
        daily, user, table = Daily.of(game), game.hosts[0], daily_results
        result = results(game).get(user)
        if result is None:
            return
        day, theirs = daily.day, table.c.user_id == user
        before = daily.follows or days_on(day, -1)
        streak = 1 + (
            await connection.scalar(select(func.max(table.c.streak)).where(theirs, table.c.day == before)) or 0
        )
        row = {"user_id": user, "day": day, "home": game.home, "points": result.counts["points"], "streak": streak}
        await upsert(connection, table, [row | {"language": game.setup.language}])
        counts = {"home": game.home, "user_id": user} | dict.fromkeys(COUNTS, 0) | {"points": result.counts["points"]}
        periods = [counts | {"period": daily_period_key(period, day)} for period in PERIODS]
        await upsert(connection, tallies, periods, add=COUNTS)
        while True:
            day, streak = days_on(day, 1), streak + 1
            joining_up = update(table).where(theirs, table.c.day == day).values(streak=streak)
            if not (await connection.execute(joining_up)).rowcount:
                return

    async def erased(self, connection: AsyncConnection, game: Game, now: float) -> None:
        """Remember that they have had their go, when all else about them is gone."""
        day = Daily.of(game).day
        if day >= await earliest_day(connection, now):
            key = await connection.scalar(select(spent_dailies.c.key).where(spent_dailies.c.day == day).limit(1))
            key = key or secrets.token_hex()
            marks = _marks(key, game.hosts[0], game.setup.language, game.home)
            await upsert(connection, spent_dailies, [{"day": day, "mark": mark, "key": key} for mark in marks])


async def latest(
    connection: AsyncConnection, user: int, days: Sequence[str], language: Language, home: int
) -> str | None:
    """In that language, or in that home, where a change of language must not bring a second go."""
    slots = {daily_slot(day, user, each): (day, each) for day in days for each in Language}
    rows = await connection.execute(select(games.c.slot, games.c.home, games.c.id).where(games.c.slot.in_(slots)))
    found: list[tuple[str, bool, str]] = [
        (slots[row.slot][0], row.home == home, row.id)
        for row in rows
        if row.home == home or slots[row.slot][1] is language
    ]
    return max(found)[-1] if found else None


async def earliest_day(connection: AsyncConnection, now: float) -> str:
    """The date in the server whose clocks are furthest behind, or else in UTC."""
    return day_of(now - (await connection.scalar(MOST_BEHIND) or 0))


async def daily_boards(connection: AsyncConnection, day: str, language: Language) -> tuple[Board, ...]:
    stored = await connection.scalar(select(daily_puzzles.c.boards).filter_by(day=day, language=language))
    return read_boards(stored, day) if stored else ()


async def daily_answers(connection: AsyncConnection, language: Language) -> set[str]:
    puzzles = select(daily_puzzles.c.day, daily_puzzles.c.boards).filter_by(language=language)
    found = await connection.execute(puzzles.order_by(daily_puzzles.c.day.desc()).limit(DAYS_WITHOUT_A_REPEAT))
    return {board.answer for day, stored in found for board in read_boards(stored, day) if board.answer}


async def offer_daily(connection: AsyncConnection, day: str, boards: tuple[Board, ...]) -> tuple[Board, ...]:
    """The first offer for a day stands, whichever process makes it, unless it has been damaged."""
    await hold_mutex(connection, DAILY)
    language = boards[0].language
    if earlier := await daily_boards(connection, day, language):
        return earlier
    await upsert(connection, daily_puzzles, [{"day": day, "language": language, "boards": document(Pack(boards))}])
    return boards


async def has_spent_daily(connection: AsyncConnection, day: str, user: int, language: Language, home: int) -> bool:
    """That day's, or a later one's."""
    since = spent_dailies.c.day >= day
    keys = await connection.scalars(select(spent_dailies.c.key).where(since).distinct())
    theirs = spent_dailies.c.mark.in_([mark for key in keys for mark in _marks(key, user, language, home)])
    return bool(await connection.scalar(select(exists().where(since, theirs))))


async def forget_spent_dailies(connection: AsyncConnection, today: str) -> None:
    await connection.execute(delete(spent_dailies).where(spent_dailies.c.day < today))


def read_boards(stored: object, day: str) -> tuple[Board, ...]:
    return pack.boards if (pack := read_if_sound(stored, Pack, f"the daily for {day}")) else ()


def _marks(key: str, user: int, language: Language, home: int) -> list[str]:
    """A go is spent in its language, and in its home."""
    return [keyed_hash(language.key(key), user), keyed_hash(f"{key} {home}", user)]
