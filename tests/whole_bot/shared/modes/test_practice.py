import asyncio
import re

import pytest

from solvers import load_lexicon, read_puzzle, solve_letters
from tests.harness import DAY, labels, near_miss_for, shorter_word_for, solution_to, tiles_of, word_for

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.both_databases]


async def practise(bot, kind):
    await bot.say("practice start", kind=kind)
    return await bot.board()


def hints_on(board):
    return re.findall(r"💡 (.+)", board.text)


async def test_mixed_practice_goes_through_each_kind(bot, discord):
    await bot.say("practice start", kind="mixed")
    for kind in ("Letters", "Numbers", "Conundrum"):
        board = await bot.offering("Answer", f"Practice: {kind}")
        await bot.press(board, "Reveal")
        await discord.until(lambda board=board: not labels(board))
    assert await bot.offering("Answer", "Practice: Letters")


async def test_the_letters_and_their_words_are_locked_until_they_are_solved(bot, bob):
    board = await practise(bot, "mixed")
    assert await bot.is_locked("letters", rack=tiles_of(board), by=bob)
    assert await bot.is_locked("define", word=word_for(board), by=bob)
    await bot.answer(word_for(board))
    await bot.offering("Answer", "Practice: Numbers")
    assert word_for(board) in (await bot.say("letters", rack=tiles_of(board))).text


async def test_the_numbers_are_locked(bot):
    assert await bot.is_locked("numbers", tiles=tiles_of(await practise(bot, "numbers")))


async def test_letters_that_do_not_fit_are_refused_at_once(bot):
    assert "❌" in (await bot.answer(tiles_of(await practise(bot, "letters"))[0] * 9)).text


async def test_a_shorter_word_is_told_so_in_private_and_shown_as_the_best_so_far(bot):
    board = await practise(bot, "letters")
    verdict = await bot.fill_in(board, shorter_word_for(board).lower())
    assert verdict.ephemeral
    assert "there is better" in verdict.text
    await bot.post(f"Best so far: **{shorter_word_for(board)}** by alice")


async def test_a_near_miss_is_told_that_there_is_better(bot):
    assert "there is better" in (await bot.answer(near_miss_for(await practise(bot, "numbers")))).text


async def test_the_best_everyday_word_wins_unless_the_level_says_otherwise(bot, discord):
    lexicon = load_lexicon()

    def everyday_word_for(board):
        return next(word for word in solve_letters(tiles_of(board)).words if lexicon.level(word) <= 35)

    for level in (None, "expert"):
        discord.seed(0)
        await bot.say("practice start", kind="letters", **({"level": level} if level else {}))
        while len(word_for(board := await bot.board())) == len(everyday_word_for(board)):
            await bot.press(board, "Reveal")
            await discord.until(lambda board=board: not labels(board))
        best, everyday, earlier = word_for(board), everyday_word_for(board), len(bot.posts("wins the point"))
        assert f"A word of **{len(best if level else everyday)} letters** wins." in board.text
        assert ("there is better" in (await bot.answer(everyday)).text) == bool(level)
        await discord.settle()
        assert ["less common" in each.text for each in bot.posts("wins the point")[earlier:]] == [True] * (not level)
        await bot.say("practice stop")
    assert "is for letters" in (await bot.say("practice start", kind="numbers", level="keen")).text


async def test_there_are_three_private_hints_across_a_restart_and_none_gives_the_word(bot):
    board = await practise(bot, "letters")
    hints = await bot.press(board, "Hint")
    await bot.restart(later=3 * DAY)
    await bot.tap(hints, "Hint", "Hint")
    assert (hints.ephemeral, len(hints_on(hints)), labels(hints)) == (True, 3, [])
    assert (hints_on(board), "Hint" in labels(board)) == ([], True)
    assert not [word for word in solve_letters(tiles_of(board)).best if word in hints.text]


async def test_a_numbers_hint_does_not_reach_the_target(bot):
    board = await bot.press(await practise(bot, "numbers"), "Hint")
    (hint,) = hints_on(board)
    assert not hint.endswith(f"= {read_puzzle(tiles_of(board)).target}")


async def test_an_idle_practice_costs_no_request_after_a_restart_and_keeps_its_best(bot, discord):
    board = await practise(bot, "letters")
    await bot.answer(shorter_word_for(board))
    await bot.post("Best so far")
    await bot.restart(later=3 * DAY)
    calls = len(discord.calls)
    await discord.pass_time(15)
    assert discord.calls[calls:] == []
    assert shorter_word_for(board) in (await bot.press(board, "Shuffle")).text


async def test_a_shuffle_keeps_the_tiles(bot):
    board = await practise(bot, "letters")
    rack = tiles_of(board)
    for _ in range(2):
        await bot.press(board, "Shuffle")
    assert tiles_of(board) != rack
    assert sorted(tiles_of(board)) == sorted(rack)


async def test_of_two_right_answers_at_once_one_wins_the_point(bot, bob):
    word = word_for(await practise(bot, "mixed"))
    verdicts = await asyncio.gather(bot.answer(word, by=bob), bot.answer(word))
    assert ["as good as Dictionary Corner" in verdict.text for verdict in verdicts].count(True) == 1
    winner = re.search(r"\*\*(\w+)\*\* wins the point", (await bot.post("wins the point")).text)[1]
    assert await bot.leaderboard(ranking="practice") == {winner: 1}


async def test_a_solved_puzzles_buttons_go_and_are_refused(bot, discord):
    board = await practise(bot, "letters")
    await bot.answer(word_for(board))
    await discord.until(lambda: not labels(board))
    assert "over" in (await bot.press(board, "Reveal", stale=True)).text


async def test_anybody_can_reveal(bot, bob):
    board = await practise(bot, "numbers")
    target = read_puzzle(tiles_of(board)).target
    await bot.press(board, "Reveal", by=bob)
    assert str(target) in (await bot.post("Nobody matched Dictionary Corner")).text


async def test_a_conundrum_is_won_by_its_word_and_not_by_its_scramble(bot, bob):
    board = await practise(bot, "conundrum")
    assert "❌" in (await bot.answer(tiles_of(board))).text
    assert "as good as Dictionary Corner" in (await bot.answer(solution_to(board), by=bob)).text


async def test_points_add_up_on_the_leaderboard_and_in_the_stats(bot, discord, bob):
    board = await practise(bot, "letters")
    for player in (bob, discord.user, bob):
        await bot.answer(word_for(board), by=player)
        await discord.until(lambda board=board: not labels(board))
        board = await bot.board()
    assert await bot.leaderboard(ranking="practice") == {"bob": 2, "alice": 1}
    assert "Practice puzzles won" in (await bot.say("stats", player=bob)).text


async def test_only_the_host_can_stop_it(bot, bob):
    await practise(bot, "letters")
    assert "only the host" in (await bot.say("practice stop", by=bob)).text.lower()


async def test_a_stop_closes_the_board_and_frees_its_tiles(bot, discord):
    board = await practise(bot, "letters")
    assert "closed practice" in (await bot.say("practice stop")).text
    await discord.until(lambda: not labels(board))
    assert not await bot.is_locked("letters", rack=tiles_of(board))


async def test_no_game_starts_in_a_channel_that_is_practising(bot, bob):
    await practise(bot, "letters")
    assert "already practising" in (await bot.say("game start", by=bob)).text


async def test_a_deleted_board_can_be_brought_back(bot, discord):
    discord.expect(10008)
    deleted = await practise(bot, "letters")
    await discord.settle()
    await discord.delete(deleted)
    board = await bot.say("game board")
    await discord.settle()
    assert (bot.posts("Practice: Letters"), tiles_of(board)) == ([board], tiles_of(deleted))
