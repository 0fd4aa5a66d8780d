import re

import pytest

from solvers import solve_letters
from tests.harness import LETTERS_ROUND, NUMBERS_ROUND, labels, tiles_of

pytestmark = pytest.mark.asyncio(loop_scope="session")

CHAMPION = "Computer (champion)"


async def challenge(bot):
    return await bot.say("game start", format="LN", computer="champion", picks="auto", pace="host", seconds=120)


async def lose(bot):
    await challenge(bot)
    board = await bot.board(1)
    await bot.lock_in(solve_letters(tiles_of(board)).words[-1])
    await bot.discord.click(await bot.reveal(1), label="Next")
    board = await bot.board(2)
    await bot.lock_in(tiles_of(board).split()[0])
    return await bot.post("Game over")


async def test_a_game_against_the_computer_is_for_the_two_of_them(bot, bob):
    assert f"alice v {CHAMPION}" in (await challenge(bot)).text
    await bot.board(1)
    assert "just for alice and Computer" in (await bot.answer("tea", by=bob)).text


async def test_the_board_does_not_count_the_computers_answer(bot):
    await challenge(bot)
    assert "answered" not in (await bot.board(1)).text


async def test_the_computers_word_outlives_a_restart(bot):
    await challenge(bot)
    board = await bot.board(1)
    words = solve_letters(tiles_of(board)).words
    await bot.restart()
    await bot.press(await bot.fill_in(board, words[-1]), "Lock in")
    assert re.search(rf"{re.escape(CHAMPION)} \S+ pts? · (\w+)", (await bot.reveal(1)).text)[1] in words


async def test_the_computer_can_win_and_offers_a_rematch(bot):
    final = await lose(bot)
    assert f"**{CHAMPION}** wins" in final.text
    assert "Rematch" in labels(final)


async def test_the_computer_is_on_no_leaderboard_and_moves_no_rating(bot):
    await lose(bot)
    assert list(await bot.leaderboard()) == ["alice"]
    assert "Rating" not in (await bot.say("stats")).text


async def test_the_computer_can_join_a_quiz(bot, host):
    await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, host=host, computer="amateur")
    await bot.answer("pasture")
    assert "Computer (amateur)" in (await bot.skip(1, by=host)).text


async def test_my_result_shows_the_longer_word_in_private(bot, host, bob):
    await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, host=host, computer="amateur")
    await bot.answer("pasture")
    await bot.answer("subpaster", by=bob)
    reveal = await bot.skip(1, by=host)
    coaching = await bot.press(reveal, "My result")
    assert coaching.ephemeral
    assert "You could have had **PASTURES** (8)" in coaching.text
    assert re.search(r"not in the dictionary.*\n.*\(8\)", (await bot.press(reveal, "My result", by=bob)).text)


async def test_my_result_shows_the_easiest_way_to_the_target(bot, host):
    await bot.fill_in(await bot.quiz(NUMBERS_ROUND, LETTERS_ROUND, host=host, computer="amateur"), "(100-10)x8")
    coaching = await bot.press(await bot.skip(1, by=host), "My result")
    assert "The easiest way to 719" in coaching.text
    assert "720 − 1 = 719" in coaching.text
