"""Deals a fresh puzzle that turns on a given idea."""

from random import Random

from solvers.numbers.chance import Difficulty
from solvers.numbers.deal import deal_puzzle
from solvers.numbers.puzzle import Puzzle
from solvers.numbers.solve import solve_numbers

MOST_DEALS = 400


def idea_needed(puzzle: Puzzle, variant: str | None = None) -> str:
    """The code of its easiest method's idea."""
    idea = solve_numbers(puzzle, variant=variant).key_idea
    return idea.code if idea else ""


def deal_needing(idea: str, rng: Random) -> Puzzle | None:
    """It is fiendish only if no other turns up. None if the idea is too rare to be dealt."""
    fiendish = None
    for _ in range(MOST_DEALS):
        solution = solve_numbers(deal_puzzle(rng, solvable=True))
        if solution.key_idea and solution.key_idea.code == idea:
            if solution.difficulty is not Difficulty.FIENDISH:
                return solution.puzzle
            fiendish = solution.puzzle
    return fiendish
