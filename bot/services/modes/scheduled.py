"""Opening the lobby of each quiz whose time has come.

The game is made, and its schedule moved on, in one transaction. So a night opens once, whatever is killed when.
"""

import asyncio
import logging
from dataclasses import replace

from bot.game.events import ChannelWanted, Claim
from bot.game.modes.channel import channel_slot
from bot.game.modes.scheduled import open_night
from bot.game.quiz.notices import News, notice_of
from bot.game.quiz.schedules import LATEST_START_SECONDS, Schedule
from bot.services.quiz.notices import Notices
from bot.services.runtime.live_game import new_id
from bot.services.runtime.live_games import LiveGames
from bot.services.runtime.tasks import log_failure
from bot.services.runtime.timekeeping import Timer
from bot.storage import servers
from bot.storage.database import Transaction
from bot.storage.play import games
from bot.storage.quiz import notices, schedules, teams

log = logging.getLogger(__name__)

LOOK_AHEAD_SECONDS = 15  # longer than a round of housekeeping


class ScheduledQuizzes:
    def __init__(self, live_games: LiveGames, notices: Notices) -> None:
        self._live_games, self._context, self._notices = live_games, live_games.context, notices
        self.mutex = asyncio.Lock()  # no lobby opens while it is held
        self._timer: Timer | None = None

    async def keep_up(self) -> None:
        """Open what is due, and post the news. It calls itself back for a lobby that is due very soon."""
        async with self.mutex:
            if self._timer:
                self._timer.cancel()
            async with self._context.database.read() as connection:
                due = await schedules.due(connection, self._context.now() + LOOK_AHEAD_SECONDS)
            for schedule_id, home, due_at in due:
                if not (self._context.coverage.owns(home) and self._context.coverage.hears(home)):
                    continue
                if (wait := due_at - self._context.now()) > 0:
                    self._timer = self._context.clock.call_later(wait, self.hurry)
                    break
                try:
                    await self._ask_for_the_channel(schedule_id)
                    async with self._context.database.write() as connection:
                        game_id = await self._attend_to(connection, schedule_id)
                    if game_id:
                        await self._live_games.get(game_id)
                except Exception as error:
                    log_failure(f"Schedule {schedule_id}", error)
            await self._notices.post_what_is_due()

    def hurry(self) -> None:
        """Keep up now, in the background."""
        self._live_games.tasks.start(self.keep_up(), "Keeping up with the calendar")

    async def _ask_for_the_channel(self, schedule_id: str) -> None:
        """Both are read at one moment, or a night that has just opened could be taken for a game in its own way."""
        async with self._context.database.snapshot() as connection:
            schedule = await schedules.load(connection, schedule_id)
            is_taken = schedule and await games.in_slot(connection, channel_slot(schedule.place.channel))
        now = self._context.now()
        if not (schedule and is_taken) or schedule.is_spent or not (schedule.due_at or 0) <= now <= schedule.start_by:
            return
        if in_the_way := await self._live_games.in_channel(schedule.place.channel):
            await in_the_way.submit(ChannelWanted(Claim.LAST_CALL if now >= schedule.last_call else Claim.QUIZ))

    async def _attend_to(self, connection: Transaction, schedule_id: str) -> str | None:
        """Returns the id of the game, if it has opened one."""
        schedule, now = await schedules.held(connection, schedule_id), self._context.now()
        if schedule is None or schedule.due_at is None or schedule.due_at > now:
            return None
        if schedule.is_spent or schedule.missed_at:
            await schedules.remove(connection, schedule.id, schedule.place.home)
        elif now > schedule.start_by:
            await self._miss(connection, schedule, now)
        elif game_id := await self._open(connection, schedule, now):
            return game_id
        elif not schedule.is_held_up:
            await schedules.save(connection, replace(schedule, is_held_up=True))
            await notices.owe(connection, notice_of(News.HELD_UP, schedule, now))
        return None

    async def _open(self, connection: Transaction, schedule: Schedule, now: float) -> str | None:
        """None if the channel is busy."""
        home, channel = schedule.place.home, schedule.place.channel
        if await games.in_slot(connection, channel_slot(channel)):
            return None
        waiting = (await schedules.packs(connection, schedule)).get(schedule.next_night)
        game = open_night(
            schedule,
            new_id(),
            self._context.new_seed(),
            now,
            host=await schedules.host_of(connection, schedule.id),
            house=await servers.house_rules(connection, home),
            teams=await teams.of_home(connection, home) if schedule.teams else (),
            waiting=waiting,
        )
        if not await games.create(connection, game, now):
            return None
        if waiting:
            await schedules.remove_pack(connection, schedule.id, waiting)
        await schedules.save(connection, replace(schedule, latest_game=game.id).next_after(schedule.starts_at))
        if schedule.role or await schedules.people(connection, schedule.id, schedules.REMINDED):
            await notices.owe(connection, notice_of(News.LOBBY_OPEN, schedule, now))
        else:
            await notices.withdraw(connection, home, schedule.id)
        log.info("Game %s: opened by schedule %s in channel %d of server %d", game.id, schedule.id, channel, home)
        return game.id

    async def _miss(self, connection: Transaction, schedule: Schedule, now: float) -> None:
        """Its pack waits for another night. Nobody could come, so it brings the quiz no nearer to resting."""
        news = News.MISSED_BUSY if schedule.is_held_up else News.MISSED_AWAY
        following = schedule.next_after(now - LATEST_START_SECONDS).missed(now)
        await schedules.save(connection, following)
        await notices.owe(connection, replace(notice_of(news, following, now), missed=schedule.starts_at))
        log.warning("Schedule %s: %s", schedule.id, news)
