"""What an official does to a quiz that is on the calendar. Its reminders and its packs come through all of it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.game.console.changes import Change, Deed
from bot.game.days import moment_of
from bot.game.names import read_name
from bot.game.play.formats import read_format
from bot.game.quiz import changing_plans as rules
from bot.game.quiz.lobby import PackSupplied, Retitled
from bot.game.quiz.notices import News, notice_of
from bot.game.quiz.schedules import Repeat, Schedule, WaitingPack, check_there_is_room
from bot.game.quiz.seasons import season_named
from bot.game.quiz.when import read_when
from bot.game.rounds import Pack
from bot.render.kit.cards import Card
from bot.render.quiz import schedules as cards
from bot.services.console.desks import Changing, Desk, Desks
from bot.services.context import Context
from bot.services.modes.scheduled import ScheduledQuizzes
from bot.services.quiz.schedules import Schedules, held
from bot.services.solver.solver_lock import SolverLock
from bot.storage.play import lobbies
from bot.storage.quiz import notices, schedules, seasons
from solvers import AgainstTheRules
from solvers.languages import Language
from solvers.phrases import phrase


@dataclass(frozen=True)
class Edit:
    """As it was typed or chosen."""

    when: str
    title: str
    repeat: Repeat
    teams: bool
    season: str  # as a schedule has it


class ChangingPlans:
    def __init__(self, context: Context, desks: Desks, calendar: Schedules, scheduled: ScheduledQuizzes) -> None:
        self._scheduled = scheduled
        self._context, self._desks, self._calendar, self._lock = context, desks, calendar, SolverLock(context)

    async def edit(self, desk: Desk, schedule_id: str, edit: Edit) -> Card:
        zone = (await self._context.house_rules(desk.home)).zone
        title = read_name(edit.title, phrase("a title"), desk.language) if edit.title.strip() else ""
        async with self._desks.changing(desk) as changing:
            old = await _awake(changing, schedule_id)
            new = replace(old, title=title, teams=edit.teams)
            if edit.season != old.season:
                all_seasons = await seasons.of_home(changing.connection, desk.home)
                new = replace(new, season=edit.season and season_named(all_seasons, edit.season))
            if new != old:
                await changing.record(Change(Deed.QUIZ_EDITED, title))
            if (edit.when.strip(), edit.repeat) != (rules.usual_time_as_typed(old, zone), old.repeat):
                new = await _rescheduled(changing, new, edit, zone, desk.language)
                await changing.record(Change(Deed.QUIZ_RESCHEDULED, title, to=new.starts_at), tell=new.place.channel)
            await _save(changing, new)
        if (live := await self._calendar.being_played(new)) and (new.title, new.season) != (old.title, old.season):
            await live.submit(Retitled(new.title, new.season if new.season != old.season else None))
        has_lost_one = rules.count_changed_nights(new) < rules.count_changed_nights(old)
        lost = phrase("⚠️ A night that was moved or skipped is now as usual, or is no longer one of its nights.")
        return Card(changing.done, lost if has_lost_one else None)

    async def set_options(
        self, desk: Desk, schedule_id: str, role: int | None, format_: str | None, seconds: int | None
    ) -> Card:
        if format_:
            read_format(format_)
        async with self._desks.changing(desk) as changing:
            old = await held(changing.connection, desk.home, schedule_id)
            if (new := replace(old, role=role, format=format_, seconds=seconds)) != old:
                await schedules.save(changing.connection, new)
                await changing.record(Change(Deed.QUIZ_EDITED, new.title))
        return changing.done

    async def move(self, desk: Desk, schedule_id: str, at: int, when: str) -> Card:
        night = await self._number_of(desk, schedule_id, at)
        zone = (await self._context.house_rules(desk.home)).zone
        start = moment_of(read_when(when, zone, self._context.now(), language=desk.language), zone)
        return await self._change_a_night(
            desk, schedule_id, night, Deed.NIGHT_MOVED, lambda old: rules.with_night_moved(old, night, start)
        )

    async def skip(self, desk: Desk, schedule_id: str, at: int) -> Card:
        night = await self._number_of(desk, schedule_id, at)
        return await self._change_a_night(
            desk, schedule_id, night, Deed.NIGHT_SKIPPED, lambda old: rules.with_night_skipped(old, night)
        )

    async def put_back(self, desk: Desk, schedule_id: str, at: int) -> Card:
        night, now = await self._number_of(desk, schedule_id, at), self._context.now()
        return await self._change_a_night(
            desk, schedule_id, night, Deed.NIGHT_UNSKIPPED, lambda old: rules.with_night_put_back(old, night, now)
        )

    async def attach(self, desk: Desk, schedule_id: str, at: int, pack: Pack, *, may_replace: bool) -> Card:
        """A pack that is there already goes only if they knew of it."""
        await self._lock.check_before_playing(desk.who.id, desk.home, pack)
        coming = (await self._calendar.plans(desk.home, schedule_id)).night_at(at)
        night = coming.number
        if coming.is_skipped:
            raise AgainstTheRules(phrase("that night has just been skipped, so choose another"))
        if coming.pack and not may_replace:
            raise AgainstTheRules(phrase("that night has just been given a pack, so choose again"))
        if lobby := await self._calendar.lobby_of(desk.home, schedule_id, night):
            await lobby.submit(PackSupplied(desk.who, pack))
        async with self._desks.changing(desk) as changing:
            schedule = await _awake(changing, schedule_id)
            if not lobby:
                rules.check_it_is_to_come(schedule, night)
                await schedules.take_pack(changing.connection, schedule, night)
                await schedules.attach_pack(changing.connection, schedule_id, WaitingPack(desk.who, pack, night))
            await changing.record(Change(Deed.PACK_ATTACHED, schedule.title, when=coming.starts_at))
        return Card(changing.done, cards.attached_receipt(pack, replaced=coming.pack is not None))

    async def remove_pack(self, desk: Desk, schedule_id: str, at: int) -> Card:
        night = await self._number_of(desk, schedule_id, at)
        async with self._desks.changing(desk) as changing:
            schedule = await _awake(changing, schedule_id)
            rules.check_it_is_to_come(schedule, night)
            if await schedules.take_pack(changing.connection, schedule, night):
                await changing.record(Change(Deed.PACK_REMOVED, schedule.title, when=schedule.start_of(night)))
        return changing.done

    async def wake(self, desk: Desk, schedule_id: str) -> Card:
        async with self._desks.changing(desk) as changing:
            schedule = await _awake(changing, schedule_id)
        return Card(phrase("✅ {quiz} is awake.", quiz=schedule.name))

    async def cancel(self, desk: Desk, schedule_id: str) -> Card:
        """A lobby that is open closes. A quiz that has started is played out."""
        async with self._scheduled.mutex:
            live = await self._calendar.being_played((await self._calendar.plans(desk.home, schedule_id)).schedule)
            async with self._desks.changing(desk) as changing:
                lobby = await lobbies.held(changing.connection, live.game.id) if live else None
                schedule = await held(changing.connection, desk.home, schedule_id)
                await schedules.call_off(changing.connection, schedule_id, desk.home)
                if lobby:
                    await lobbies.close(changing.connection, lobby, changing.now)
                await notices.owe(changing.connection, notice_of(News.CORRECTION, schedule, changing.now))
                await changing.record(Change(Deed.QUIZ_CANCELLED, schedule.title), tell=schedule.place.channel)
        carries_on = phrase("The game that is under way carries on; /game stop ends it.")
        return Card(changing.done, carries_on if live and not (lobby or live.game.over) else None)

    async def _number_of(self, desk: Desk, schedule_id: str, at: int) -> int:
        return (await self._calendar.plans(desk.home, schedule_id)).night_at(at).number

    async def _change_a_night(
        self, desk: Desk, schedule_id: str, night: int, deed: Deed, change: Callable[[Schedule], Schedule]
    ) -> Card:
        """If its lobby is open, that closes, which gives its pack back."""
        async with self._scheduled.mutex:
            live = await self._calendar.lobby_of(desk.home, schedule_id, night)
            async with self._desks.changing(desk) as changing:
                lobby = await lobbies.held(changing.connection, live.game.id) if live else None
                old = await _awake(changing, schedule_id)
                if lobby:
                    old = rules.with_night_to_play_again(old, night)
                if (new := change(old)) == old:
                    return changing.done
                await _save(changing, new)
                if lobby:
                    await lobbies.close(changing.connection, lobby, changing.now)
                made = Change(deed, new.title, when=old.start_of(night), to=new.start_of(night))
                await changing.record(made, tell=new.place.channel)
        return changing.done


async def _awake(changing: Changing, schedule_id: str) -> Schedule:
    schedule = await held(changing.connection, changing.desk.home, schedule_id)
    if schedule.is_resting:
        schedule = schedule.woken(changing.now)
        await schedules.save(changing.connection, schedule)
        await notices.owe(changing.connection, notice_of(News.COMING, schedule, changing.now))
        await changing.record(Change(Deed.QUIZ_WOKEN, schedule.title))
    return schedule


async def _rescheduled(changing: Changing, old: Schedule, edit: Edit, zone: str, language: Language) -> Schedule:
    if old.is_spent:
        raise AgainstTheRules(phrase("its one night has come. While its lobby is open, Move can change its time"))
    when = read_when(edit.when, zone, changing.now, repeats=edit.repeat is not Repeat.ONCE, language=language)
    new = rules.rescheduled(old, when, zone, edit.repeat)
    if new.repeat is Repeat.ONCE and (await schedules.packs(changing.connection, new)).keys() - {new.night}:
        raise AgainstTheRules(phrase("its later nights have packs, which would never be played; remove those first"))
    return new


async def _save(changing: Changing, schedule: Schedule) -> None:
    """Its announcement is corrected."""
    others = [
        each for each in await schedules.of_home(changing.connection, changing.desk.home) if each.id != schedule.id
    ]
    check_there_is_room(schedule, others)
    await schedules.save(changing.connection, schedule)
    await notices.owe(changing.connection, notice_of(News.CORRECTION, schedule, changing.now))
