"""What ordinary events in a server do to a game: mutes, shut threads, a missing bot, a wrong clock, pasted text."""

import asyncio
import re
from pathlib import Path

import pytest

from tests.fake_discord import ATTACH, FORUM_CHANNEL, PRIVATE_THREAD, STAGE_CHANNEL, USUAL, VIEW
from tests.harness import LETTERS_ROUND, NUMBERS_ROUND, labels, scores_in, tiles_of, word_for

ROOT = Path(__file__).parents[2]


@pytest.mark.both_databases
async def test_a_mute_across_the_buzzer_pauses_the_quiz_and_what_is_owed_is_posted(bot, discord, host):
    discord.expect(50013)
    await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, host=host)
    await bot.answer("abuse")
    await discord.mute(discord.channel)
    await bot.say("game skip", by=host)
    assert "Send Messages" in (await bot.told("The game is paused", host)).text
    assert "Send Messages" in (await bot.say("game resume", by=host)).text
    assert "paused" in (await bot.answer("tea")).text

    await bot.restart()
    await discord.mute(discord.channel, False)
    assert scores_in((await bot.reveal(1)).text) == {"alice": 5}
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
    final = await bot.post("Game stopped")
    assert (scores_in(final.text), final.files) == ({"alice": 5}, {})


async def test_a_private_thread_and_a_server_without_the_bot_are_explained_and_can_be_mended(unstarted, discord):
    bot = unstarted
    discord.expect(50001)
    thread = discord.add_channel(thread_of=discord.channel, kind=PRIVATE_THREAD)
    botless = discord.add_channel(commands_only=True)
    await bot.start()
    for place, cure, mend in (
        (thread, "mention me", lambda: discord.add_bot_to_thread(thread)),
        (botless, "scope=bot", lambda: discord.add_bot(botless.guild_id)),
    ):
        await bot.say("game start", picks="auto", at=place)
        assert cure in (await bot.told("The game is paused", at=place)).text
        assert "The game is paused" in (await bot.say("game start", at=place)).text
        await mend()
        await bot.say("game resume", at=place)
        assert "**30 seconds**" in (await bot.board(1, place)).text


async def test_a_locked_thread_starts_nothing_and_pauses_what_is_under_way(unstarted, discord, host):
    bot, thread = unstarted, discord.add_channel(thread_of=discord.channel)
    discord.expect(160005)
    await bot.start()
    await discord.lock_thread(thread)
    assert "unlock" in (await bot.say("game start", at=thread)).text
    await discord.lock_thread(thread, False)
    board = await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, host=host, at=thread)
    await discord.lock_thread(thread)
    await bot.say("game skip", by=host, at=thread)
    assert "unlock" in (await bot.told("The game is paused", host, thread)).text
    await discord.lock_thread(thread, False)
    await bot.reveal(1, thread)
    await discord.until(lambda: not labels(board))


async def test_a_game_outlasts_the_bot_being_removed_and_a_host_is_told_when_they_next_ask(bot, discord, host):
    discord.expect(50001)
    await bot.quiz(LETTERS_ROUND, host=host, seconds=600)
    await bot.answer("abuse")
    await bot.restart()
    await discord.remove_bot(discord.channel.guild_id)
    discord.channel.commands_only = True
    await discord.until(lambda: "Left server" in discord.output)
    await bot.say("help", by=host)
    await bot.told("not a member", host)
    await discord.add_bot(discord.channel.guild_id)
    await bot.say("game resume", by=host)
    assert scores_in((await bot.skip(1, by=host)).text) == {}  # the final has them
    assert scores_in((await bot.post("Game over")).text) == {"alice": 5}


async def test_practice_waits_out_a_mute(bot, discord):
    discord.expect(50013)
    await bot.say("practice start", kind="letters")
    board = await bot.board()
    await discord.mute(discord.channel)
    await bot.fill_in(board, word_for(board))
    await bot.told("Practice is paused")
    await discord.mute(discord.channel, False)
    await bot.post("wins the point")
    await discord.until(lambda: len(bot.posts("Practice: Letters")) == 2)


@pytest.mark.parametrize(("at_the_start", "in_the_round"), [(-35, -35), (10, 10), (0, -3600), (0, 3600)])
async def test_a_round_keeps_to_discords_clock(unstarted, discord, host, bob, at_the_start, in_the_round):
    bot = unstarted
    discord.set_machine_clock(at_the_start)
    await bot.start()
    board = await bot.quiz(LETTERS_ROUND, host=host, seconds=6)
    opened_at = discord.now()
    discord.set_machine_clock(in_the_round)
    assert "Saved" in (await bot.answer("abuse")).text
    assert int(re.search(r"<t:(\d+):R>", board.text)[1]) == pytest.approx(opened_at + 6, abs=3)
    assert scores_in((await bot.post("Game over")).text) == {"alice": 5}
    assert discord.now() > opened_at + 6
    assert discord.output.count("This machine's clock") == 1


async def test_a_restart_on_a_machine_that_is_an_hour_fast_is_no_long_outage(bot, discord, host):
    await bot.quiz(LETTERS_ROUND, host=host, seconds=600)
    discord.set_machine_clock(3600)
    await bot.restart()
    assert "Saved" in (await bot.answer("abuse")).text
    assert "not paused" in (await bot.say("game resume", by=host)).text


async def test_every_example_gets_its_answer_when_it_is_pasted(bot, discord):
    async def pasted(text):
        return await (await discord.paste(text)).reply()

    refused = [
        await pasted(text) for text in ("/letters rack:1", "/numbers tiles:x", "/define 1", "/check puzzle:1 answer:1")
    ]
    shown = [(await bot.say("help")).text, (await pasted("/numbers")).text, *(each.text for each in refused)]
    shown += [page.read_text(encoding="utf-8") for page in (ROOT / "README.md", ROOT / "docs/first-run.md")]
    answers = {"letters": "ABSTRUSE", "numbers": "(100 − 10) × 8 − 1", "check": "✅", "define": "✅"}
    examples = set(re.findall(rf"`(/({'|'.join(answers)}) [^`]+)`", "\n".join(shown))) - {
        ("/letters rack:12", "letters")
    }
    assert {command for _, command in examples} == answers.keys()
    for example, command in examples:
        assert answers[command] in (await pasted(example)).text, example


async def test_every_command_in_the_help_can_be_pasted(bot, discord):
    commands = re.findall(r"`(/[^`]+)`", (await bot.say("help")).text)
    assert len(commands) >= 10
    for command in sorted(commands, key=lambda each: each == "/daily"):  # last, as it might lock the others by chance
        assert (await (await discord.paste(command, at=discord.add_channel())).reply()).text[0] not in "⚠🔒", command


@pytest.mark.parametrize("private", [False, True])
async def test_tiles_that_the_client_drops_are_said_to_be_dealt_and_can_be_entered(bot, discord, private):
    dealt = await (await discord.paste(f"/numbers 100 8 1 8 2 10 719 private:{private}")).reply()
    assert "I dealt these" in dealt.text
    form = await discord.click(dealt, label="Enter my own")
    solved = await (await discord.submit(form, {"text": "100 8 1 8 2 10 719"})).reply()
    assert (tiles_of(solved), solved.ephemeral, "dealt" in solved.text) == ("100 8 1 8 2 10 719", private, False)


async def test_a_suggestions_label_is_taken_for_its_value(bot, discord):
    (suggestion,) = (await discord.autocomplete("game start", "format", format="qui")).choices
    assert "5 rounds" in (await (await discord.paste(f"/game start format:{suggestion['name']}")).reply()).text


async def test_a_host_and_a_moderator_who_skip_the_same_break_skip_it_once(bot, discord, host, moderator):
    await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, host=host, seconds=600)
    await bot.skip(1, by=host)
    replies = await asyncio.gather(*(bot.say("game skip", by=who) for who in (host, moderator)))
    assert sorted("only just moved on" in reply.text for reply in replies) == [False, True]
    assert "Saved" in (await bot.fill_in(await bot.board(2), "100x8")).text


async def test_the_command_that_activities_add_is_kept(unstarted, discord):
    discord.enable_activities()
    await unstarted.start()
    await unstarted.restart()
    assert {"launch", "letters"} <= {command["name"] for command in discord.commands[None]}
    assert sum(call.method == "PUT" for call in discord.calls) == 1


async def test_games_can_be_kept_to_a_forum_and_a_stage(unstarted, discord, moderator):
    bot, server = unstarted, discord.channel.guild_id
    forum, stage = (discord.add_channel(guild_id=server, kind=kind) for kind in (FORUM_CHANNEL, STAGE_CHANNEL))
    post = discord.add_channel(thread_of=forum)
    await bot.start()
    for channel in (forum, stage):
        await bot.say("settings channels", channel=channel, by=moderator)
    assert "certain channels" in (await bot.say("game start")).text
    for place in (post, stage):
        await bot.say("game start", picks="auto", at=place)
        await bot.board(1, place)
