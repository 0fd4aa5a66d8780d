"""How likely a televised contestant is to reach the target, and that chance in plain words."""

from collections.abc import Collection
from enum import StrEnum
from math import exp, log

from solvers.numbers.ease import Weights
from solvers.numbers.puzzle import LARGE_TILES, Puzzle


class Difficulty(StrEnum):
    """Bands of the solve chance, easiest first."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    FIENDISH = "fiendish"


_LEAST_CHANCE = {Difficulty.EASY: 0.8, Difficulty.MEDIUM: 0.5, Difficulty.HARD: 0.2, Difficulty.FIENDISH: 0.0}


def difficulty_of(chance: float) -> Difficulty:
    return next(difficulty for difficulty, least in _LEAST_CHANCE.items() if chance >= least)


def signals(puzzle: Puzzle, eases: Collection[float]) -> dict[str, float]:
    """What the chance depends on, given the ease of each exact method."""
    large = sum(tile in LARGE_TILES for tile in puzzle.tiles)
    return {
        "ease of the easiest method": max(eases),
        "ease of all methods together": log(sum(map(exp, eases))),
        "log of the method count": log(len(eases)),
        "log of the target over 500": log(puzzle.target / 500),
        f"large tiles: {large}": 1.0,
    }


def solve_chance(puzzle: Puzzle, eases: Collection[float], weights: Weights) -> float:
    """A logistic model of the signals, for a show-legal puzzle that can be solved."""
    log_odds = sum(weights.get(name, 0.0) * signal for name, signal in signals(puzzle, eases).items())
    return 1 / (1 + exp(-log_odds))
