import os
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from solvers.numbers.chance import Difficulty
from solvers.numbers.deal import deal_puzzle
from solvers.numbers.ease import shipped_weights
from solvers.numbers.reading import read_puzzle
from solvers.numbers.solve import solve_numbers
from solvers.numbers.traits import traits_of
from tools.televised import REPORTING_FOLD, read_rounds


def solve(text):
    return solve_numbers(read_puzzle(text))


def test_the_obvious_method_beats_a_shorter_clever_one():
    solution = solve("75 9 8 2 1 5 = 603")
    assert solution.fewest_tiles == 3  # (75 − 8) × 9
    assert solution.methods[0].expression.startswith(("75 × 8 + ", "100 × "))


def test_below_the_shows_targets_the_shortest_method_comes_first():
    assert solve("9 8 7 6 5 4 = 3").methods[0].tile_count == 2


def test_difficulty_runs_from_easy_to_fiendish():
    assert solve("100 5 3 2 8 7 = 503").difficulty is Difficulty.EASY
    assert solve("3 3 25 50 75 100 = 996").difficulty is Difficulty.FIENDISH


@pytest.mark.parametrize("text", ["100 7 4 = 97", "100 100 3 2 8 7 = 503", "25 50 1 1 2 2 = 875"])
def test_no_chance_unless_show_legal_and_solvable(text):
    solution = solve(text)
    assert (solution.solve_chance, solution.difficulty) == (None, None)


def test_the_weights_were_fitted_to_these_traits():
    rng = Random(1)
    solutions = [solve_numbers(deal_puzzle(rng, solvable=True)) for _ in range(50)]
    met = {trait for s in solutions for traits in traits_of(s.methods.parts, s.puzzle.tiles) for trait in traits}
    assert met <= set(shipped_weights()["ease"])


def test_the_models_on_days_left_out_of_the_fit():
    path = os.environ.get("COUNTDOWN_TEST_TELEVISED")
    if not path:
        pytest.skip("COUNTDOWN_TEST_TELEVISED does not name the televised rounds")
    rounds = islice(read_rounds(Path(path), folds={REPORTING_FOLD}), 1000)
    solved = [(played, solve_numbers(played.puzzle)) for played in rounds]
    on_record = [(played.recorded, solution.methods.parts) for played, solution in solved if played.recorded]
    assert sum(recorded == ranked[0] for recorded, ranked in on_record) / len(on_record) >= 0.53
    assert sum(recorded in ranked[:3] for recorded, ranked in on_record) / len(on_record) >= 0.80
    hits = [solution.solve_chance for played, solution in solved if played.contestant_exact]
    misses = [solution.solve_chance for played, solution in solved if not played.contestant_exact]
    assert sum(hit > miss for hit in hits for miss in misses) / (len(hits) * len(misses)) >= 0.84
