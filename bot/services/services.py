"""All the services, opened and closed together."""

import contextlib
from collections.abc import AsyncIterator
from functools import partial
from random import Random, SystemRandom

from bot.files.words.in_use import lexicon_in
from bot.game.modes.daily import Daily
from bot.game.modes.drill import Drill
from bot.game.modes.fixture import FixtureTurn
from bot.game.modes.later import LaterTurn
from bot.game.modes.practice import Practice
from bot.services.console.desks import Desks
from bot.services.console.drafts import Drafts
from bot.services.console.members import Members
from bot.services.console.pages import Pages
from bot.services.console.teams import TeamKeeping
from bot.services.context import Context
from bot.services.hosting.controls import Controls
from bot.services.hosting.disputes import Disputes
from bot.services.house_rules import HouseRuleBook
from bot.services.languages import Languages
from bot.services.league.keeping import LeagueKeeping
from bot.services.league.leagues import Leagues
from bot.services.league.weeks import LeagueWeeks
from bot.services.modes.channel import ChannelPlay
from bot.services.modes.daily import DailyPlay
from bot.services.modes.drill import DrillPlay
from bot.services.modes.later import LaterPlay
from bot.services.modes.practice import PracticePlay
from bot.services.modes.scheduled import ScheduledQuizzes
from bot.services.modes.tournament import TournamentPlay
from bot.services.play.dispatch import Dispatch
from bot.services.play.starting import Starting
from bot.services.quiz.changing_plans import ChangingPlans
from bot.services.quiz.notices import Notices
from bot.services.quiz.schedules import Schedules
from bot.services.quiz.seasons import Seasons
from bot.services.quiz.teams import Teams
from bot.services.records.history import History
from bot.services.records.leaderboards import Leaderboards
from bot.services.records.privacy import Privacy
from bot.services.runtime import jobs
from bot.services.runtime.health import Health
from bot.services.runtime.housekeeping import Housekeeping
from bot.services.runtime.live_games import LiveGames
from bot.services.runtime.shards import Shards
from bot.services.runtime.timekeeping import Clock
from bot.services.scores.scores import Scores
from bot.services.solver.solving import Solving
from bot.services.stage import Coverage, Stage
from bot.settings import Settings
from bot.storage import servers
from bot.storage.database import Database
from bot.storage.upkeep.claims import claim_file
from bot.storage.upkeep.schema import migrate
from bot.workers import Pool
from solvers.languages import Language


class Services:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.live_games = LiveGames(context)
        self.solving = Solving(context)
        self.house_rules = HouseRuleBook(context)
        self.leaderboards = Leaderboards(context)
        self.later = LaterPlay(self.live_games)
        self.starting = Starting(self.live_games, self.later)
        self.scheduled = ScheduledQuizzes(self.live_games, Notices(self.live_games, self.house_rules, self.later))
        self.desks = Desks(self.live_games, self.scheduled)
        self.controls = Controls(self.live_games, self.house_rules, self.desks)
        self.channel = ChannelPlay(self.live_games)
        self.practice = PracticePlay(self.live_games, self.starting, self.controls)
        self.daily = DailyPlay(self.live_games, self.leaderboards)
        self.drill = DrillPlay(self.live_games)
        self.dispatch = Dispatch(
            self.live_games,
            self.channel,
            {
                Daily: self.daily,
                LaterTurn: self.later,
                FixtureTurn: self.later,
                Drill: self.drill,
                Practice: self.practice,
            },
        )
        self.scores = Scores(self.live_games)
        self.history = History(context, self.later)
        self.tournament = TournamentPlay(self.live_games, self.starting, self.scores)
        self.privacy = Privacy(self.live_games)
        self.disputes = Disputes(self.live_games, self.controls)
        self.teams = Teams(self.live_games)
        self.seasons = Seasons(context, self.desks)
        self.schedules = Schedules(self.live_games, self.desks)
        self.plans = ChangingPlans(context, self.desks, self.schedules, self.scheduled)
        self.team_keeping = TeamKeeping(self.desks, self.teams)
        self.members = Members(self.live_games, self.desks, self.controls)
        self.leagues = Leagues(context, self.later, self.leaderboards)
        self.league_keeping = LeagueKeeping(context, self.desks)
        self.league_weeks = LeagueWeeks(self.live_games, self.later)
        self.drafts = Drafts(context.clock)
        self.pages = Pages(self.live_games, self.schedules, self.controls, self.leaderboards)
        self.housekeeping = Housekeeping(
            self.live_games,
            self.leaderboards,
            self.scheduled,
            self.privacy,
            self.house_rules,
            self.drafts,
            self.league_weeks,
        )
        self.health = Health(context, self.live_games.writer)
        self.shards = Shards(context.database)


@contextlib.asynccontextmanager
async def open_services(
    settings: Settings, stage: Stage, coverage: Coverage, clock: Clock | None = None, chance: Random | None = None
) -> AsyncIterator[Services]:
    lexicon_in(Language.EN, settings.words).is_offensive("WARM")  # a bad word list is refused now, and not in a worker
    async with contextlib.AsyncExitStack() as stack:
        database = Database(settings.database_url)
        stack.enter_context(claim_file(database))
        await stack.enter_async_context(database)
        pool = await stack.enter_async_context(Pool(settings.workers, partial(jobs.warm_up, settings.words)))
        await migrate(database)
        await pool.warm()
        async with database.read() as connection:
            languages = Languages(settings.messages, await servers.languages(connection))
        clock, chance = clock or Clock(), chance or SystemRandom()
        context = Context(database, pool, stage, settings.words, coverage, clock, chance, languages)
        services = Services(context)
        stack.push_async_callback(services.live_games.close)
        yield services
