"""Practice answers that are typed in the channel."""

import pytest

from tests.harness import method_for, near_miss_for, shorter_word_for, tiles_of, word_for

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.bot_of_its_own(COUNTDOWN_CHAT_ANSWERS="on")]

KINDS = {"letters": (word_for, shorter_word_for), "numbers": (method_for, near_miss_for)}


async def practise(bot, kind):
    await bot.say("practice start", kind=kind)
    return await bot.board()


@pytest.mark.parametrize("kind", KINDS)
async def test_a_valid_answer_that_does_not_win_is_ticked(bot, discord, kind):
    _, good = KINDS[kind]
    await discord.say(good(await practise(bot, kind)).title())
    assert "there is better" in (await bot.post("alice: ✅")).text
    assert not bot.posts("wins the point")


async def test_a_long_jumble_of_the_tiles_is_crossed(bot, discord):
    await discord.say(tiles_of(await practise(bot, "letters")).title())
    assert await bot.post("alice: ❌")


@pytest.mark.parametrize("kind", KINDS)
async def test_the_best_answer_wins_the_point_and_brings_the_next_puzzle(bot, discord, bob, kind):
    best, _ = KINDS[kind]
    await discord.say(best(await practise(bot, kind)).lower(), by=bob)
    await bot.post("**bob** wins the point")
    assert await discord.until(lambda: len(bot.posts(f"Practice: {kind.title()}")) == 2)


@pytest.mark.parametrize("kind", KINDS)
async def test_ordinary_chat_is_ignored(bot, discord, bob, kind):
    _, good = KINDS[kind]
    board = await practise(bot, kind)
    low, high = sorted(map(int, tiles_of(board).split()[:-1]))[:2] if kind == "numbers" else (1, 2)
    for chat in ("good evening, all", "hahahahahaha", "🙂", "", "see you at 7", str(low), f"{high}+{low} of us"):
        await discord.say(chat, by=bob)
    await discord.say(good(board))
    await bot.post("alice: ✅")
    await discord.settle()
    assert bot.posts("bob") == []


async def test_another_bot_is_ignored(bot, discord, bob):
    word = word_for(await practise(bot, "letters"))
    await discord.say(word, by=discord.add_user("another bot", bot=True))
    await discord.say(word, by=bob)
    assert "**bob** wins the point" in (await bot.post("wins the point")).text


async def test_every_practising_channel_is_listened_to_after_a_restart(bot, discord):
    other = discord.open_channel(guild_id=discord.channel.guild_id)
    letters = await practise(bot, "letters")
    await bot.say("practice start", kind="numbers", at=other)
    numbers = await bot.board(at=other)
    await bot.restart()
    await discord.say(shorter_word_for(letters))
    await discord.say(near_miss_for(numbers), at=other)
    for at in (None, other):
        assert await bot.post("alice: ✅", at)
