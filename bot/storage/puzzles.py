"""The puzzles that are in play across every process: the day's, and those of live rounds."""

import msgspec
from sqlalchemy import BigInteger, Text, bindparam, exists, null, select, union_all
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.rounds import Board
from bot.game.state import Mode
from bot.storage.database import insert_if_absent
from bot.storage.tables import daily_puzzles, daily_results, games, people

_user, _day = bindparam("user", type_=BigInteger), bindparam("day", type_=Text)
_is_in_it = exists().where(people.c.game == games.c.id, people.c.user_id == _user)
_is_open_to_them = (games.c.home == bindparam("home")) | (games.c.live_tiles == bindparam("tiles"))
_has_played = exists().where(daily_results.c.user_id == _user, daily_results.c.day == _day)
_LOCKED = union_all(
    select(games.c.live_board, games.c.mode).where(
        games.c.live_tiles > "",  # a range, which unlike IS NOT NULL makes SQLite use the index
        _is_in_it | ((games.c.mode != Mode.DAILY.value) & _is_open_to_them),
    ),
    select(daily_puzzles.c.boards, null()).where(daily_puzzles.c.day == _day, ~_has_played),
)


async def locked_for(
    connection: AsyncConnection, user: int, home: int, tiles: str, day: str
) -> list[tuple[Board, Mode]]:
    """Live boards in their home, in their games or with these very tiles; and the daily, until they have played."""
    found = await connection.execute(_LOCKED, {"user": user, "home": home, "tiles": tiles, "day": day})
    return [
        (msgspec.convert(board, Board), Mode(mode or Mode.DAILY))
        for boards, mode in found
        for board in ([boards] if mode else boards)
    ]


async def daily_boards(connection: AsyncConnection, day: str) -> tuple[Board, ...]:
    stored = await connection.scalar(select(daily_puzzles.c.boards).where(daily_puzzles.c.day == day))
    return msgspec.convert(stored or (), tuple[Board, ...])


async def offer_daily(connection: AsyncConnection, day: str, boards: tuple[Board, ...]) -> tuple[Board, ...]:
    """The first offer for a day stands, whichever process makes it."""
    await insert_if_absent(connection, daily_puzzles, {"day": day, "boards": msgspec.to_builtins(boards)})
    return await daily_boards(connection, day)
