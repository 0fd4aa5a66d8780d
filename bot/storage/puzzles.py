"""The puzzles that are in play across every process: the day's, and those of live rounds."""

import secrets

import msgspec
from sqlalchemy import BigInteger, Double, Text, and_, bindparam, case, delete, exists, func, null, select, union_all
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.calendar import DAY_SECONDS, UTC, day_of
from bot.game.forgetting import keyed_hash
from bot.game.lock import InPlay
from bot.game.modes import PRIVATE_MODES
from bot.game.rounds import Board
from bot.game.state import Mode
from bot.storage.database import Database, take_turns, upsert
from bot.storage.decoding import decoded
from bot.storage.tables import daily_puzzles, daily_results, games, people, servers, spent_dailies

DAILY = 4  # a key for take_turns
DAYS_WITHOUT_A_REPEAT = 3000

_user, _home = bindparam("user", type_=BigInteger), bindparam("home", type_=BigInteger)
_zone = select(servers.c.zone).where(servers.c.id == _home).scalar_subquery()
_most_behind = select(func.coalesce(func.max(servers.c.behind_utc), 0))
_is_in_it = exists().where(people.c.game == games.c.id, people.c.user_id == _user)
_is_near = _is_in_it | (games.c.home == _home)
_has_played = exists().where(daily_results.c.user_id == _user, daily_results.c.day == daily_puzzles.c.day)
_LIVE = select(case((_is_near, games.c.live_board)), games.c.live_tiles, games.c.mode, games.c.setter, null()).where(
    games.c.live_tiles > "",  # a range, which unlike IS NOT NULL makes SQLite use the index
    games.c.lock_lapses_at.is_(None) | (games.c.lock_lapses_at > bindparam("now", type_=Double)),
    and_(*(games.c.mode != mode for mode in PRIVATE_MODES)) | _is_in_it,
)
_UNPLAYED = select(daily_puzzles.c.boards, null(), _zone, _most_behind.scalar_subquery(), daily_puzzles.c.day).where(
    daily_puzzles.c.day >= bindparam("yesterday", type_=Text), ~_has_played
)
_IN_PLAY = union_all(_LIVE, _UNPLAYED)


async def in_play(database: Database, user: int, home: int, now: float) -> list[InPlay]:
    """Every locked board but other people's private ones; and each daily that they have yet to play, anywhere."""
    values = {"user": user, "home": home, "yesterday": day_of(now - DAY_SECONDS), "now": now}
    rows = await database.glance(_IN_PLAY, values)
    found = []
    for near, tiles, mode, setter, _ in (row for row in rows if not row[-1]):
        if isinstance(near, list):
            found += [InPlay(board.tiles, Mode(mode), board) for board in decoded(near, list[Board], "a turn") or ()]
            continue
        board = None if near is None else decoded(near, Board, "a live board")
        found.append(InPlay(tiles.split(), Mode(mode), board, is_their_pack=setter == user))
    for boards, _, zone, most_behind, day in (row for row in rows if row[-1]):
        if day >= day_of(now - most_behind):
            is_todays = day == day_of(now, zone or UTC)
            found += [InPlay(board.tiles, Mode.DAILY, board if is_todays else None) for board in _boards(boards, day)]
    return found


async def earliest_day(connection: AsyncConnection, now: float) -> str:
    """The date in the server whose clocks are furthest behind, or else in UTC."""
    return day_of(now - (await connection.scalar(_most_behind) or 0))


async def daily_boards(connection: AsyncConnection, day: str) -> tuple[Board, ...]:
    return _boards(await connection.scalar(select(daily_puzzles.c.boards).where(daily_puzzles.c.day == day)) or (), day)


async def daily_answers(connection: AsyncConnection) -> set[str]:
    found = await connection.execute(
        select(daily_puzzles).order_by(daily_puzzles.c.day.desc()).limit(DAYS_WITHOUT_A_REPEAT)
    )
    return {board.answer for day, stored in found for board in _boards(stored, day) if board.answer}


async def offer_daily(connection: AsyncConnection, day: str, boards: tuple[Board, ...]) -> tuple[Board, ...]:
    """The first offer for a day stands, whichever process makes it, unless it has been damaged."""
    await take_turns(connection, DAILY)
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


def _boards(stored: object, day: str) -> tuple[Board, ...]:
    return decoded(stored, tuple[Board, ...], f"the daily for {day}") or ()
