"""The log of what officials have changed."""

import secrets
from dataclasses import asdict, replace
from typing import Any

from sqlalchemy import Select, delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.console.changes import Change, Entry
from bot.game.events import Who
from bot.game.names import name_key
from bot.storage import servers
from bot.storage.database import upsert
from bot.storage.documents import document, read_if_sound
from bot.storage.tables import change_people, changes

OFFICIAL, MEMBER = "official", "member"


async def record(connection: AsyncConnection, home: int, entry: Entry) -> str:
    """Returns its id."""
    change_id, named = secrets.token_hex(8), {OFFICIAL: entry.by, MEMBER: entry.member}
    await servers.note(connection, home)
    row = {"id": change_id, "home": home, "made_at": entry.made_at, "state": document(entry.change)}
    await connection.execute(changes.insert().values(row))
    rows = [
        {"change": change_id, "part": part, "user_id": who.id, "name": who.name} for part, who in named.items() if who
    ]
    await upsert(connection, change_people, rows)
    return change_id


async def load(connection: AsyncConnection, change_id: str) -> Entry | None:
    found = await _entries(connection, select(changes).where(changes.c.id == change_id))
    return found.get(change_id)


async def of_home(connection: AsyncConnection, home: int, span: range) -> list[Entry]:
    """The latest first."""
    query = select(changes).where(changes.c.home == home).order_by(changes.c.made_at.desc(), changes.c.id)
    return list((await _entries(connection, query.slice(span.start, span.stop))).values())


async def rename_team(connection: AsyncConnection, home: int, old: str, new: str) -> None:
    for change_id, entry in (await _entries(connection, select(changes).where(changes.c.home == home))).items():
        if name_key(entry.change.team) == name_key(old):
            state = document(replace(entry.change, team=new))
            await connection.execute(update(changes).where(changes.c.id == change_id).values(state=state))


async def naming(connection: AsyncConnection, user: int) -> list[dict[str, Any]]:
    """For their export. It has nobody else's name."""
    theirs = select(change_people.c.change).where(change_people.c.user_id == user)
    found = await _entries(connection, select(changes).where(changes.c.id.in_(theirs)))
    return [{"change": key, "made_at": each.made_at, **asdict(each.change)} for key, each in found.items()]


async def erase_those_about(connection: AsyncConnection, user: int) -> None:
    about = select(change_people.c.change).filter_by(user_id=user, part=MEMBER)
    await connection.execute(delete(changes).where(changes.c.id.in_(about)))


async def forget_those_before(connection: AsyncConnection, moment: float) -> None:
    await connection.execute(delete(changes).where(changes.c.made_at < moment))


async def _entries(connection: AsyncConnection, query: Select[Any]) -> dict[str, Entry]:
    rows = (await connection.execute(query)).all()
    named = select(change_people).where(change_people.c.change.in_(select(query.subquery().c.id)))
    people = {(row.change, row.part): Who(row.user_id, row.name) for row in await connection.execute(named)}
    return {
        row.id: Entry(change, row.made_at, people.get((row.id, OFFICIAL)), people.get((row.id, MEMBER)))
        for row in rows
        if (change := read_if_sound(row.state, Change, f"change {row.id}"))
    }
