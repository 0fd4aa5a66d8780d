"""The tests of a file here share one bot. Each has a new server, new people and the same seed.

A file asks for the event loop that they share with `pytestmark = pytest.mark.asyncio(loop_scope="module")`.
A test may restart the bot, but not with other settings. The day's daily lasts from one test to the next, and locks
its tiles, so it is opened only by files that are about it.
"""

import contextlib
import os

import pytest
import pytest_asyncio

from tests.fake_discord import MESSAGE_CONTENT
from tests.fake_discord.steering import SteeredDiscord
from tests.forking import launch
from tests.harness import Bot, until_hour
from tests.postgres import empty_database
from tests.stored import set_up, until_no_channel_is_in_use


class SharedBots:
    """One for each kind of database, started when it is first wanted."""

    def __init__(self, folders, settings):
        self._folders, self._settings, self._bots = folders, settings, {}
        self.stack = contextlib.AsyncExitStack()

    @contextlib.asynccontextmanager
    async def lend(self, kind):
        """A bot that a test leaves in a bad way is not lent again."""
        bot = self._bots.pop(kind, None) or await self._start(kind)
        discord = bot.discord
        if not _has_heard_of_its_servers(discord):
            await discord.hurry(discord.until(lambda: _has_heard_of_its_servers(discord)))
        discord.assert_clean()
        discord.turn_the_page()
        discord.seed(0)
        yield bot
        await _clear_up(bot)
        self._bots[kind] = bot

    async def stop(self):
        for bot in self._bots.values():
            await bot.discord.stop()
            bot.discord.assert_clean()

    async def _start(self, kind):
        folder = self._folders.mktemp("shared")
        url = await self.stack.enter_async_context(empty_database(kind, folder))
        await set_up(url)
        discord = SteeredDiscord(os.environ.get("COUNTDOWN_TEST_OPENAPI"), think=0, intents=MESSAGE_CONTENT)
        discord.clock_offset = until_hour(discord, 6)  # so that no test meets midnight
        await self.stack.enter_async_context(discord)
        bot = Bot(discord, folder, launch=launch, COUNTDOWN_DATABASE_URL=url, **self._settings)
        await bot.start()
        return bot


def _has_heard_of_its_servers(discord):
    return "Connected as" in discord.process.output


async def _clear_up(bot):
    """End the test's games, which would lock the solvers in every server."""
    discord = bot.discord
    await discord.settle()
    discord.assert_clean()
    discord.expect(10003)
    for place in discord.places.values():
        if not place.deleted:
            await discord.delete_channel(place)
    await discord.hurry(until_no_channel_is_in_use(bot.settings["COUNTDOWN_DATABASE_URL"]))
    discord.assert_clean()


@pytest.fixture(scope="module")
def settings():
    """A file can override this."""
    return {}


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_bots(tmp_path_factory, settings):
    bots = SharedBots(tmp_path_factory, settings)
    async with bots.stack:
        yield bots
        await bots.stop()


@pytest_asyncio.fixture(loop_scope="module")
async def bot(shared_bots, database_kind):
    """A test fails if the bot made a bad request, left anyone unanswered or logged a traceback."""
    async with shared_bots.lend(database_kind) as bot:
        yield bot


@pytest.fixture
def discord(bot):
    return bot.discord


@pytest.fixture
def database_url(bot):
    return bot.settings["COUNTDOWN_DATABASE_URL"]
