"""What people ask of the calendar: putting a quiz on it, taking one off, its pack, and reminders."""

from dataclasses import dataclass, replace

from bot.game import events
from bot.game.events import Who
from bot.game.modes.scheduled import Scheduled
from bot.game.play.starting import Options, game_setup
from bot.game.quiz.lobby import PackSupplied
from bot.game.quiz.notices import News, notice_of
from bot.game.quiz.schedules import Repeat, Schedule, WaitingPack, check_there_is_room, find_schedule
from bot.game.quiz.when import read_when
from bot.game.rounds import Pack
from bot.game.state import Obstacle
from bot.render.kit.cards import Card
from bot.render.play.obstacles import CAUSES
from bot.render.quiz import schedules as cards
from bot.services.modes.scheduled import ScheduledQuizzes
from bot.services.play.starting import Request, check_games_are_allowed
from bot.services.runtime.live_game import LiveGame, new_id
from bot.services.runtime.live_games import LiveGames
from bot.services.solver.solver_lock import SolverLock
from bot.storage.database import Transaction, hold_mutex
from bot.storage.quiz import notices, schedules
from solvers import AgainstTheRules
from solvers.phrases import phrase


@dataclass(frozen=True)
class Booking:
    """When a host wants a quiz, and whom it is to call."""

    when: str
    repeat: Repeat = Repeat.ONCE
    role: int | None = None
    can_ping: bool = True


class Schedules:
    def __init__(self, live_games: LiveGames, scheduled: ScheduledQuizzes) -> None:
        self._live_games, self._context, self._database = live_games, live_games.context, live_games.context.database
        self._scheduled, self._lock = scheduled, SolverLock(live_games.context)

    async def schedule(self, request: Request, booking: Booking, options: Options) -> Card:
        home, now, pack = request.place.home, self._context.now(), options.pack
        host = await self._context.official(home, request.host, phrase("only an official can schedule a quiz"))
        house = await self._context.house_rules(home)
        check_games_are_allowed(request, house)
        if not self._context.coverage.is_in(home):
            raise AgainstTheRules(CAUSES[Obstacle.NO_BOT])
        repeats = booking.repeat is not Repeat.ONCE
        when = read_when(booking.when, house.zone, now, repeats=repeats)
        # To refuse now what would be refused on the night. One that repeats needs its format once the pack is played.
        title = game_setup(replace(options, pack=None) if repeats else options, host, request.place, house, "").title
        schedule = Schedule(
            new_id(),
            request.place,
            when,
            house.zone,
            repeat=booking.repeat,
            title=title,
            role=booking.role,
            format=options.format,
            seconds=options.seconds,
            teams=options.mode.standing_teams,
        )
        if pack:
            await self._lock.check_before_playing(host.id, home, pack)
        async with self._database.write() as connection:
            await hold_mutex(connection, home)
            check_there_is_room(schedule, await schedules.of_home(connection, home))
            await schedules.create(connection, schedule, host)
            if pack:
                await schedules.attach_pack(connection, schedule.id, WaitingPack(host, pack))
            await notices.owe(connection, notice_of(News.COMING, schedule, now))
        self._scheduled.hurry()
        return cards.scheduled_receipt(schedule, pack, can_ping=booking.can_ping)

    async def show(self, home: int) -> Card:
        async with self._database.read() as connection:
            all_of_them = await schedules.of_home(connection, home)
            setters = await schedules.pack_setters(connection, home)
        on_now = [each.id for each in all_of_them if await self._being_played(each)]
        return cards.calendar_card(all_of_them, setters, on_now)

    async def cancel(self, home: int, who: Who, which: str) -> Card:
        """A lobby that is open closes. A quiz that has started is played out."""
        who = await self._context.official(home, who, phrase("only an official can cancel a quiz"))
        found = find_schedule(await self.of_home(home), which, self._context.catalogue)
        async with self._database.write() as connection:
            schedule = await _held(connection, home, found.id)
            had_a_pack = await schedules.waiting_pack(connection, schedule.id) is not None
            await schedules.remove(connection, schedule.id, home)
        live = await self._being_played(schedule)
        if live and live.game.in_lobby:
            await live.submit(events.Controlled(who, events.Control.STOP))
        cancelled = cards.cancelled_card(schedule, who.name, had_a_pack=had_a_pack)
        if live and not live.game.over:
            return Card(cancelled, phrase("The game that is under way carries on; /game stop ends it."))
        return cancelled

    async def attach(self, home: int, who: Who, which: str, pack: Pack) -> Card:
        """For its next start, which is tonight's while the lobby is open. It wakes one that is resting."""
        who = await self._context.official(home, who, phrase("only an official can attach a pack"))
        found = find_schedule(await self.of_home(home), which, self._context.catalogue)
        await self._lock.check_before_playing(who.id, home, pack)
        if (live := await self._being_played(found)) and live.game.in_lobby:
            replaced = live.game.setup.setter is not None
            await live.submit(PackSupplied(who, pack))
            return cards.attached_receipt(found, pack, Scheduled.of(live.game).starts_at, replaced=replaced)
        async with self._database.write() as connection:
            schedule = await self._awake(connection, await _held(connection, home, found.id))
            if schedule.is_spent:
                raise AgainstTheRules(phrase("that quiz has started, and it has no later night"))
            replaced = await schedules.waiting_pack(connection, schedule.id) is not None
            await schedules.attach_pack(connection, schedule.id, WaitingPack(who, pack))
        self._scheduled.hurry()
        return cards.attached_receipt(schedule, pack, schedule.starts_at, replaced=replaced)

    async def wake(self, home: int, who: Who, schedule_id: str) -> Card:
        await self._context.official(home, who, phrase("only an official can wake a quiz"))
        async with self._database.write() as connection:
            schedule = await self._awake(connection, await _held(connection, home, schedule_id))
        self._scheduled.hurry()
        return Card(phrase("✅ {quiz} is awake.", quiz=schedule.name))

    async def remind(self, home: int, who: Who, schedule_id: str, *, wanted: bool) -> Card:
        async with self._database.write() as connection:
            schedule = await _held(connection, home, schedule_id)
            if not wanted:
                await schedules.remove_person(connection, schedule_id, schedules.REMINDED, who.id)
            elif schedule.is_spent:
                raise AgainstTheRules(phrase("that quiz is on now, so come and play"))
            else:
                await schedules.add_person(connection, schedule_id, schedules.REMINDED, who)
        return cards.reminder_receipt(schedule, wanted=wanted)

    async def of_home(self, home: int) -> list[Schedule]:
        async with self._database.read() as connection:
            return await schedules.of_home(connection, home)

    async def _awake(self, connection: Transaction, schedule: Schedule) -> Schedule:
        if schedule.is_resting:
            schedule = schedule.woken(self._context.now())
            await schedules.save(connection, schedule)
            await notices.owe(connection, notice_of(News.COMING, schedule, self._context.now()))
        return schedule

    async def _being_played(self, schedule: Schedule) -> LiveGame | None:
        live = await self._live_games.in_channel(schedule.place.channel) if schedule.latest_game else None
        return live if live and live.game.id == schedule.latest_game else None


async def _held(connection: Transaction, home: int, schedule_id: str) -> Schedule:
    schedule = await schedules.held(connection, schedule_id)
    if schedule is None or schedule.missed_at or schedule.place.home != home:
        raise AgainstTheRules(phrase("that quiz is no longer on the calendar; /quiz list has those that are"))
    return schedule
