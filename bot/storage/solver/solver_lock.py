"""The boards that the solver lock guards, across every process. One query finds those that concern a question."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from sqlalchemy import BigInteger, Double, Text, bindparam, case, exists, literal, select, union_all

from bot.game.days import DAY_SECONDS, day_of
from bot.game.kinds.letters import rack_board
from bot.game.modes.daily import Daily
from bot.game.modes.registry import MODES
from bot.game.solver.solver_lock import Guarded, InPlay, Sight
from bot.game.state import Mode
from bot.storage.database import Database
from bot.storage.documents import read_if_sound
from bot.storage.modes.daily import MOST_BEHIND, read_boards
from bot.storage.tables import daily_puzzles, daily_results, games, regulars

_NEAR, _FAR, _UNPLAYED, _PLAYED = "near", "far", "unplayed", "played"

_user, _home = bindparam("user", type_=BigInteger), bindparam("home", type_=BigInteger)
_holds = games.c.lock_lapses_at.is_(None) | (games.c.lock_lapses_at > bindparam("now", type_=Double))
_theirs = union_all(select(_user), select(_home), select(regulars.c.home).where(regulars.c.user_id == _user))
_has_played = exists().where(
    daily_results.c.user_id == _user,
    daily_results.c.day == daily_puzzles.c.day,
    daily_results.c.language == daily_puzzles.c.language,
)


def _live(sight: str, *tests: Any) -> Any:
    return select(literal(sight), games.c.live_board, games.c.mode, games.c.setter).where(_holds, *tests)


_IN_PLAY = union_all(
    _live(_NEAR, games.c.audience.in_(_theirs), games.c.live_board.is_not(None)),
    _live(_FAR, games.c.live_tiles.in_(bindparam("keys", expanding=True))),
    select(
        case((_has_played, _PLAYED), else_=_UNPLAYED),
        daily_puzzles.c.boards,
        daily_puzzles.c.day,
        MOST_BEHIND.scalar_subquery(),
    ).where(daily_puzzles.c.day >= bindparam("yesterday", type_=Text)),
)
# A range, unlike IS NOT NULL, makes SQLite use the index.
_KEYS = select(games.c.live_tiles, games.c.mode, games.c.setter).where(games.c.live_tiles > "", _holds)


@dataclass(frozen=True)
class Concerning:
    """The boards that concern one person's question."""

    locked: list[InPlay]
    played: list[InPlay]  # the dailies that they have played, and that others may have yet to


async def concerning(database: Database, user: int, home: int, keys: Collection[str], now: float) -> Concerning:
    """Their own boards, those of the servers where they play, the daily's, and any with one of these keys."""
    values = {"user": user, "home": home, "keys": list(keys), "yesterday": day_of(now - DAY_SECONDS), "now": now}
    found = Concerning([], [])
    for sight, stored, *rest in await database.glance(_IN_PLAY, values):
        if sight in (_NEAR, _FAR):
            mode, setter = rest
            found.locked.extend(_of_a_game(stored, MODES[mode], is_near=sight == _NEAR, is_their_pack=setter == user))
            continue
        day, most_behind = rest
        boards = read_boards(stored, day) if day >= day_of(now - most_behind) else ()
        if sight == _PLAYED:
            found.played.extend(InPlay(board, Sight.NEAR, Daily) for board in boards)
        else:
            found.locked.extend(InPlay(board, Sight.TO_COME, Daily) for board in boards)
    return found


async def every_rack(database: Database, user: int, now: float) -> list[InPlay]:
    """All the letters that are on show in any server, for a question whose keys are too many to list."""
    return [
        InPlay(rack_board(key.replace(" ", "")), Sight.FAR, MODES[mode], setter == user)
        for key, mode, setter in await database.glance(_KEYS, {"now": now})
        if not key[0].isdigit()
    ]


def _of_a_game(stored: object, mode: type[Mode], *, is_near: bool, is_their_pack: bool) -> Iterator[InPlay]:
    boards = read_if_sound(stored, Guarded, "a live board") or Guarded()
    if boards.on_show:
        yield InPlay(boards.on_show, Sight.NEAR if is_near else Sight.FAR, mode, is_their_pack)
    yield from (InPlay(board, Sight.TO_COME, mode, is_their_pack) for board in boards.to_come)
