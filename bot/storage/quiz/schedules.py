"""Quizzes on the calendar, with their hosts, their reminders and the packs that wait for them."""

from dataclasses import replace

from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.console.changes import Change, Deed, Entry
from bot.game.events import Who
from bot.game.quiz.schedules import Schedule, WaitingPack, packs_by_night
from bot.game.rounds import Pack
from bot.game.state import COMPUTER
from bot.storage import servers
from bot.storage.console import changes
from bot.storage.database import upsert
from bot.storage.documents import document, read_if_sound
from bot.storage.quiz import notices
from bot.storage.tables import schedule_people, schedules, waiting_packs

HOST, REMINDED = "host", "reminded"
_ERASED_HOST = Who(COMPUTER - 1, "")


async def of_home(connection: AsyncConnection, home: int, *, with_missed: bool = False) -> list[Schedule]:
    """The soonest first, then those that are resting, and then any that were missed, the latest first."""
    rows = await connection.execute(select(schedules).where(schedules.c.home == home))
    found = filter(None, (read_if_sound(row.state, Schedule, f"schedule {row.id}") for row in rows))
    return sorted(
        (each for each in found if with_missed or not each.missed_at),
        key=lambda each: (bool(each.missed_at), -each.missed_at, each.is_resting, each.starts_at, each.id),
    )


async def in_channel(connection: AsyncConnection, channel: int) -> list[tuple[str, int]]:
    query = select(schedules.c.id, schedules.c.home).where(schedules.c.channel == channel)
    return [(row.id, row.home) for row in await connection.execute(query)]


async def due(connection: AsyncConnection, before: float) -> list[tuple[str, int, float]]:
    """Each one's id, home and time, the soonest first. It reads only those, however many there are to come."""
    row = schedules.c
    query = select(row.id, row.home, row.due_at).where(row.due_at <= before, servers.has_the_bot(schedules))
    return [(each.id, each.home, each.due_at) for each in await connection.execute(query.order_by(row.due_at))]


async def load(connection: AsyncConnection, schedule_id: str, *, hold: bool = False) -> Schedule | None:
    query = select(schedules.c.state).where(schedules.c.id == schedule_id)
    state = await connection.scalar(query.with_for_update() if hold else query)
    return read_if_sound(state, Schedule, f"schedule {schedule_id}") if state else None


async def held(connection: AsyncConnection, schedule_id: str) -> Schedule | None:
    """Nobody else can change it until the transaction ends. One that is damaged is never due again."""
    schedule = await load(connection, schedule_id, hold=True)
    if schedule is None:
        await connection.execute(update(schedules).where(schedules.c.id == schedule_id).values(due_at=None))
    return schedule


async def create(connection: AsyncConnection, schedule: Schedule, host: Who) -> None:
    await servers.note(connection, schedule.place.home)
    await save(connection, schedule)
    await add_person(connection, schedule.id, HOST, host)


async def save(connection: AsyncConnection, schedule: Schedule) -> None:
    where = {"id": schedule.id, "home": schedule.place.home, "channel": schedule.place.channel}
    await upsert(connection, schedules, [where | {"due_at": schedule.due_at, "state": document(schedule)}])


async def remove(connection: AsyncConnection, schedule_id: str, home: int) -> None:
    await call_off(connection, schedule_id, home)
    await notices.forget_announcement(connection, schedule_id)


async def lose_with_its_channel(connection: AsyncConnection, schedule_id: str, home: int, now: float) -> None:
    """There is nowhere to say so but the log."""
    if schedule := await held(connection, schedule_id):
        await changes.record(connection, home, Entry(Change(Deed.QUIZ_LOST_ITS_CHANNEL, schedule.title), now, None))
    await remove(connection, schedule_id, home)


async def call_off(connection: AsyncConnection, schedule_id: str, home: int) -> None:
    """Its announcement is remembered until it has been corrected."""
    await connection.execute(delete(schedules).where(schedules.c.id == schedule_id))
    await notices.withdraw(connection, home, schedule_id)


async def add_person(connection: AsyncConnection, schedule_id: str, part: str, who: Who) -> None:
    row = {"schedule": schedule_id, "part": part, "user_id": who.id, "name": who.name}
    await upsert(connection, schedule_people, [row])


async def remove_person(connection: AsyncConnection, schedule_id: str, part: str, user: int) -> None:
    row = schedule_people.c
    theirs = (row.schedule == schedule_id, row.part == part, row.user_id == user)
    await connection.execute(delete(schedule_people).where(*theirs))


async def people(connection: AsyncConnection, schedule_id: str, part: str) -> list[Who]:
    row = schedule_people.c
    query = select(row.user_id, row.name).where(row.schedule == schedule_id, row.part == part).order_by(row.user_id)
    return [Who(*each) for each in await connection.execute(query)]


async def host_of(connection: AsyncConnection, schedule_id: str) -> Who:
    return next(iter(await people(connection, schedule_id, HOST)), _ERASED_HOST)


async def attach_pack(connection: AsyncConnection, schedule_id: str, waiting: WaitingPack) -> None:
    await upsert(connection, waiting_packs, [_pack_row(schedule_id, waiting)])


async def packs(connection: AsyncConnection, schedule: Schedule) -> dict[int, WaitingPack]:
    """By the night that will play each."""
    rows = await connection.execute(select(waiting_packs).where(waiting_packs.c.schedule == schedule.id))
    waiting = (
        WaitingPack(Who(row.user_id, row.name), pack, row.night)
        for row in rows
        if (pack := read_if_sound(row.pack, Pack, f"a pack of schedule {schedule.id}"))
    )
    return packs_by_night(schedule, waiting)


async def take_pack(connection: AsyncConnection, schedule: Schedule, night: int) -> WaitingPack | None:
    """That night's, which then waits no more."""
    if waiting := (await packs(connection, schedule)).get(night):
        await remove_pack(connection, schedule.id, waiting)
    return waiting


async def remove_pack(connection: AsyncConnection, schedule_id: str, waiting: WaitingPack) -> None:
    await connection.execute(delete(waiting_packs).filter_by(schedule=schedule_id, night=waiting.night))


async def change_season(connection: AsyncConnection, home: int, old: str, new: str) -> list[Schedule]:
    """Returns those that counted for the old one."""
    changed = []
    for found in await of_home(connection, home, with_missed=True):
        if (schedule := await held(connection, found.id)) and schedule.season == old:
            await save(connection, replace(schedule, season=new))
            changed.append(schedule)
    return changed


def _pack_row(schedule_id: str, waiting: WaitingPack) -> dict[str, object]:
    setter = {"user_id": waiting.setter.id, "name": waiting.setter.name}
    return {
        "schedule": schedule_id,
        "night": waiting.night,
        **setter,
        "pack": document(replace(waiting.pack, warnings=())),
    }
