"""Deal a numbers puzzle from the show's tiles."""

from random import Random

from solvers.errors import BadInput
from solvers.numbers.chance import Difficulty
from solvers.numbers.puzzle import LARGE_TILES, SHOW_TARGETS, SHOW_TILE_COUNT, SMALL_TILES, Puzzle
from solvers.numbers.solve import closest, solve_numbers
from solvers.wording import clip

# Whatever the number of large tiles, each difficulty takes in at least a tenth of the solvable deals.
_MOST_DEALS = 200


def deal_puzzle(
    rng: Random, large: int | None = None, *, difficulty: Difficulty | None = None, solvable: bool = False
) -> Puzzle:
    """Deal six tiles, `large` of them large (any number if None), and a target.

    A difficulty implies `solvable`. Should it not turn up in 200 deals, the nearest is given.
    """
    if large is not None and large not in range(len(LARGE_TILES) + 1):
        raise BadInput(f"Choose 0 to {len(LARGE_TILES)} large tiles, not {clip(large)}.")
    if difficulty is None:
        return _deal_solvable(rng, large) if solvable else _deal(rng, large)
    levels = list(Difficulty)
    misses = {}
    for _ in range(_MOST_DEALS):
        puzzle = _deal_solvable(rng, large)
        found = solve_numbers(puzzle).difficulty
        if found is None or found == difficulty:
            return puzzle
        misses[abs(levels.index(found) - levels.index(difficulty))] = puzzle
    return misses[min(misses)]


def _deal(rng: Random, large: int | None) -> Puzzle:
    if large is None:
        large = rng.randint(0, len(LARGE_TILES))
    tiles = rng.sample(LARGE_TILES, large) + rng.sample(SMALL_TILES, SHOW_TILE_COUNT - large)
    return Puzzle(tuple(tiles), rng.choice(SHOW_TARGETS))


def _deal_solvable(rng: Random, large: int | None) -> Puzzle:
    """Over four deals in five are solvable, whatever the number of large tiles."""
    while True:
        puzzle = _deal(rng, large)
        if closest(puzzle).value == puzzle.target:
            return puzzle
