"""The idea in a method, and fresh puzzles that need one."""

import re
from random import Random

import pytest

from solvers import deal_puzzle, read_puzzle, solve_numbers
from solvers.numbers import idea
from solvers.numbers.alike import deal_needing, idea_needed
from solvers.phrases import Template

IDEAS = [each for each in vars(idea).values() if isinstance(each, Template) and each.code.startswith("idea-")]
CLOSE, MULTIPLIER = "multiply to get close, and make up the rest", "make the multiplier first"
DIVIDE = "divide to get the number that you need"


@pytest.mark.parametrize(
    ("puzzle", "name", "step"),
    [
        ("75 9 6 6 6 682", CLOSE, "75 × 9 = 675, which is 7 short"),
        ("75 3 9 1 703", "add before you multiply", "(75 + 3) × 9 = 702, which is 1 short"),
        ("100 8 1 8 2 10 719", "subtract before you multiply", "(100 − 10) × 8 = 720, which is 1 over"),
        ("100 3 4 1 701", MULTIPLIER, "4 + 3 makes 7, and 100 × 7 = 700, which is 1 short"),
        ("25 7 4 1 699", "build a large number to multiply", "25 × 4 makes 100, and 100 × 7 = 700, which is 1 over"),
        ("9 8 7 6 1 222", "make both numbers before you multiply", "17 × 13 = 221, which is 1 short"),
        ("100 8 3 797", "multiply past the target, and come back", "100 × 8 = 800, which is 3 over"),
        ("100 8 3 803", CLOSE, "100 × 8 = 800, which is 3 short"),
        ("100 8 3 2 806", CLOSE, "100 × 8 = 800, which is 6 short"),
        ("100 8 7 5 835", "add one product to another", "100 × 8 + 7 × 5 = 835"),
        ("100 9 7 5 865", "take one product from another", "100 × 9 − 7 × 5 = 865"),
        ("25 7 3 525", "look for the factors of 525", "75 × 7"),
        ("100 2 7 1 351", DIVIDE, "100 ÷ 2 makes 50, and 50 × 7 = 350, which is 1 short"),
        ("100 75 25 103", "get close without multiplying, and make the difference", "100, which is 3 short"),
        ("100 75 3 178", "do without multiplying", "100 + 75 + 3"),
        ("100 75 3 100", "look at the tiles first", "100 is one of them"),
    ],
)
def test_the_idea_is_the_step_that_brings_the_target_within_reach(puzzle, name, step):
    assert solve_numbers(read_puzzle(puzzle)).idea == f"{name}: {step}"


@pytest.mark.parametrize("variant", [None, "nasty", "lockdown"])
def test_every_sum_and_gap_in_an_idea_is_true(variant):
    rng, checked = Random(1), 0
    for _ in range(100):
        solution = solve_numbers(deal_puzzle(rng, variant=variant), variant=variant)
        told = solution.idea.translate(str.maketrans("×÷−", "*/-"))
        for working, value in re.findall(r"([(\d][\d ()*/+-]*) (?:=|makes) (\d+)", told):
            assert eval(working) == pytest.approx(int(value)), told
            checked += 1
        if near := re.search(r"(\d+), which is (\d+) (short|over)", told):
            assert int(near[1]) + int(near[2]) * (1 if near[3] == "short" else -1) == solution.value, told
        if factors := re.search(r"factors of (\d+): (\d+) \* (\d+)$", told):
            assert int(factors[2]) * int(factors[3]) == int(factors[1]) == solution.value
    assert checked > 50


@pytest.mark.parametrize("wanted", [each.code for each in IDEAS if each is not idea.ONE_OF_THE_TILES])
def test_a_puzzle_can_be_dealt_for_each_idea(wanted):
    puzzle = deal_needing(wanted, Random(1))
    assert puzzle.show_legal
    assert solve_numbers(puzzle).distance == 0
    assert idea_needed(puzzle) == wanted
