"""Posting the notices that are due. Like a game's posts, each is owed until it lands, and carries a nonce."""

import asyncio
import contextlib
import logging
from dataclasses import replace
from weakref import WeakValueDictionary

from bot.errors import Fault
from bot.game.days import day_of, days_on
from bot.game.modes.channel import mode_of
from bot.game.modes.later_turns import to_be_reminded
from bot.game.play.clock import LATE_LOBBY_SECONDS
from bot.game.play.posting import next_try
from bot.game.quiz.notices import ANNOUNCEMENT, DAILY_LATE_SECONDS, News, Notice, next_daily_post
from bot.render.console.changes import news_of
from bot.render.hosting.rulings import late_ruling_card
from bot.render.kit.cards import Card
from bot.render.modes.daily import invitation
from bot.render.modes.later import open_no_longer_card, reminder_card
from bot.render.quiz.schedules import called_off_card, held_up_card, news_card
from bot.services.context import GameRemoved
from bot.services.house_rules import HouseRuleBook
from bot.services.league.news import league_news
from bot.services.modes.daily import TABLE_ROWS
from bot.services.modes.later import LaterPlay
from bot.services.quiz.season_tables import ceremony
from bot.services.runtime.live_games import LiveGames
from bot.services.stage import CannotPost, ChannelGone, EditRefused, MessageGone, Urgency
from bot.storage import servers
from bot.storage.console import changes
from bot.storage.database import hold_mutex
from bot.storage.quiz import notices, schedules
from bot.storage.records import leaderboards

log = logging.getLogger(__name__)

READ_AT_A_TIME = 2  # so that a morning's dailies leave the database free for games


class Notices:
    def __init__(self, live_games: LiveGames, house_rules: HouseRuleBook, later: LaterPlay) -> None:
        self._live_games, self._context, self._house_rules = live_games, live_games.context, house_rules
        self._database, self._later = live_games.context.database, later
        self._in_hand: set[str] = set()
        self._announcing: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()  # by what it is about
        self._reading = asyncio.Semaphore(READ_AT_A_TIME)

    async def post_what_is_due(self) -> None:
        """In the background, so that one slow channel holds up nothing else."""
        async with self._database.read() as connection:
            due = await notices.due(connection, self._context.now())
        for notice_id, home in due:
            if notice_id not in self._in_hand and self._context.coverage.owns(home):
                self._in_hand.add(notice_id)
                self._live_games.tasks.start(self._deliver(notice_id), f"Notice {notice_id}")

    async def _deliver(self, notice_id: str) -> None:
        try:
            async with self._reading:
                notice = await self._still_owed(notice_id)
            if notice and self._context.now() < notice.due_at:  # it has just been put off
                return
            if notice and self._context.now() < notice.stale_at and not await self._post(notice_id, notice):
                await self._put_off(notice_id, notice)
            else:
                await self._strike_off(notice_id, notice)
        finally:
            self._in_hand.remove(notice_id)

    async def _still_owed(self, notice_id: str) -> Notice | None:
        async with self._database.read() as connection:
            return await notices.load(connection, notice_id)

    async def _post(self, notice_id: str, notice: Notice) -> bool:
        """False if it is to be tried again."""
        if notice.refused_at and not self._context.stage.may_retry():
            return False
        try:
            async with self._live_games.posting_mutex(notice.channel):
                pass  # it follows what a game is posting there now, and must not hold the channel while it waits
            async with self._announcing.setdefault(notice.about or notice_id, asyncio.Lock()):
                await (self._correct(notice) if notice.news is News.CORRECTION else self._send(notice_id, notice))
        except ChannelGone:
            if notice.news is News.DAILY:
                await self._house_rules.change(notice.home, lambda house: replace(house, daily_channel=None))
        except (CannotPost, Fault) as error:
            log.info("Could not post a notice in channel %d: %r", notice.channel, error)
            return False
        return True

    async def _send(self, notice_id: str, notice: Notice) -> None:
        async with self._context.stage.cue(Urgency.NOTICE):
            card = await self._card(notice) if self._context.now() < notice.stale_at else None
            if not (card and await self._still_owed(notice_id)):  # a newer one may have taken its place meanwhile
                return
            shown = await self._context.stage.post(
                notice.channel, card, notice_id, self._context.languages.for_the_channel(notice.home)
            )
        if notice.is_an_announcement:
            async with self._database.write() as connection:
                display = shown.as_display(ANNOUNCEMENT)
                await notices.note_announcement(connection, notice.about, notice.home, notice.channel, display)

    async def _correct(self, notice: Notice) -> None:
        async with self._database.read() as connection:
            posted = await notices.announcement(connection, notice.about)
            is_cancelled = notice.schedule and not await schedules.load(connection, notice.schedule.id)
        if posted is None:
            return
        async with self._context.stage.cue(Urgency.NOTICE):
            card = called_off_card(notice.schedule) if notice.schedule and is_cancelled else await self._card(notice)
            with contextlib.suppress(MessageGone, EditRefused):
                if card:
                    await self._context.stage.edit(*posted, card, self._context.languages.for_the_channel(notice.home))
        if is_cancelled or notice.duel:  # nothing more can change
            async with self._database.write() as connection:
                await notices.forget_announcement(connection, notice.about)

    async def _change(self, change_id: str) -> Card | None:
        """A ruling is announced as it is from its own channel."""
        async with self._database.read() as connection:
            entry = await changes.load(connection, change_id)
        if entry and entry.change.game:
            with contextlib.suppress(GameRemoved):
                return late_ruling_card(await self._live_games.read(entry.change.game), entry.change.number)
            return None
        return news_of(entry) if entry else None

    async def _card(self, notice: Notice) -> Card | None:
        """None if there is no longer anything to say."""
        if notice.change:
            return await self._change(notice.change)
        if notice.league:
            return await league_news(self._context, notice)
        if notice.season:
            return await ceremony(self._context, notice.home, notice.season)
        if notice.duel:
            turns = [live.game for live in await self._later.turns(notice.duel) if live]
            if notice.news is News.CORRECTION:
                return open_no_longer_card(turns)
            return reminder_card(turn) if (turn := to_be_reminded(turns)) else None
        if notice.news is News.LOBBY_OPEN and notice.schedule and self._context.now() >= notice.schedule.start_by:
            live = await self._live_games.in_channel(notice.channel)
            if not (live and live.game.in_lobby and mode_of(live.game).runs_itself):
                return None
        if notice.news is News.HELD_UP:
            in_the_way = await self._live_games.in_channel(notice.channel)
            return held_up_card(notice, in_the_way.game) if in_the_way else None
        async with self._database.read() as connection:
            if notice.schedule:
                if notice.news is not News.LOBBY_OPEN:  # it may have been changed since
                    notice = replace(notice, schedule=await schedules.load(connection, notice.about) or notice.schedule)
                reminded = await schedules.people(connection, notice.about, schedules.REMINDED)
                return news_card(notice, reminded, await schedules.host_of(connection, notice.about))
            today = day_of(self._context.now(), (await servers.house_rules(connection, notice.home)).zone)
            table = await leaderboards.daily_table(connection, notice.home, days_on(today, -1), 0, range(TABLE_ROWS))
            return invitation(today, table, await leaderboards.last_weeks_dailies(connection, notice.home, today))

    async def _put_off(self, notice_id: str, notice: Notice) -> None:
        now = self._context.now()
        first = notice.refused_at or now
        due_at = next_try(first, now)
        if notice.news is News.LOBBY_OPEN:  # it must reach people while the lobby is still open
            due_at = min(due_at, now + LATE_LOBBY_SECONDS / 2)
        async with self._database.write() as connection:
            await notices.put_off(connection, notice_id, replace(notice, due_at=due_at, refused_at=first))

    async def _strike_off(self, notice_id: str, notice: Notice | None) -> None:
        """Each daily post leaves the next one owed. After an outage that may be today's, a little late."""
        async with self._database.write() as connection:
            if notice:
                await hold_mutex(connection, notice.home)
            if await notices.strike_off(connection, notice_id) and notice and notice.news is News.DAILY:
                house = await servers.house_rules(connection, notice.home)
                after = max(notice.stale_at - 1, self._context.now() - DAILY_LATE_SECONDS)
                if following := next_daily_post(notice.home, house, after):
                    await notices.owe(connection, following)
