"""Who is barred from playing in each server."""

import secrets
from dataclasses import replace
from typing import Any

from sqlalchemy import delete, select, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.console.suspensions import Suspension
from bot.game.events import Who
from bot.game.records.erasure import keyed_hash
from bot.storage import servers
from bot.storage.database import upsert
from bot.storage.tables import suspended, suspensions


async def of_home(connection: AsyncConnection, home: int) -> list[Suspension]:
    """With any that have run out."""
    is_theirs = (suspended.c.home == home) & (suspended.c.mark == suspensions.c.mark)
    query = select(suspensions, suspended.c.user_id, suspended.c.name).outerjoin(suspended, is_theirs)
    rows = await connection.execute(query.where(suspensions.c.home == home).order_by("name", suspensions.c.mark))
    return [
        Suspension(row.key, row.mark, row.until, Who(row.user_id, row.name) if row.user_id else None) for row in rows
    ]


async def without_names(connection: AsyncConnection, home: int) -> list[Suspension]:
    """To be kept in memory, where an erasure does not reach."""
    return [replace(each, member=None) for each in await of_home(connection, home)]


async def suspend(connection: AsyncConnection, home: int, member: Who, until: float | None) -> None:
    key = await connection.scalar(select(suspensions.c.key).filter_by(home=home).limit(1)) or secrets.token_hex(16)
    theirs = {"home": home, "mark": keyed_hash(key, member.id)}
    await servers.note(connection, home)
    await upsert(connection, suspensions, [theirs | {"key": key, "until": until}])
    await upsert(connection, suspended, [theirs | {"user_id": member.id, "name": member.name}])


async def lift(connection: AsyncConnection, home: int, mark: str) -> None:
    for table in (suspended, suspensions):
        await connection.execute(delete(table).filter_by(home=home, mark=mark))


async def forget_those_that_have_run_out(connection: AsyncConnection, now: float) -> None:
    over = select(suspensions.c.home, suspensions.c.mark).where(suspensions.c.until < now)
    await connection.execute(delete(suspended).where(tuple_(suspended.c.home, suspended.c.mark).in_(over)))
    await connection.execute(delete(suspensions).where(suspensions.c.until < now))


async def of_user(connection: AsyncConnection, user: int) -> list[dict[str, Any]]:
    """For their export. They are found by their hash, so even after an erasure."""
    rows = await connection.execute(select(suspensions))
    return [{"home": row.home, "until": row.until} for row in rows if row.mark == keyed_hash(row.key, user)]
