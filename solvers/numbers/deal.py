"""Deal a numbers puzzle from the show's tiles."""

from random import Random

from solvers.errors import BadInput
from solvers.numbers.chance import Difficulty
from solvers.numbers.puzzle import LARGE_TILES, SMALL_TILES, Puzzle
from solvers.numbers.reach import Reach
from solvers.numbers.solve import solve_numbers
from solvers.numbers.variants import NumberRules, number_rules
from solvers.phrases import phrase
from solvers.wording import clip

# Whatever the number of large tiles, each difficulty takes in at least a tenth of the solvable deals.
_MOST_DEALS = 200
# Of 100 televised rounds, those with no large tile, one, and so on. See docs/solver-figures.md for their source.
_AS_PICKED = (8, 63, 20, 4, 5)


def deal_puzzle(
    rng: Random,
    large: int | None = None,
    *,
    difficulty: Difficulty | None = None,
    solvable: bool = False,
    variant: str | None = None,
    language: str | None = None,
) -> Puzzle:
    """Deal six tiles, `large` of them large, and a target; or what the variant has. None picks as contestants do.

    A difficulty implies `solvable`. Should it not turn up in 200 deals, the nearest is given. Only what the show
    could deal has one.
    """
    rules = number_rules(variant, language)
    if large is not None and large not in range(len(LARGE_TILES) + 1):
        raise BadInput(phrase("Choose 0 to {most} large tiles, not {n}.", most=len(LARGE_TILES), n=clip(large)))
    if difficulty is None:
        return _deal_solvable(rng, large, rules) if solvable or rules.locks_the_first else _deal(rng, large, rules)

    levels = list(Difficulty)
    misses = {}
    for _ in range(_MOST_DEALS):
        puzzle = _deal_solvable(rng, large, rules)
        found = solve_numbers(puzzle, variant=variant).difficulty if puzzle.show_legal else None
        if found is None or found == difficulty:
            return puzzle
        misses[abs(levels.index(found) - levels.index(difficulty))] = puzzle
    return misses[min(misses)]


def _deal(rng: Random, large: int | None, rules: NumberRules) -> Puzzle:
    def draw(pile: tuple[int, ...], count: int) -> list[int]:
        return rng.choices(pile, k=count) if rules.with_replacement else rng.sample(pile, count)

    if large is None:
        large = rng.choices(range(len(LARGE_TILES) + 1), _AS_PICKED)[0]
    tiles = draw(rules.large_tiles, large) + draw(SMALL_TILES, rules.tiles - large)
    if rules.locks_the_first:  # or it would nearly always be a large one, which is used anyway
        tiles.insert(0, tiles.pop(rng.randrange(len(tiles))))
    return Puzzle(tuple(tiles), rng.choice(rules.targets if large else rules.targets_with_no_large))


def _deal_solvable(rng: Random, large: int | None, rules: NumberRules) -> Puzzle:
    """Over four of the show's deals in five are solvable, whatever the number of large tiles."""
    while True:
        puzzle = _deal(rng, large, rules)
        if Reach(puzzle.tiles).makes(puzzle.target, rules.locked_tile(puzzle.tiles)):
            return puzzle
