import csv
import pickle
from itertools import islice, permutations
from pathlib import Path

import pytest

from solvers.numbers import reach
from solvers.numbers.every_order import every_order
from solvers.numbers.puzzle import Puzzle
from solvers.numbers.reading import read_puzzle
from solvers.numbers.solve import closest, solve_numbers

ANSWERS = Path(__file__).parents[2] / "cases/numbers_answers.csv"
EXAMPLE = Puzzle((100, 8, 1, 8, 2, 10), 719)


def solve(text, **options):
    return solve_numbers(read_puzzle(text), **options)


def expressions(text, **options):
    return [method.expression for method in solve(text, **options).methods]


def test_known_answers():
    for row in csv.DictReader(ANSWERS.read_text("utf-8").splitlines()):
        puzzle = Puzzle(tuple(map(int, row["tiles"].split())), int(row["target"]))
        expected = int(row["distance"]), int(row["fewest_tiles"])
        solution, method = solve_numbers(puzzle), closest(puzzle)
        assert (solution.distance, solution.fewest_tiles) == expected, row
        assert (abs(method.value - puzzle.target), method.tile_count) == expected, row


def test_the_example():
    solution = solve_numbers(EXAMPLE)
    assert solution.method_count == len(solution.methods) == 6
    assert solution.methods[0].expression == "(100 − 10) × 8 − 1"
    assert solution.methods[0].steps == ("100 − 10 = 90", "90 × 8 = 720", "720 − 1 = 719")
    assert solution.methods[-2:] == list(solution.methods)[4:]
    assert pickle.loads(pickle.dumps(solution)) == solution


def test_every_order_of_the_example():
    counts = [method.tile_count for method in every_order(EXAMPLE)]
    assert counts == [4] * 4 + [5] * 132 + [6] * 1256


def test_every_order_is_streamed_and_keeps_steps_in_the_order_made():
    assert len(list(islice(every_order(read_puzzle("1 2 3 4 5 6 7 8 = 100")), 5))) == 5
    orders = {m.steps for m in every_order(read_puzzle("10 3 20 9 = 377")) if m.expression == "(10 + 3) × (20 + 9)"}
    assert {steps[0] for steps in orders} == {"10 + 3 = 13", "20 + 9 = 29"}


def test_every_order_settles_for_the_closest_value():
    assert [method.expression for method in every_order(Puzzle((7, 3), 30))] == ["7 × 3", "3 × 7"]


def test_tile_order_does_not_matter():
    answers = {solve_numbers(Puzzle(tiles, 952)).methods for tiles in permutations((25, 50, 75, 100, 3, 6))}
    assert [len(methods) for methods in answers] == [2]


def test_twin_tiles_list_a_method_once():
    assert expressions("8 7 2 10 10 6 982").count("(8 + 6) × 10 × 7 + 2") == 1


def test_steps_stay_positive():
    assert expressions("100 7 4 97") == ["100 + 4 − 7"]


@pytest.mark.parametrize("text", ["100 1 1 2 2 3 100", "100 50 25 10 4 2 100"])
def test_the_target_is_a_tile(text):
    method = solve(text).methods[0]
    assert (method.expression, method.steps, method.tile_count) == ("100", (), 1)


def test_a_tie_is_reported():
    solution = solve("25 50 1 1 2 2 875")
    assert {solution.value, solution.tied_value} == {850, 900}
    assert solve_numbers(EXAMPLE).tied_value is None


def test_large_numbers_on_the_way():
    assert any("99600" in step for step in solve("3 3 25 50 75 100 996").methods[0].steps)


def test_the_big_product_comes_before_the_adjustment():
    assert solve("2 3 7 100 = 694").methods[0].steps == ("100 × 7 = 700", "3 × 2 = 6", "700 − 6 = 694")


def test_dividing_early_keeps_numbers_small():
    assert "(100 + 3) × (75 × 6 ÷ 50) + 25" in expressions("25 50 75 100 3 6 952")


@pytest.mark.parametrize("text", ["1 1 2 2 3 3 81", "25 50 75 100 3 6 355"])
def test_a_running_total_can_miss(text):
    assert solve(text).distance == 0
    assert solve(text, running_total=True).distance > 0


@pytest.mark.parametrize(
    ("text", "value"),
    [("1 1 1 1 1 1 1 1 9999", 18), ("1 2 2 2 3 3 5 9 9649", 4860), ("25 50 75 100 3 6 7 8213", 8213)],
)
def test_more_than_six_tiles_get_one_shortest_method(text, value):
    solution = solve(text)
    (method,) = solution.methods
    assert (method.value, method.tile_count, solution.method_count) == (value, solution.fewest_tiles, None)


def test_the_kept_tables_are_bounded(monkeypatch):
    monkeypatch.setattr(reach, "_MOST_KEPT", 10)
    reach.kept_tables.clear()
    assert solve_numbers(EXAMPLE).method_count == 6
    assert 0 < len(reach.kept_tables) <= 10
