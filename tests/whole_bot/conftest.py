"""A test here has a bot and a Discord to itself. Those that need no more than a server of their own are in `shared`."""

import os

import pytest

from tests.fake_discord import MANAGE_GUILD, MANAGE_MESSAGES, USUAL
from tests.fake_discord.steering import SteeredDiscord
from tests.forking import launch
from tests.harness import Bot
from tests.stored import set_up


def stand_in(database_kind, **options):
    spec = os.environ.get("COUNTDOWN_TEST_OPENAPI")
    return SteeredDiscord(spec, think=0, patient=database_kind == "postgresql", **options)


@pytest.fixture
async def discord(database_kind, database_url):
    """The stand-in. A test fails if the bot made a bad request, left anyone unanswered or logged a traceback.

    It asks for the database so that the bot stops before that is dropped.
    """
    async with stand_in(database_kind) as world:
        yield world
        await world.stop()
        world.assert_clean()


@pytest.fixture
async def unstarted(discord, tmp_path, database_kind, database_url):
    """For tests that first add channels or settings. On SQLite, the migrations are already done."""
    if database_kind == "sqlite":
        await set_up(database_url)
    return Bot(discord, tmp_path, launch=launch, COUNTDOWN_DATABASE_URL=database_url)


@pytest.fixture
async def bot(unstarted):
    await unstarted.start()
    return unstarted


@pytest.fixture
def bob(discord):
    return discord.add_user("bob")


@pytest.fixture
def carol(discord):
    return discord.add_user("carol")


@pytest.fixture
def host(discord):
    """An official, so that their packs and skips count towards the records."""
    return discord.add_user("host", USUAL | MANAGE_MESSAGES)


@pytest.fixture
def moderator(discord):
    return discord.add_user("moderator", USUAL | MANAGE_GUILD | MANAGE_MESSAGES)
