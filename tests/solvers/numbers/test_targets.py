from random import Random

import pytest

from solvers import AgainstTheRules, Puzzle, closest, solve_numbers, targets_made


@pytest.mark.parametrize("seed", range(4))
def test_it_agrees_with_solving_each_target(seed):
    tiles = tuple(Random(seed).sample([1, 2, 3, 7, 7, 9, 25, 50, 100], 4))
    assert targets_made(tiles) == tuple(t for t in range(100, 1000) if closest(Puzzle(tiles, t)).value == t)


def test_a_running_total_makes_fewer():
    tiles = (25, 3, 7, 2)
    solved = (solve_numbers(Puzzle(tiles, target), running_total=True) for target in targets_made(tiles))
    in_a_row = targets_made(tiles, running_total=True)
    assert in_a_row == tuple(each.value for each in solved if not each.distance)
    assert len(in_a_row) < len(targets_made(tiles))


def test_known_selections():
    assert targets_made((1, 1, 2, 2, 3, 3)) == ()  # they reach only 81
    assert 952 in targets_made((25, 50, 75, 100, 3, 6))


def test_the_tiles_are_checked():
    with pytest.raises(AgainstTheRules, match="2 to 8 tiles"):
        targets_made((5,))
