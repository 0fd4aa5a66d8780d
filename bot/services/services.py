"""All the services, opened and closed together."""

import contextlib
from collections.abc import AsyncIterator
from functools import partial

from bot.services import jobs
from bot.services.context import Context
from bot.services.daily import Daily
from bot.services.discord_time import DiscordTime
from bot.services.hosting import Hosting
from bot.services.housekeeping import Housekeeping
from bot.services.playing import Playing
from bot.services.privacy import Privacy
from bot.services.process import Process
from bot.services.records import Records
from bot.services.solving import Solving
from bot.services.stage import Reach, Stage
from bot.services.starting import Starting
from bot.services.studio import Studio
from bot.settings import Settings
from bot.storage.claims import claim_file
from bot.storage.database import Database
from bot.storage.schema import migrate
from bot.workers import Pool
from solvers import load_lexicon


class Services:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.studio = Studio(context)
        self.solving = Solving(context)
        self.starting = Starting(self.studio)
        self.playing = Playing(self.studio)
        self.hosting = Hosting(self.studio)
        self.records = Records(context)
        self.daily = Daily(self.studio, self.records)
        self.privacy = Privacy(self.studio)
        self.housekeeping = Housekeeping(self.studio, self.records)
        self.process = Process(context, self.studio.writer)


@contextlib.asynccontextmanager
async def open_services(
    settings: Settings, stage: Stage, reach: Reach, time: DiscordTime | None = None
) -> AsyncIterator[Services]:
    load_lexicon(settings.words).is_offensive("WARM")  # a bad word list is refused now, and not in a worker
    async with contextlib.AsyncExitStack() as stack:
        database = Database(settings.database_url)
        stack.enter_context(claim_file(database))
        await stack.enter_async_context(database)
        pool = await stack.enter_async_context(Pool(settings.workers, partial(jobs.warm_up, settings.words)))
        await migrate(database)
        await pool.warm()
        services = Services(Context(database, pool, stage, settings.words, reach, time or DiscordTime()))
        stack.push_async_callback(services.studio.close)
        yield services
