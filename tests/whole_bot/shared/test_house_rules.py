import pytest

from tests.fake_discord import FORUM_CHANNEL, STAGE_CHANNEL, Impossible
from tests.harness import LETTERS_ROUND, scores_in, seconds_left

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.both_databases]


async def points_for_two_words(bot, host, bob):
    games = len(bot.posts("Game stopped"))
    await bot.quiz(LETTERS_ROUND, host=host, scoring="everyone")
    await bot.answer("pastrues")
    await bot.answer("surbates", by=bob)
    await bot.say("game stop", by=host)
    await bot.discord.until(lambda: len(bot.posts("Game stopped")) > games and not bot.posts("Make the longest"))
    return scores_in((await bot.say("game scores")).text)


async def test_they_are_hidden_from_ordinary_members(bot):
    with pytest.raises(Impossible):
        await bot.say("settings show")


async def test_a_servers_format_and_scoring_are_its_own(bot, discord, moderator):
    await bot.say("settings games", format="n c", scoring="show", by=moderator)
    assert "2 rounds. As on TV" in (await bot.say("game start")).text
    assert "5 rounds" in (await bot.say("game start", at=discord.open_channel())).text


async def test_the_clock_pictures_and_difficulty_can_be_set_one_after_another(bot, moderator):
    await bot.say("settings games", format="n c", seconds=100, text_only=True, by=moderator)
    await bot.say("settings games", difficulty="easy", obscure=False, by=moderator)
    await bot.say("game start", picks="auto")
    board = await bot.board(1)
    assert 145 < seconds_left(bot.discord, board) < 151
    await bot.say("game stop")
    assert "**easy**" in (await bot.press(await bot.reveal(1), "My result")).text
    assert (board.history[0][1]["attachments"], "Tap tiles" in str(board.history[0])) == ([], True)


async def test_starting_can_be_kept_to_a_role(bot, discord, moderator):
    role = discord.add_role("quizmasters")
    await bot.say("settings starters", role=role, by=moderator)
    assert "role" in (await bot.say("game start")).text
    assert "5 rounds" in (await bot.say("game start", by=discord.add_user("quizmaster", roles=[role]))).text
    assert "5 rounds" in (await bot.say("game start", at=discord.open_channel())).text


async def test_games_can_be_kept_to_a_channel(bot, discord, moderator):
    lounge = discord.open_channel(guild_id=discord.channel.guild_id)
    await bot.say("settings channels", channel=discord.channel, by=moderator)
    assert "certain channels" in (await bot.say("game start", at=lounge)).text
    for place in (discord.channel, discord.open_channel()):
        assert "5 rounds" in (await bot.say("game start", at=place)).text


async def test_games_can_be_kept_to_a_forum_and_a_stage(bot, discord, moderator):
    server = discord.channel.guild_id
    forum, stage = (discord.open_channel(guild_id=server, kind=kind) for kind in (FORUM_CHANNEL, STAGE_CHANNEL))
    for channel in (forum, stage):
        await bot.say("settings channels", channel=channel, by=moderator)
    assert "certain channels" in (await bot.say("game start")).text
    for place in (discord.open_channel(thread_of=forum), stage):
        await bot.say("game start", picks="auto", at=place)
        await bot.board(1, place)


async def test_a_ruling_that_is_remembered_holds_in_later_games_until_it_is_undone(bot, host, bob, moderator):
    await bot.say("settings games", obscure=False, by=moderator)
    assert await points_for_two_words(bot, host, bob) == {"alice": 0, "bob": 0}
    ruling = await bot.say("game rule", word="pastrues", allow=True, remember=True, by=moderator)
    assert "PASTRUES" in (await bot.say("settings show", by=moderator)).text
    assert await points_for_two_words(bot, host, bob) == {"alice": 8, "bob": 0}
    await bot.press(ruling, "Undo", by=moderator)
    assert await points_for_two_words(bot, host, bob) == {"alice": 0, "bob": 0}


async def test_one_obscure_word_can_be_allowed(bot, host, bob, moderator):
    await bot.say("settings games", obscure=False, by=moderator)
    await bot.say("settings word", word="surbates", ruling="allow", by=moderator)
    assert await points_for_two_words(bot, host, bob) == {"bob": 8, "alice": 0}


async def test_the_daily_is_posted_only_where_the_bot_can_post(bot, discord, moderator):
    async def setting(**options):
        return (await bot.say("settings daily", by=moderator, **options)).text

    assert f"in <#{discord.channel.id}> at 07:30" in await setting(time="7.30")
    assert "posted:** nowhere" in await setting()
    await discord.mute(discord.channel)
    assert "can't post there" in await setting(channel=discord.channel)
