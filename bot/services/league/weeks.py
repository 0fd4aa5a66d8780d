"""Moving leagues on. Each step is one transaction with its news, and is done again from the start after a kill."""

import contextlib
import logging
from dataclasses import replace

from bot.game.league import weeks
from bot.game.league.leagues import League, LeaguePhase
from bot.game.quiz.notices import News
from bot.services.context import GameRemoved
from bot.services.modes.later import LaterPlay
from bot.services.runtime.live_games import LiveGames
from bot.services.runtime.tasks import log_failure
from bot.storage.database import Transaction
from bot.storage.league import leagues
from bot.storage.quiz import notices

log = logging.getLogger(__name__)


class LeagueWeeks:
    def __init__(self, live_games: LiveGames, later: LaterPlay) -> None:
        self._live_games, self._context, self._later = live_games, live_games.context, later
        self._database = live_games.context.database

    async def keep_up(self) -> None:
        async with self._database.read() as connection:
            due = await leagues.due(connection, self._context.now())
        for league_id, home in due:
            if self._context.coverage.owns(home) and self._context.coverage.hears(home):
                try:
                    await self._attend_to(home, league_id)
                except Exception as error:
                    log_failure(f"League {league_id}", error)

    async def channel_gone(self, channel: int) -> None:
        """It carries on, as its fixtures need no channel."""
        async with self._database.read() as connection:
            found = await leagues.in_channel(connection, channel)
        for each in found:
            async with self._database.write() as connection:
                if league := await leagues.held(connection, each.home, each.id):
                    await leagues.save(connection, replace(league, channel=0))
                await notices.forget_announcements_in(connection, channel)

    async def _attend_to(self, home: int, league_id: str) -> None:
        async with self._database.write() as connection:
            league = await leagues.held(connection, home, league_id)
            if league and league.phase is LeaguePhase.PLAYING:
                league = await self._watch_the_time(connection, league)
        if league and league.phase in (LeaguePhase.CLOSING, LeaguePhase.CALLED_OFF) and await self._stop_turns(league):
            async with self._database.write() as connection:
                await self._close(connection, home, league_id)

    async def _watch_the_time(self, connection: Transaction, league: League) -> League:
        now = self._context.now()
        if now >= league.week_ends_at:
            waiting = weeks.yet_to_play(league, await leagues.turns(connection, league, over=True))
            league = weeks.when_time_is_up(league, self._live_games.back_at, now, is_anyone_waiting=bool(waiting))
            if league.phase is LeaguePhase.PLAYING and league.was_reminded:  # or else the reminder says it
                await leagues.tell(connection, league, News.LEAGUE_EXTENDED, league.week, now)
            if league.phase is LeaguePhase.PLAYING:
                await leagues.correct(connection, league, league.weeks_closed, now)
        if league.phase is LeaguePhase.PLAYING and not league.was_reminded and now >= (weeks.due_at(league) or 0):
            league = replace(league, was_reminded=True)
            await leagues.tell(connection, league, News.LEAGUE_REMINDER, league.week, now)
        await leagues.save(connection, league)
        return league

    async def _stop_turns(self, league: League) -> bool:
        """Each one's end writes its result into the league. False if some are still being played."""
        async with self._database.read() as connection:
            unfinished = await leagues.turns(connection, league, over=False)
        is_done = True
        for game_id in unfinished.values():
            with contextlib.suppress(GameRemoved):
                turn = await self._live_games.get(game_id)
                if weeks.may_be_finished(league, turn.game, self._context.now()):
                    is_done = False
                else:
                    await self._later.stop(turn)
        return is_done

    async def _close(self, connection: Transaction, home: int, league_id: str) -> None:
        league, now = await leagues.held(connection, home, league_id), self._context.now()
        if league is None or await leagues.turns(connection, league, over=False):
            return
        if league.phase is LeaguePhase.CALLED_OFF:
            await leagues.remove(connection, league)
        elif league.phase is LeaguePhase.CLOSING:
            roll = await leagues.roll_of(connection, league)
            unsent = {(each.news, each.week) for each in await leagues.owed(connection, league)}
            was_heard = bool(league.channel) and (News.LEAGUE_REMINDER, league.week) not in unsent
            await leagues.save(connection, weeks.with_its_week_closed(league, roll.members, now, was_heard=was_heard))
            await leagues.tell(connection, league, News.LEAGUE_WEEK, league.week, now)
            await leagues.correct(connection, league, league.weeks_closed, now)  # its Play is no longer of use
            log.info("League %s: week %d closed", league.id, league.week)
