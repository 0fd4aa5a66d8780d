"""The fast searches, held to obvious ones."""

import ast
from collections import Counter
from itertools import permutations

from hypothesis import example, given
from hypothesis import strategies as st

from solvers.numbers.every_order import every_order
from solvers.numbers.part import outcomes
from solvers.numbers.puzzle import Puzzle
from solvers.numbers.solve import closest, solve_numbers
from solvers.numbers.working import read_working
from tools.televised import normal_form

TILE = st.integers(1, 6) | st.integers(1, 10) | st.sampled_from([25, 50, 75, 100, 1000])
TARGET = st.integers(1, 30) | st.integers(1, 400) | st.integers(1, 9999)


def puzzles(fewest, most):
    return st.builds(Puzzle, st.lists(TILE, min_size=fewest, max_size=most).map(tuple), TARGET)


def everything_made(numbers):
    """Every value that can be made, with the fewest tiles that make it."""
    found = {}
    positions = {tuple(sorted(numbers))}
    while positions:
        for position in positions:
            for number in position:
                found.setdefault(number, len(numbers) - len(position) + 1)
        positions = {
            tuple(sorted([result, *(n for place, n in enumerate(position) if place not in (i, j))]))
            for position in positions
            for i, j in permutations(range(len(position)), 2)
            for _, result in outcomes(position[i], position[j])
        }
    return found


def running_totals(tiles):
    fewest = {}
    for order in permutations(tiles):
        totals = {order[0]}
        for count in range(1, len(tiles) + 1):
            fewest |= {total: min(count, fewest.get(total, count)) for total in totals}
            totals = {result for tile in order[count:][:1] for total in totals for _, result in outcomes(total, tile)}
    return fewest


def assert_closest(solution, fewest):
    target = solution.puzzle.target
    distance = min(abs(value - target) for value in fewest)
    nearest = {target - distance, target + distance} & set(fewest)
    assert {solution.value, solution.tied_value} - {None} == nearest
    assert solution.fewest_tiles == fewest[solution.value] == min(map(fewest.get, nearest))
    assert solution.fewest_tiles == min(method.tile_count for method in solution.methods)


def numbers_inside(node):
    """Every number in an expression, its own value first; None if a step gives one of them back."""
    if isinstance(node, ast.Constant):
        return [node.value]
    left, right = numbers_inside(node.left), numbers_inside(node.right)
    if left is None or right is None:
        return None
    a, b = left[0], right[0]
    value = {ast.Add: a + b, ast.Sub: a - b, ast.Mult: a * b, ast.Div: a // b}[type(node.op)]
    return None if value in left + right else [value, *left, *right]


def useless(expression):
    return numbers_inside(ast.parse(expression.translate(str.maketrans("−×÷", "-*/")), mode="eval").body) is None


def replay(method, puzzle):
    table = Counter(puzzle.tiles)
    for step in method.steps:
        left, sign, right, _, result = step.split()
        assert (sign, int(result)) in outcomes(int(left), int(right))
        table.subtract([int(left), int(right)])
        assert min(table.values()) >= 0
        table[int(result)] += 1
    assert table[method.value] > 0
    assert read_working(method.expression, puzzle).value == method.value
    assert read_working("\n".join(method.steps) or method.expression, puzzle).value == method.value


@given(puzzles(2, 5))
def test_the_closest_value(puzzle):
    solution = solve_numbers(puzzle)
    assert_closest(solution, everything_made(puzzle.tiles))
    assert closest(puzzle).value == solution.value


@given(puzzles(2, 5))
@example(Puzzle((25, 9, 75, 4, 25), 15))
def test_the_closest_running_total(puzzle):
    assert_closest(solve_numbers(puzzle, running_total=True), running_totals(puzzle.tiles))


@given(puzzles(2, 5))
@example(Puzzle((100, 8, 1, 8, 2, 10), 719))
@example(Puzzle((2, 2, 3, 3, 6), 36))
def test_the_distinct_methods(puzzle):
    printed = {method.expression for method in every_order(puzzle)}
    expected = set(map(normal_form, printed)) - {normal_form(text) for text in printed if useless(text)}
    listed = [normal_form(method.expression) for method in solve_numbers(puzzle).methods]
    assert sorted(listed) == sorted(expected)


@given(puzzles(5, 7))
def test_what_is_printed_replays_and_reads_back(puzzle):
    for method in [closest(puzzle), *solve_numbers(puzzle).methods[::5]]:
        replay(method, puzzle)


@given(puzzles(2, 4))
def test_every_order_replays_and_reads_back(puzzle):
    for method in list(every_order(puzzle))[::7]:
        replay(method, puzzle)


@given(puzzles(5, 7))
def test_a_running_total_takes_one_tile_a_step(puzzle):
    for method in solve_numbers(puzzle, running_total=True).methods[::3]:
        replay(method, puzzle)
        steps = [step.split() for step in method.steps]
        assert [step[0] for step in steps[1:]] == [step[-1] for step in steps[:-1]]
        assert Counter(int(step[2]) for step in steps) <= Counter(puzzle.tiles)
