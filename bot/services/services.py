"""All the services, opened and closed together."""

import contextlib
from collections.abc import AsyncIterator
from functools import partial
from random import Random, SystemRandom

from bot.services.context import Context
from bot.services.hosting.controls import Hosting
from bot.services.hosting.disputes import Settling
from bot.services.house_rules import ServerSettings
from bot.services.modes.channel import Playing
from bot.services.modes.daily import Daily
from bot.services.modes.drill import Coach
from bot.services.modes.later import Later
from bot.services.modes.practice import Practice
from bot.services.modes.scheduled import Nights
from bot.services.modes.tournament import Tournaments
from bot.services.play.dispatch import Turns
from bot.services.play.starting import Starting
from bot.services.quiz.notices import Noticeboard
from bot.services.quiz.schedules import Quizzes
from bot.services.quiz.seasons import Seasons
from bot.services.quiz.teams import Teams
from bot.services.records.history import History
from bot.services.records.leaderboards import Records
from bot.services.records.privacy import Privacy
from bot.services.runtime import jobs
from bot.services.runtime.health import Health
from bot.services.runtime.housekeeping import Housekeeping
from bot.services.runtime.live_games import LiveGames
from bot.services.runtime.shards import Shards
from bot.services.runtime.timekeeping import Clock
from bot.services.scores.scores import LookingBack
from bot.services.solver.solving import Solving
from bot.services.stage import Coverage, Stage
from bot.settings import Settings
from bot.storage.database import Database
from bot.storage.upkeep.claims import claim_file
from bot.storage.upkeep.schema import migrate
from bot.workers import Pool
from solvers import load_lexicon


class Services:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.live_games = LiveGames(context)
        self.solving = Solving(context)
        self.settings = ServerSettings(context)
        self.records = Records(context)
        self.later = Later(self.live_games)
        self.starting = Starting(self.live_games, self.later)
        self.hosting = Hosting(self.live_games, self.settings)
        self.playing = Playing(self.live_games)
        self.practice = Practice(self.live_games, self.starting, self.hosting)
        self.daily = Daily(self.live_games, self.records)
        self.coach = Coach(self.live_games)
        self.turns = Turns(self.live_games, self.playing, self.practice, self.daily, self.later, self.coach)
        self.looking_back = LookingBack(self.live_games)
        self.history = History(context, self.later)
        self.tournaments = Tournaments(self.live_games, self.looking_back)
        self.privacy = Privacy(self.live_games)
        self.settling = Settling(self.live_games, self.hosting)
        self.teams = Teams(self.live_games)
        self.seasons = Seasons(context)
        self.nights = Nights(self.live_games, Noticeboard(self.live_games, self.settings, self.later))
        self.quizzes = Quizzes(self.live_games, self.nights)
        self.housekeeping = Housekeeping(self.live_games, self.records, self.nights, self.privacy, self.settings)
        self.health = Health(context, self.live_games.writer)
        self.shards = Shards(context.database)


@contextlib.asynccontextmanager
async def open_services(
    settings: Settings, stage: Stage, coverage: Coverage, clock: Clock | None = None, chance: Random | None = None
) -> AsyncIterator[Services]:
    load_lexicon(settings.words).is_offensive("WARM")  # a bad word list is refused now, and not in a worker
    async with contextlib.AsyncExitStack() as stack:
        database = Database(settings.database_url)
        stack.enter_context(claim_file(database))
        await stack.enter_async_context(database)
        pool = await stack.enter_async_context(Pool(settings.workers, partial(jobs.warm_up, settings.words)))
        await migrate(database)
        await pool.warm()
        context = Context(database, pool, stage, settings.words, coverage, clock or Clock(), chance or SystemRandom())
        services = Services(context)
        stack.push_async_callback(services.live_games.close)
        yield services
