import asyncio
import re

import pytest

from solvers import closest, read_puzzle, solve_letters
from tests.fake_discord import ATTACH, SEND, SEND_IN_THREADS, USUAL
from tests.harness import LETTERS_ROUND, labels, scores_in, shorter_word_for, tiles_of, word_for

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.both_databases]


async def letters_board(bot, **options):
    await bot.say("game start", **{"format": "LN", "picks": "auto"} | options)
    return await bot.board(1)


async def test_a_whole_game_runs_by_itself(bot, discord, bob):
    await bot.say("game start", format="LN", seconds=20)
    await bot.press(await bot.offering("Vowel"), "4 vowels")
    word = shorter_word_for(await bot.board(1))
    await bot.answer(word)
    await bot.answer("qqqq", by=bob)
    assert scores_in((await discord.hurry(bot.reveal(1))).text) == {"alice": len(word), "bob": 0}

    await bot.press(await discord.hurry(bot.offering("1 large")), "1 large", by=bob)
    board = await bot.board(2)
    method = closest(read_puzzle(tiles_of(board)))
    assert f"{method.value}** (" in (await bot.fill_in(board, "\n".join(method.steps))).text
    final = await discord.hurry(bot.post("Game over"))
    assert "**alice** wins" in final.text
    assert list(final.files) == ["scoreboard.png"]


async def test_the_seed_decides_the_tiles(bot, discord):
    async def dealt(seed):
        discord.seed(seed)
        return tiles_of(await bot.say("numbers", large=2))

    assert await dealt(1) == await dealt(1) != await dealt(2)


async def test_only_the_picker_picks(bot, bob):
    await bot.say("game start", format="L")
    assert "alice's turn" in (await bot.press(await bot.offering("Vowel"), "Vowel", by=bob)).text


async def test_the_board_has_the_letters_that_were_picked(bot):
    await bot.say("game start", format="L")
    pick = await bot.press(await bot.offering("Vowel"), "Consonant")
    first = re.search(r"So far: \*\*([^AEIOU])\*\*", pick.text)[1]
    await bot.press(pick, "4 vowels")
    board = await bot.board(1)
    rack = tiles_of(board)
    assert (rack[0], sum(letter in "AEIOU" for letter in rack), list(board.files)) == (first, 4, ["tiles.png"])


async def test_the_form_shows_the_tiles(bot, discord):
    board = await letters_board(bot)
    assert " ".join(tiles_of(board)) in str((await discord.click(board, label="Answer")).callback)


async def test_an_answer_is_private(bot):
    board = await letters_board(bot)
    assert (await bot.fill_in(board, word_for(board).lower())).ephemeral
    assert not bot.posts(word_for(board))


async def test_an_answer_that_does_not_fit_leaves_the_last_one_standing(bot):
    word = word_for(await letters_board(bot))
    await bot.answer(word.lower())
    assert f"still **{word}**" in (await bot.answer("qqqq")).text


async def test_that_it_is_no_word_is_a_secret_until_the_reveal(bot):
    assert "Saved" in (await bot.answer(tiles_of(await letters_board(bot))[::-1])).text
    reveal = await bot.skip(1)
    assert "not in the dictionary" in reveal.text
    assert scores_in(reveal.text) == {"alice": 0}


async def test_a_form_from_an_earlier_round_is_refused(bot, discord):
    board = await letters_board(bot)
    form = await discord.click(board, label="Answer")
    await bot.answer(word_for(board))
    await bot.skip(1)
    await discord.hurry(bot.board(2))
    assert "round 1 is over" in (await (await discord.submit(form, {"text": "tea"})).reply()).text.lower()


async def test_a_board_is_edited_only_a_few_times_and_ends_without_its_buttons(bot, discord):
    board = await letters_board(bot, format="N", seconds=8)
    await bot.answer(tiles_of(board).split()[0])
    await discord.hurry(discord.until(lambda: not labels(board)))
    assert len(board.history) <= 5


async def test_nobody_can_challenge_themselves(bot, discord):
    assert "yourself" in (await bot.say("game start", opponent=discord.user)).text


async def test_only_whoever_is_challenged_can_accept(bot, bob, host):
    invitation = await bot.say("game start", opponent=bob)
    assert "for bob" in (await bot.press(invitation, "Accept", by=host)).text


async def test_only_the_two_can_answer_in_a_duel(bot, bob, host):
    board = await bot.duel(bob, format="L")
    assert "just for alice and bob" in (await bot.answer(word_for(board), by=host)).text


@pytest.fixture
def lost_duel(bot, discord, bob):
    async def lost_duel():
        words = solve_letters(tiles_of(await bot.duel(bob, format="L"))).words
        await bot.lock_in(words[-1])
        await bot.lock_in(words[0], by=bob)
        await discord.pass_time(3)  # of its 600 seconds
        return await bot.post("Game over")

    return lost_duel


async def test_a_duels_round_ends_once_both_have_locked_in_and_only_the_better_scores(lost_duel):
    assert scores_in((await lost_duel()).text)["alice"] == 0


async def test_only_those_who_played_can_ask_for_a_rematch(bot, lost_duel, host):
    assert "only those who played" in (await bot.press(await lost_duel(), "Rematch", by=host)).text.lower()


async def test_a_rematch_is_a_challenge_that_can_be_declined(bot, lost_duel, bob):
    rematch = await bot.press(await lost_duel(), "Rematch", by=bob)
    assert "bob challenges alice" in rematch.text
    await bot.press(rematch, "Decline")
    assert await bot.post("not accepted")


async def test_no_game_starts_where_the_bot_cannot_send(bot, discord):
    mute = discord.open_channel(bot_permissions=USUAL & ~SEND)
    assert (await bot.say("game start", at=mute)).text.endswith("Send Messages.")


async def test_no_game_starts_in_a_thread_where_the_bot_cannot_send(bot, discord):
    thread = discord.open_channel(thread_of=discord.open_channel(bot_permissions=USUAL & ~SEND_IN_THREADS))
    assert "Send Messages in Threads" in (await bot.say("game start", at=thread)).text


async def test_a_game_starts_in_a_thread_of_a_muted_channel(bot, discord):
    thread = discord.open_channel(thread_of=discord.open_channel(bot_permissions=USUAL & ~SEND))
    await bot.say("game start", at=thread, picks="auto")
    assert (await bot.board(1, thread)).files


async def test_a_game_starts_in_a_dm(bot, discord):
    dm = discord.open_channel(dm=True)
    await bot.say("game start", at=dm, picks="auto")
    assert (await bot.board(1, dm)).files
    await bot.say("game stop", at=dm)  # a DM cannot be deleted to end it


async def test_a_board_goes_without_its_picture_where_files_are_not_allowed(bot, discord):
    no_files = discord.open_channel(bot_permissions=USUAL & ~ATTACH)
    await bot.say("game start", at=no_files, picks="auto")
    assert not (await bot.board(1, no_files)).files


async def test_an_unknown_format_is_shown_a_good_one(bot):
    assert "LLNC" in (await bot.say("game start", format="best")).text


async def test_formats_are_suggested(discord):
    suggested = await discord.autocomplete("game start", "format", format="c")
    assert [choice["value"] for choice in suggested.choices] == ["classic", "cats", "C"]


async def test_two_starts_at_once_make_one_game(bot):
    replies = await asyncio.gather(bot.say("game start"), bot.say("game start"))
    assert sorted("already a game" in reply.text for reply in replies) == [False, True]


async def test_the_controls_work_in_every_phase(bot, discord, bob, moderator):
    async def controls_work():
        assert "only the host" in (await bot.say("game pause", by=bob)).text.lower()
        assert (await bot.say("game scores", by=bob)).ephemeral
        for control in ("pause", "scores", "extend", "resume", "skip"):
            assert not (await bot.say(f"game {control}", by=moderator)).ephemeral

    await bot.say("game start", format="LLL")
    await bot.offering("Vowel")
    await controls_work()
    await bot.board(1)
    await controls_work()
    await discord.hurry(bot.reveal(1))
    await controls_work()
    await bot.offering("Vowel", "Round 2")


async def test_a_pause_shows_on_the_board(bot, discord):
    board = await letters_board(bot)
    await bot.say("game pause")
    assert await discord.until(lambda: "Paused" in board.text)


async def test_a_stopped_game_frees_its_channel(bot):
    await bot.say("game start")
    await bot.offering("Vowel")
    await bot.say("game stop")
    await bot.post("Game stopped")
    assert not (await bot.say("game start")).ephemeral


async def test_the_clock_starts_when_a_slow_board_arrives(bot, discord):
    discord.inject("POST", "/channels/*/messages", delay=10)
    await bot.say("game start", format="L", picks="auto", seconds=20)
    board = await discord.hurry(bot.board(1))
    await discord.pass_time(12)
    assert "Saved" in (await bot.answer(word_for(board))).text


async def test_an_answer_counts_from_when_it_was_sent_and_not_from_when_it_arrived(bot, discord, host, bob):
    await bot.quiz(LETTERS_ROUND, host=host, seconds=10)
    await bot.answer("tea")  # by its receipt, the clock is running
    await discord.pass_time(10)
    late, lagged = await asyncio.gather(bot.answer("pasture", by=bob), bot.answer("abuse", stamped_ago=5))
    assert "Time was up" in late.text
    assert "Saved" in lagged.text
    assert scores_in((await discord.hurry(bot.post("Game over"))).text) == {"alice": 5}


async def test_clock_edits_that_hang_delay_nothing(bot, discord, host):
    discord.inject("PATCH", "/channels/*/messages/*", delay=20)
    board = await bot.quiz(LETTERS_ROUND, host=host, seconds=10)
    await bot.answer("abuse")
    assert scores_in((await discord.hurry(bot.post("Game over"))).text) == {"alice": 5}
    assert len(board.history) == 1
    await discord.hurry(discord.until(lambda: not labels(board)))
