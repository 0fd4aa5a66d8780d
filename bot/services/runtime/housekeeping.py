"""The chores that nobody asks for: watching deadlines, and keeping up with servers and channels that go."""

import logging
from collections.abc import Callable, Sequence

from bot.errors import Fault
from bot.game import events
from bot.game.console.changes import KEPT_DAYS
from bot.game.days import DAY_SECONDS
from bot.game.modes.channel import mode_of
from bot.game.state import Obstacle
from bot.render.menu import greeting
from bot.services.console.drafts import Drafts
from bot.services.house_rules import HouseRuleBook
from bot.services.league.weeks import LeagueWeeks
from bot.services.modes.scheduled import ScheduledQuizzes
from bot.services.records.leaderboards import Leaderboards
from bot.services.records.privacy import Privacy
from bot.services.runtime.live_games import LiveGames
from bot.services.runtime.tasks import log_failure
from bot.services.stage import CannotPost, ChannelGone
from bot.storage import servers
from bot.storage.console import changes, suspensions
from bot.storage.modes import daily, drill
from bot.storage.quiz import schedules
from bot.storage.upkeep import backups

log = logging.getLogger(__name__)

ROUND_SECONDS = 10
DRILL_KEPT_SECONDS = 600  # for a late answer, or a tap on its board
KEEP_SECONDS = 30 * 24 * 3600


class Housekeeping:
    def __init__(
        self,
        live_games: LiveGames,
        leaderboards: Leaderboards,
        scheduled: ScheduledQuizzes,
        privacy: Privacy,
        house_rules: HouseRuleBook,
        drafts: Drafts,
        leagues: LeagueWeeks,
    ) -> None:
        self._live_games, self._context, self._database = live_games, live_games.context, live_games.context.database
        self._leaderboards, self._scheduled, self._today = leaderboards, scheduled, ""
        self._privacy, self._house_rules, self._tidied_on = privacy, house_rules, 0.0
        self._drafts, self._leagues = drafts, leagues

    async def watch(self) -> None:
        chores = {
            "Watching the deadlines": self._live_games.watch_deadlines,
            "Keeping up with leagues": self._leagues.keep_up,
            "Keeping up with the calendar": self._scheduled.keep_up,
            "Letting quiet games go": self._live_games.tidy,
            "Finishing erasures": self._privacy.finish_erasures,
            "Clearing away drills": self._clear_away_drills,
            "Catching up with erasures and revisions": self._live_games.catch_up,
            "Forgetting old drafts": self._drafts.forget_old_ones,
            "Saving new names": self._leaderboards.save_names,
            "Deleting old backups": self._delete_old_backups,
            "Starting a new day": self._start_the_day,
        }
        while True:
            for name, chore in chores.items():
                try:
                    await chore()
                except Exception as error:
                    log_failure(name, error)
            await self._context.clock.sleep(ROUND_SECONDS)

    async def channel_gone(self, channel: int) -> None:
        if live := await self._live_games.in_channel(channel):
            await live.submit(events.ChannelLost())
        await self._leagues.channel_gone(channel)
        async with self._database.read() as connection:
            scheduled = await schedules.in_channel(connection, channel)
        for schedule_id, home in scheduled:
            async with self._database.write() as connection:
                await schedules.lose_with_its_channel(connection, schedule_id, home, self._context.now())

    async def permissions_changed(self, guild: int) -> None:
        """Games there that could not post may be able to now."""
        for live in self._live_games.in_memory(lambda game: game.outbox.hindrance and game.guild == guild):
            await live.submit(events.ChannelChanged())

    async def left(self, guild: int) -> None:
        for live in await self._live_games.held_in(guild):
            if mode_of(live.game).is_hosted:
                await live.submit(events.Refused(Obstacle.NO_BOT))
        async with self._database.write() as connection:
            await servers.set_left(connection, guild, self._context.now())
        log.info("Left server %d; its data will be kept for 30 days", guild)

    async def joined(self, guild: int) -> None:
        async with self._database.write() as connection:
            await servers.set_left(connection, guild, None)
        await self.permissions_changed(guild)

    async def welcome(self, guild: int, channels: Sequence[int]) -> None:
        """Post the menu in the first of these that takes games. A server that has had the bot before may say which."""
        house, catalogue = await self._context.house_rules(guild), self._context.languages.for_the_channel(guild)
        channel = next((each for each in channels if not house.channels or each in house.channels), None)
        if channel is None:
            return
        try:
            await self._context.stage.post(channel, greeting(house.language), f"hi{guild}", catalogue)
        except (CannotPost, ChannelGone, Fault) as error:
            log.info("Could not greet server %d: %r", guild, error)

    async def servers_are(self, is_present: Callable[[int], bool]) -> None:
        """Catch up with comings and goings while the bot was down, and remove what has been kept long enough."""
        async with self._database.read() as connection:
            known = await servers.left_at(connection)
        for guild, left_at in known.items():
            if not self._context.coverage.owns(guild):
                continue
            if is_present(guild):
                if left_at is not None:
                    await self.joined(guild)
            elif left_at is None:
                await self.left(guild)
            elif self._context.now() > left_at + KEEP_SECONDS:
                await self._remove(guild)

    async def _clear_away_drills(self) -> None:
        await drill.remove_finished(self._database, self._context.now() - DRILL_KEPT_SECONDS)

    async def _delete_old_backups(self) -> None:
        now = self._context.now()
        if self._database.file and now // DAY_SECONDS != self._tidied_on:
            self._tidied_on = now // DAY_SECONDS
            backups.remove_old_backups(self._database.file, now)

    async def _start_the_day(self) -> None:
        async with self._database.read() as connection:
            today = await daily.earliest_day(connection, self._context.now())
        if today != self._today:
            async with self._database.write() as connection:
                await daily.forget_spent_dailies(connection, today)
                await suspensions.forget_those_that_have_run_out(connection, self._context.now())
                await changes.forget_those_before(connection, self._context.now() - KEPT_DAYS * DAY_SECONDS)
            self._today = today

    async def _remove(self, guild: int) -> None:
        log.info("Removing the data of server %d, which the bot left 30 days ago", guild)
        more = True
        while more:
            async with self._database.write() as connection:
                more = await servers.remove_some(connection, guild)
        self._house_rules.forget(guild)
        self._context.barred.pop(guild, None)
