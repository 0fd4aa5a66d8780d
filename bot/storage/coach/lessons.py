"""The coach's lessons, and the games that have yet to be looked through for them."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.coach.lessons import Lesson
from bot.game.rounds import Board
from bot.game.state import Game
from bot.storage.database import upsert
from bot.storage.documents import document, read_if_sound
from bot.storage.play import games
from bot.storage.tables import appearances, lessons

GAMES_LOOKED_AT = 30


async def of_player(connection: AsyncConnection, user: int) -> list[Lesson]:
    found = await connection.scalars(select(lessons.c.state).where(lessons.c.user_id == user).order_by(lessons.c.key))
    return list(filter(None, (read_if_sound(state, Lesson, "a lesson") for state in found)))


async def new_games(connection: AsyncConnection, user: int, *, again: bool = False) -> list[Game]:
    """Those of their latest that the coach has not seen, or all `again`: oldest first, with nobody else's answers."""
    row = appearances.c
    latest = select(row.game, row.coached_at).where(row.user_id == user).order_by(row.ended_at.desc())
    found = []
    for game_id, coached_at in (await connection.execute(latest.limit(GAMES_LOOKED_AT))).all():
        with contextlib.suppress(games.Damaged):
            if (again or coached_at is None) and (stored := await games.load(connection, game_id, only=user)):
                found.append(stored[0])
    return found[::-1]


async def mark_as_seen(connection: AsyncConnection, user: int, seen: Sequence[Game], now: float) -> None:
    theirs = (appearances.c.user_id == user, appearances.c.game.in_([game.id for game in seen]))
    await connection.execute(update(appearances).where(*theirs).values(coached_at=now))


async def save(connection: AsyncConnection, user: int, before: Sequence[Lesson], after: Sequence[Lesson]) -> None:
    old = {lesson.key: lesson for lesson in before}
    changed = [lesson for lesson in after if old.pop(lesson.key, None) != lesson]
    await upsert(
        connection,
        lessons,
        [{"user_id": user, "key": each.key, "state": document(each)} for each in changed],
    )
    if old:
        await connection.execute(delete(lessons).where(lessons.c.user_id == user, lessons.c.key.in_(old)))


async def tried(connection: AsyncConnection, user: int, key: str, board: Board, now: float, *, right: bool) -> bool:
    """Whether it counted. If the same lesson was open twice, only the first to end does."""
    query = select(lessons.c.state).where(lessons.c.user_id == user, lessons.c.key == key)
    state = await connection.scalar(query.with_for_update())
    if state and (lesson := read_if_sound(state, Lesson, "a lesson")) and lesson.due_at <= now:
        await save(connection, user, [], [replace(lesson.tried(now, right=right), board=board)])
        return True
    return False
