from collections import Counter
from random import Random

import pytest

from solvers.errors import BadInput
from solvers.numbers import deal
from solvers.numbers.chance import Difficulty
from solvers.numbers.deal import deal_puzzle
from solvers.numbers.solve import closest, solve_numbers


@pytest.mark.parametrize("large", range(5))
@pytest.mark.parametrize("difficulty", Difficulty)
def test_every_difficulty_with_any_number_of_large_tiles(large, difficulty):
    puzzle = deal_puzzle(Random(large), large, difficulty=difficulty)
    assert sum(tile > 10 for tile in puzzle.tiles) == large
    assert solve_numbers(puzzle).difficulty is difficulty


def test_deals_are_show_legal_varied_and_repeatable():
    puzzles = [deal_puzzle(Random(seed)) for seed in range(100)]
    assert all(puzzle.show_legal for puzzle in puzzles)
    assert {sum(tile > 10 for tile in puzzle.tiles) for puzzle in puzzles} == set(range(5))
    assert puzzles[7] == deal_puzzle(Random(7))


def test_a_solvable_deal():
    puzzles = [deal_puzzle(Random(seed), 0, solvable=True) for seed in range(40)]
    assert all(closest(puzzle).value == puzzle.target for puzzle in puzzles)


def test_the_dealer_settles_for_another_difficulty_in_the_end(monkeypatch):
    monkeypatch.setattr(deal, "_MOST_DEALS", 1)
    dealt = [deal_puzzle(Random(seed), difficulty=Difficulty.FIENDISH) for seed in range(10)]
    found = {solve_numbers(puzzle).difficulty for puzzle in dealt}
    assert len(found) > 1
    assert None not in found


@pytest.mark.parametrize("large", [-1, 5])
def test_large_is_from_0_to_4(large):
    with pytest.raises(BadInput, match="0 to 4"):
        deal_puzzle(Random(1), large)


def test_large_tiles_are_picked_as_contestants_pick_them():
    rng = Random(1)
    picks = Counter(sum(tile > 10 for tile in deal_puzzle(rng).tiles) for _ in range(10_000))
    assert [picks[large] / 100 for large in range(5)] == pytest.approx([8, 63, 20, 4, 5], abs=1.5)
