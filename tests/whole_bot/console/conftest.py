import pytest

from tests.harness import LETTERS_ROUND, pack, utc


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


@pytest.fixture
def night(bot, discord, host):
    """Plays a quiz of one letters round, from a (player, word) for each answer, and returns its last post."""

    async def play(*answers, at=None, **options):
        ended = len(bot.posts("Game over", at))
        receipt = await bot.say("quiz start", pack=pack(LETTERS_ROUND), by=host, at=at, **options)
        await discord.click(receipt, label="Next", by=host)
        await bot.board(1, at)
        for player, text in answers:
            await bot.answer(text, by=player, at=at)
        await bot.say("game skip", by=host, at=at)
        await discord.hurry(discord.until(lambda: bot.posts("Game over", at)[ended:]))
        await discord.settle()
        return bot.posts(at=at)[-1]

    return play


@pytest.fixture
def soon(discord):
    """Waits, with time passing, for something to be so."""
    return lambda test: discord.hurry(discord.until(test))
