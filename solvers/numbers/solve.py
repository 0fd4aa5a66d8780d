"""Solve a numbers puzzle."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from time import perf_counter

from solvers.numbers.chance import Difficulty, difficulty_of, solve_chance
from solvers.numbers.distinct import distinct_methods
from solvers.numbers.ease import rank, shipped_weights
from solvers.numbers.idea import idea_of
from solvers.numbers.method import Method, Methods, say
from solvers.numbers.part import is_running_total, uses
from solvers.numbers.puzzle import SHOW_TARGETS, SHOW_TILE_COUNT, Puzzle
from solvers.numbers.reach import Reach
from solvers.numbers.variants import number_rules
from solvers.phrases import Template


@dataclass(frozen=True)
class NumbersSolution:
    """The closest that the tiles can get to the target, and how."""

    puzzle: Puzzle
    value: int
    tied_value: int | None
    """The equally close value on the other side of the target, if the tiles make that too."""
    fewest_tiles: int
    method_count: int | None
    """None above six tiles, where `methods` holds just one method with the fewest tiles."""
    methods: Sequence[Method]
    """The distinct methods for `value`, easiest first."""
    solve_chance: float | None
    """The chance that a televised contestant gets the target; None unless show-legal and solvable."""
    elapsed_ms: float = field(compare=False)

    @property
    def distance(self) -> int:
        return abs(self.value - self.puzzle.target)

    @property
    def difficulty(self) -> Difficulty | None:
        return None if self.solve_chance is None else difficulty_of(self.solve_chance)

    @property
    def idea(self) -> str:
        """What the easiest method turns on, such as "add before you multiply: (75 + 3) × 9"."""
        return str(self.key_idea or "")

    @property
    def key_idea(self) -> Template | None:
        """The same, to be put into any language."""
        return idea_of(self.methods.parts[0]) if isinstance(self.methods, Methods) else None


def solve_numbers(
    puzzle: Puzzle, *, running_total: bool = False, variant: str | None = None, language: str | None = None
) -> NumbersSolution:
    """Find the closest value and rank its distinct methods.

    With `running_total`, each step must join one more tile to the total so far, which can miss the target.
    """
    started = perf_counter()
    weights = shipped_weights()
    reach = Reach(puzzle.tiles, running_total)
    locked = number_rules(variant, language).locked_tile(puzzle.tiles)
    (value, hand), *tied = reach.nearest(puzzle.target, locked).items()
    counted = len(puzzle.tiles) <= SHOW_TILE_COUNT
    eases = {}
    if counted:
        methods = distinct_methods(Reach(puzzle.tiles) if running_total else reach, value)
        methods = methods if locked is None else [part for part in methods if uses(part, locked)]
        eases = rank(methods, puzzle.tiles, weights["ease"])
    parts = [part for part in eases if not running_total or is_running_total(part)]
    if value < SHOW_TARGETS.start:  # the model has seen no such game, and there the shortest is the easiest
        parts.sort(key=lambda part: part.tile_count)
    # Above six tiles nothing is listed yet. And a running total may need what is otherwise a useless
    # step: it cannot say 75 ÷ (9 − 4), only (9 − 4) × 75 ÷ 25. So may a locked tile.
    if all(part.tile_count > hand.bit_count() for part in parts):
        parts.insert(0, reach.one_way(hand, value))
    rated = value == puzzle.target and puzzle.show_legal and locked is None
    return NumbersSolution(
        puzzle=puzzle,
        value=value,
        tied_value=tied[0][0] if tied else None,
        fewest_tiles=hand.bit_count(),
        method_count=len(parts) if counted else None,
        methods=Methods(tuple(parts), running_total),
        solve_chance=solve_chance(puzzle, eases.values(), weights["chance"]) if rated else None,
        elapsed_ms=(perf_counter() - started) * 1000,
    )


def closest(puzzle: Puzzle, *, variant: str | None = None, language: str | None = None) -> Method:
    """One method for the closest value, with the fewest tiles. Several times faster than `solve_numbers`."""
    reach = Reach(puzzle.tiles)
    locked = number_rules(variant, language).locked_tile(puzzle.tiles)
    value, hand = next(iter(reach.nearest(puzzle.target, locked).items()))
    return say(reach.one_way(hand, value))
