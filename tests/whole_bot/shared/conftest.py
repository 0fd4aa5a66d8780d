import contextlib

import pytest
import pytest_asyncio

from tests.fake_discord import MESSAGE_CONTENT
from tests.forking import launch
from tests.harness import Bot, until_hour
from tests.postgres import empty_database
from tests.stored import set_up, until_no_channel_is_in_use
from tests.whole_bot.conftest import stand_in


@contextlib.asynccontextmanager
async def running_bot(kind, folder, settings):
    discord = stand_in(kind, intents=MESSAGE_CONTENT)
    discord.clock_offset = until_hour(discord, 6)  # so that no test meets midnight
    async with empty_database(kind, folder) as url, discord:
        await set_up(url)
        bot = Bot(discord, folder, launch=launch, COUNTDOWN_DATABASE_URL=url, **settings)
        await bot.start()
        yield bot
        await discord.stop()
        discord.assert_clean()


async def begin_afresh(discord):
    def has_heard_of_its_servers():
        return "Connected as" in discord.process.output

    if not has_heard_of_its_servers():
        await discord.hurry(discord.until(has_heard_of_its_servers))
    discord.assert_clean()
    discord.turn_the_page()
    discord.seed(0)


async def clear_up(discord, database_url):
    """End the test's games, which would lock the solvers in every server."""
    await discord.settle()
    discord.assert_clean()
    assert discord.connected
    discord.expect(10003)
    for place in discord.places.values():
        if not place.deleted:
            await discord.delete_channel(place)
    await discord.hurry(until_no_channel_is_in_use(database_url))
    discord.assert_clean()


@pytest_asyncio.fixture(scope="package", loop_scope="session")
async def bots():
    """The stack on which they run, and those that are fit to be used again."""
    async with contextlib.AsyncExitStack() as stack:
        yield stack, {}


@pytest_asyncio.fixture(loop_scope="session")
async def bot(request, bots, database_kind, tmp_path_factory):
    """A test fails if the bot made a bad request, left anyone unanswered or logged a traceback."""
    (stack, fit), own = bots, request.node.get_closest_marker("bot_of_its_own")
    key = (database_kind, own and request.path)
    bot = fit.pop(key, None) or await stack.enter_async_context(
        running_bot(database_kind, tmp_path_factory.mktemp("shared"), own.kwargs if own else {})
    )
    await begin_afresh(bot.discord)
    yield bot
    await clear_up(bot.discord, bot.settings["COUNTDOWN_DATABASE_URL"])
    fit[key] = bot


@pytest.fixture
def discord(bot):
    return bot.discord


@pytest.fixture
def database_url(bot):
    return bot.settings["COUNTDOWN_DATABASE_URL"]
