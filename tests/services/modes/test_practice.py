"""One puzzle's end is the next one's start."""

import pytest

from bot.errors import Fault
from bot.game.rounds import Kind
from tests.rehearsal import ALICE


async def test_a_right_answer_brings_the_solution_and_then_the_next_puzzle(bot, stage):
    first = await bot.practise(Kind.LETTERS)
    await bot.answer(first, ALICE, await bot.best_answer(first))
    _, solution, board = stage.posts
    assert "alice" in solution.text
    assert board.heading == "Practice: Letters"
    second = await bot.game_in_channel()
    assert (await bot.stored(second)).round.board != (await bot.stored(first)).round.board


async def test_the_next_puzzle_waits_for_a_solution_that_has_to_be_retried(bot, stage, clock):
    game = await bot.practise()
    stage.fail_posts(times=1)
    await bot.give_up_practice(game)
    await clock.advance(1)
    assert stage.headings[2] == "Practice: Numbers"


async def test_a_win_that_went_through_unacknowledged_shows_its_solution_before_the_next_puzzle(bot, stage, clock):
    await bot.begin_chores()
    game = await bot.practise()
    bot.database.lose_one_acknowledgement()
    with pytest.raises(Fault):
        await bot.answer(game, ALICE, await bot.best_answer(game))
    await clock.advance(40)
    assert stage.headings[2] == "Practice: Numbers"
