"""What the end of a scheduled quiz does to its schedule."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.events import Who
from bot.game.modes.scheduled import Scheduled
from bot.game.play.flow import was_played
from bot.game.quiz.notices import what_comes_next
from bot.game.quiz.schedules import WaitingPack, rounds_not_shown
from bot.game.state import Ending, Game
from bot.storage.modes.channel import ChannelRows
from bot.storage.quiz import notices, schedules


class ScheduledRows(ChannelRows):
    async def ended(self, connection: AsyncConnection, game: Game, now: float) -> None:
        """However it ended, the rounds of its pack that were not shown wait for another night."""
        schedule = await schedules.held(connection, Scheduled.of(game).schedule)
        if schedule is None:
            return
        if game.ending is Ending.CHANNEL_LOST:
            await schedules.lose_with_its_channel(connection, schedule.id, game.home, now)
            return
        if schedule.is_spent and game.ending is Ending.MISSED:
            schedule = schedule.missed(now)
            await schedules.save(connection, schedule)
        if schedule.is_spent:
            await schedules.remove(connection, schedule.id, game.home)
            return
        setter = game.setup.setter
        if setter and setter > 0 and (pack := rounds_not_shown(game)).boards:
            unseen = WaitingPack(Who(setter, game.people[setter].name), pack, Scheduled.of(game).night)
            await schedules.attach_pack(connection, schedule.id, unseen)
        if was_played(game) or game.ending in (Ending.ABANDONED, Ending.FINISHED):
            schedule = schedule.after_a_night(played=was_played(game))
            await schedules.save(connection, schedule)
        await notices.owe(connection, what_comes_next(schedule, now))

    async def usual_format(self, connection: AsyncConnection, game: Game) -> str | None:
        schedule = await schedules.load(connection, Scheduled.of(game).schedule)
        return schedule.format if schedule else None
