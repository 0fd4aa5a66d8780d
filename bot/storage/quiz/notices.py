"""The messages that are owed outside any game. Each id is its message's nonce."""

import secrets

from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.quiz.notices import Notice
from bot.game.state import Display
from bot.storage import servers
from bot.storage.database import upsert
from bot.storage.documents import document, read_if_sound
from bot.storage.tables import announcements, notices


async def owe(connection: AsyncConnection, notice: Notice) -> None:
    """It takes the place of any that is still owed on the same subject."""
    await withdraw(connection, notice.home, notice.subject)
    row = {"id": secrets.token_hex(8), "home": notice.home, "schedule": notice.subject, "due_at": notice.due_at}
    await connection.execute(notices.insert().values(**row, state=document(notice)))


async def withdraw(connection: AsyncConnection, home: int, schedule: str | None) -> None:
    """The one on that subject, or with none, the daily's."""
    await connection.execute(delete(notices).where(notices.c.home == home, notices.c.schedule == schedule))


async def due(connection: AsyncConnection, now: float) -> list[tuple[str, int]]:
    """Each one's id and home, the oldest first."""
    query = select(notices.c.id, notices.c.home).where(notices.c.due_at <= now, servers.has_the_bot(notices))
    return [(row.id, row.home) for row in await connection.execute(query.order_by(notices.c.due_at))]


async def load(connection: AsyncConnection, notice_id: str) -> Notice | None:
    state = await connection.scalar(select(notices.c.state).where(notices.c.id == notice_id))
    return read_if_sound(state, Notice, f"notice {notice_id}") if state else None


async def beginning_with(connection: AsyncConnection, home: int, subject: str) -> list[Notice]:
    query = select(notices).where(notices.c.home == home, notices.c.schedule.startswith(subject))
    found = (read_if_sound(row.state, Notice, f"notice {row.id}") for row in await connection.execute(query))
    return list(filter(None, found))


async def put_off(connection: AsyncConnection, notice_id: str, notice: Notice) -> None:
    this = update(notices).where(notices.c.id == notice_id)
    await connection.execute(this.values(due_at=notice.due_at, state=document(notice)))


async def strike_off(connection: AsyncConnection, notice_id: str) -> bool:
    """False if it has been withdrawn meanwhile."""
    return bool((await connection.execute(delete(notices).where(notices.c.id == notice_id))).rowcount)


async def note_announcement(connection: AsyncConnection, about: str, home: int, channel: int, display: Display) -> None:
    row = {"about": about, "home": home, "channel": channel, "display": document(display)}
    await upsert(connection, announcements, [row])


async def announcement(connection: AsyncConnection, about: str) -> tuple[int, Display] | None:
    """Its channel and its message."""
    row = (await connection.execute(select(announcements).where(announcements.c.about == about))).first()
    display = read_if_sound(row.display, Display, f"the announcement of {about}") if row else None
    return (row.channel, display) if row and display else None


async def forget_announcement(connection: AsyncConnection, about: str) -> None:
    await connection.execute(delete(announcements).where(announcements.c.about == about))


async def forget_announcements_in(connection: AsyncConnection, channel: int) -> None:
    await connection.execute(delete(announcements).filter_by(channel=channel))
