import os

import pytest

from tests.fake_discord import MANAGE_GUILD, MANAGE_MESSAGES, USUAL, FakeDiscord
from tests.harness import Bot


@pytest.fixture
async def discord(database_url):
    """The stand-in. A test fails if the bot made a bad request, left anyone unanswered or logged a traceback.

    It asks for the database so that the bot stops before that is dropped.
    """
    async with FakeDiscord(os.environ.get("COUNTDOWN_TEST_OPENAPI"), think=0) as world:
        yield world
        await world.stop()
        world.assert_clean()


@pytest.fixture
def unstarted(discord, tmp_path, database_url):
    """For tests that first add channels or settings."""
    return Bot(discord, tmp_path, COUNTDOWN_DATABASE_URL=database_url)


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
