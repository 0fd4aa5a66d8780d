"""Putting a quiz on the calendar, reading the calendar, and reminders. Changes to it are in `changing_plans.py`."""

from dataclasses import dataclass, replace

from bot.game.console.changes import Change, Deed
from bot.game.events import Who
from bot.game.modes.scheduled import Scheduled
from bot.game.play.starting import Options, game_setup
from bot.game.quiz.changing_plans import ComingNight, Plans, coming_nights
from bot.game.quiz.notices import News, notice_of
from bot.game.quiz.schedules import Repeat, Schedule, WaitingPack, check_there_is_room, rounds_not_shown
from bot.game.quiz.seasons import season_named
from bot.game.quiz.when import read_when
from bot.game.state import Game, Obstacle
from bot.render.kit.cards import Card
from bot.render.play.obstacles import CAUSES
from bot.render.quiz import schedules as cards
from bot.services.console.desks import Desk, Desks
from bot.services.play.starting import Request, check_games_are_allowed
from bot.services.runtime.live_game import LiveGame, new_id
from bot.services.runtime.live_games import LiveGames
from bot.services.solver.solver_lock import SolverLock
from bot.storage.database import Transaction
from bot.storage.quiz import notices, schedules, seasons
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
    def __init__(self, live_games: LiveGames, desks: Desks) -> None:
        self._live_games, self._context, self._database = live_games, live_games.context, live_games.context.database
        self._desks, self._lock = desks, SolverLock(live_games.context)

    async def schedule(self, request: Request, booking: Booking, options: Options) -> Card:
        home, now, pack = request.place.home, self._context.now(), options.pack
        host = await self._context.official(home, request.host, phrase("only an official can schedule a quiz"))
        house = await self._context.house_rules(home)
        check_games_are_allowed(request, house)
        if not self._context.coverage.is_in(home):
            raise AgainstTheRules(CAUSES[Obstacle.NO_BOT])
        repeats = booking.repeat is not Repeat.ONCE
        when = read_when(booking.when, house.zone, now, repeats=repeats, language=house.language)
        # To refuse now what would be refused on the night. One that repeats needs its format once the pack is played.
        title = game_setup(replace(options, pack=None) if repeats else options, host, request.place, house, "").title
        if pack:
            await self._lock.check_before_playing(host.id, home, pack)
        async with self._desks.changing(Desk(home, host, language=house.language)) as changing:
            connection, all_seasons = changing.connection, await seasons.of_home(changing.connection, home)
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
                season=season_named(all_seasons, options.season),
            )
            check_there_is_room(schedule, await schedules.of_home(connection, home))
            await schedules.create(connection, schedule, host)
            if pack:
                await schedules.attach_pack(connection, schedule.id, WaitingPack(host, pack, schedule.night))
            await notices.owe(connection, notice_of(News.COMING, schedule, now))
            await changing.record(Change(Deed.QUIZ_SCHEDULED, title, when=schedule.starts_at))
        return cards.scheduled_receipt(schedule, pack, all_seasons, can_ping=booking.can_ping)

    async def show(self, home: int) -> Card:
        all_plans = [await self.plans(home, each.id) for each in await self.of_home(home)]
        return cards.calendar_card(all_plans)

    async def plans(self, home: int, schedule_id: str) -> Plans:
        """One that is resting has the nights that it would have if it were woken."""
        now = self._context.now()
        async with self._database.read() as connection:
            schedule = on_the_calendar(await schedules.load(connection, schedule_id), home)
            if schedule.is_resting:
                schedule = schedule.next_after(now)
            nights = coming_nights(schedule, await schedules.packs(connection, schedule), now)
            reminded = len(await schedules.people(connection, schedule_id, schedules.REMINDED))
        live = await self.being_played(schedule)
        if live and live.game.in_lobby:
            nights.insert(0, _tonight(live.game))
        return Plans(schedule, nights, live is not None, reminded)

    async def remind(self, home: int, who: Who, schedule_id: str, *, wanted: bool) -> Card:
        async with self._database.write() as connection:
            schedule = await held(connection, home, schedule_id)
            if not wanted:
                await schedules.remove_person(connection, schedule_id, schedules.REMINDED, who.id)
            elif schedule.missed_at:
                raise AgainstTheRules(phrase("that quiz was missed, and has no new time yet"))
            elif schedule.is_spent:
                raise AgainstTheRules(phrase("that quiz is on now, so come and play"))
            else:
                await schedules.add_person(connection, schedule_id, schedules.REMINDED, who)
        return cards.reminder_receipt(schedule, wanted=wanted)

    async def of_home(self, home: int, *, with_missed: bool = False) -> list[Schedule]:
        async with self._database.read() as connection:
            return await schedules.of_home(connection, home, with_missed=with_missed)

    async def being_played(self, schedule: Schedule) -> LiveGame | None:
        live = await self._live_games.in_channel(schedule.place.channel) if schedule.latest_game else None
        return live if live and live.game.id == schedule.latest_game else None

    async def lobby_of(self, home: int, schedule_id: str, night: int) -> LiveGame | None:
        """If that night's is open."""
        async with self._database.read() as connection:
            schedule = on_the_calendar(await schedules.load(connection, schedule_id), home)
        live = await self.being_played(schedule)
        return live if live and live.game.in_lobby and Scheduled.of(live.game).night == night else None


async def held(connection: Transaction, home: int, schedule_id: str) -> Schedule:
    return on_the_calendar(await schedules.held(connection, schedule_id), home)


def on_the_calendar(schedule: Schedule | None, home: int) -> Schedule:
    if schedule is None or schedule.place.home != home:
        raise AgainstTheRules(phrase("that quiz is no longer on the calendar; /quiz list has those that are"))
    return schedule


def _tonight(lobby: Game) -> ComingNight:
    mode, setter = Scheduled.of(lobby), lobby.setup.setter
    pack = WaitingPack(Who(setter, lobby.people[setter].name), rounds_not_shown(lobby), mode.night) if setter else None
    return ComingNight(mode.night, mode.starts_at, pack, is_in_its_lobby=True)
