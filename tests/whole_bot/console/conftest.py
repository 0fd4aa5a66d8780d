import pytest

from tests.harness import utc


@pytest.fixture
async def bot(unstarted, discord, moderator):
    """It is a Monday in London, in winter, and the server has a second channel for its staff."""
    discord.clock_offset = utc("2030-11-25 12:00") - discord.now()
    await unstarted.start()
    await unstarted.say("settings timezone", zone="london", by=moderator)
    return unstarted


@pytest.fixture
def staff(discord, bot):
    return discord.open_channel(guild_id=discord.channel.guild_id)
