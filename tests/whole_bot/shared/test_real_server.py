"""What ordinary events in a server do to a game: mutes, shut threads, a missing bot, two hosts at once."""

import asyncio

import pytest

from tests.fake_discord import ATTACH, PRIVATE_THREAD, USUAL, VIEW
from tests.harness import LETTERS_ROUND, NUMBERS_ROUND, labels, scores_in, seconds_left, word_for

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.mark.both_databases
async def test_a_mute_across_the_buzzer_pauses_the_quiz_and_what_is_owed_is_posted(bot, discord, host):
    discord.expect(50013)
    await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, host=host)
    await bot.answer("abuse")
    await discord.mute(discord.channel)
    await bot.say("game skip", by=host)
    assert "Send Messages" in (await discord.hurry(bot.told("The game is paused", host))).text
    assert "Send Messages" in (await bot.say("game resume", by=host)).text
    assert "paused" in (await bot.answer("tea")).text

    await bot.restart()
    await discord.mute(discord.channel, False)
    assert scores_in((await discord.hurry(bot.reveal(1))).text) == {"alice": 5}
    await bot.post("this game is paused")
    await bot.say("game resume", by=host)
    await discord.click(await bot.reveal(1), label="Next", by=host)
    await bot.board(2)
    assert len(discord.invalid_requests()) <= 2


async def test_the_final_scores_wait_for_a_channel_and_go_without_files_if_they_must(bot, discord, host):
    discord.expect(50001, 50013)
    await bot.quiz(LETTERS_ROUND, host=host)
    await bot.answer("abuse")
    discord.channel.bot_permissions = USUAL & ~VIEW
    await bot.say("game stop", by=host)
    assert "View Channel" in (await bot.told("The results are waiting", host)).text
    discord.channel.bot_permissions = USUAL & ~ATTACH
    final = await discord.hurry(bot.post("Game stopped"))
    assert (scores_in(final.text), final.files) == ({"alice": 5}, {})


async def explained_and_mended(bot, place, cure, mend):
    bot.discord.expect(50001)
    await bot.say("game start", picks="auto", at=place)
    assert cure in (await bot.told("The game is paused", at=place)).text
    assert "The game is paused" in (await bot.say("game start", at=place)).text
    await mend()
    await bot.say("game resume", at=place)
    return await bot.discord.hurry(bot.board(1, place))


async def test_a_private_thread_is_explained_and_can_be_mended(bot, discord):
    thread = discord.open_channel(thread_of=discord.channel, kind=PRIVATE_THREAD)
    board = await explained_and_mended(bot, thread, "mention me", lambda: discord.add_bot_to_thread(thread))
    assert 25 < seconds_left(discord, board) < 31


async def test_a_server_without_the_bot_is_explained_and_can_be_mended(bot, discord):
    botless = discord.open_channel(commands_only=True)
    board = await explained_and_mended(bot, botless, "scope=bot", lambda: discord.add_bot(botless.guild_id))
    assert 25 < seconds_left(discord, board) < 31


async def test_a_locked_thread_starts_nothing(bot, discord):
    thread = discord.open_channel(thread_of=discord.channel)
    await discord.lock_thread(thread)
    assert "unlock" in (await bot.say("game start", at=thread)).text


async def test_locking_a_thread_pauses_its_game_until_it_is_unlocked(bot, discord, host):
    discord.expect(160005)
    thread = discord.open_channel(thread_of=discord.channel)
    board = await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, host=host, at=thread)
    await discord.lock_thread(thread)
    await bot.say("game skip", by=host, at=thread)
    assert "unlock" in (await discord.hurry(bot.told("The game is paused", host, thread))).text
    await discord.lock_thread(thread, False)
    await discord.hurry(bot.reveal(1, thread))
    await discord.until(lambda: not labels(board))


async def test_a_game_outlasts_the_bot_being_removed_and_a_host_is_told_when_they_next_ask(bot, discord, host):
    discord.expect(50001)
    await bot.quiz(LETTERS_ROUND, host=host, seconds=600)
    await bot.answer("abuse")
    await bot.restart()
    await discord.remove_bot(discord.channel.guild_id)
    discord.channel.commands_only = True
    await discord.until(lambda: f"Left server {discord.channel.guild_id}" in discord.output)
    await bot.say("help", by=host)
    await bot.told("not a member", host)
    await discord.add_bot(discord.channel.guild_id)
    await bot.say("game resume", by=host)
    assert scores_in((await bot.skip(1, by=host)).text) == {"alice": 5}
    assert scores_in((await bot.post("Game over")).text) == {"alice": 5}


async def test_practice_waits_out_a_mute(bot, discord):
    discord.expect(50013)
    await bot.say("practice start", kind="letters")
    board = await bot.board()
    await discord.mute(discord.channel)
    await bot.fill_in(board, word_for(board))
    await bot.told("Practice is paused")
    await discord.mute(discord.channel, False)
    await discord.hurry(bot.post("wins the point"))
    await discord.until(lambda: len(bot.posts("Practice: Letters")) == 2)


async def test_a_host_and_a_moderator_who_skip_the_same_break_skip_it_once(bot, discord, host, moderator):
    await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, host=host, seconds=600)
    await bot.skip(1, by=host)
    replies = await asyncio.gather(*(bot.say("game skip", by=who) for who in (host, moderator)))
    assert sorted("only just moved on" in reply.text for reply in replies) == [False, True]
    assert "Saved" in (await bot.fill_in(await bot.board(2), "100x8")).text
