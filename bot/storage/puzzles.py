"""The puzzles that are in play across every process: the day's, and those of live rounds."""

import secrets

import msgspec
from sqlalchemy import BigInteger, Double, Text, and_, bindparam, case, delete, exists, null, select, union_all
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.forgetting import keyed_hash
from bot.game.lock import InPlay
from bot.game.modes import PRIVATE_MODES
from bot.game.results import day_of
from bot.game.rounds import Board
from bot.game.state import Mode
from bot.storage.database import Database, take_turns, upsert
from bot.storage.decoding import decoded
from bot.storage.tables import daily_puzzles, daily_results, games, people, spent_dailies

DAILY = 4  # a key for take_turns
DAYS_WITHOUT_A_REPEAT = 3000

_user, _day = bindparam("user", type_=BigInteger), bindparam("day", type_=Text)
_is_in_it = exists().where(people.c.game == games.c.id, people.c.user_id == _user)
_is_near = _is_in_it | (games.c.home == bindparam("home"))
_has_played = exists().where(daily_results.c.user_id == _user, daily_results.c.day == _day)
_IN_PLAY = union_all(
    select(case((_is_near, games.c.live_board)), games.c.live_tiles, games.c.mode, games.c.setter).where(
        games.c.live_tiles > "",  # a range, which unlike IS NOT NULL makes SQLite use the index
        games.c.lock_lapses_at.is_(None) | (games.c.lock_lapses_at > bindparam("now", type_=Double)),
        and_(*(games.c.mode != mode for mode in PRIVATE_MODES)) | _is_in_it,
    ),
    select(daily_puzzles.c.boards, null(), null(), null()).where(daily_puzzles.c.day == _day, ~_has_played),
)


async def in_play(database: Database, user: int, home: int, now: float) -> list[InPlay]:
    """Every live board but other people's dailies; and the day's daily, until they have played it."""
    day, found = day_of(now), []
    rows = await database.glance(_IN_PLAY, {"user": user, "home": home, "day": day, "now": now})
    for near, tiles, mode, setter in rows:
        if tiles:
            board = None if near is None else decoded(near, Board, "a live board")
            found.append(InPlay(tiles.split(), Mode(mode), board, is_their_pack=setter == user))
        else:
            found += [InPlay(board.tiles, Mode.DAILY, board) for board in _boards(near, day)]
    return found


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
    that_day = spent_dailies.c.day == day
    keys = await connection.scalars(select(spent_dailies.c.key).where(that_day).distinct())
    theirs = spent_dailies.c.mark.in_([keyed_hash(key, user) for key in keys])
    return bool(await connection.scalar(select(exists().where(that_day, theirs))))


async def forget_spent_dailies(connection: AsyncConnection, today: str) -> None:
    await connection.execute(delete(spent_dailies).where(spent_dailies.c.day < today))


def _boards(stored: object, day: str) -> tuple[Board, ...]:
    return decoded(stored, tuple[Board, ...], f"the daily for {day}") or ()
