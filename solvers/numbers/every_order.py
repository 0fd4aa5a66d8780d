"""The obvious search: try every step on every pair. It is slow, and it checks the fast one."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, permutations

from solvers.languages import read_language
from solvers.numbers.method import Method
from solvers.numbers.part import outcomes
from solvers.numbers.puzzle import Puzzle
from solvers.numbers.reach import Reach
from solvers.numbers.saying import say_step, say_tile

Move = tuple[int, str, int]  # the left number's place, the sign, the right number's place
_REMEMBERED = 200_000  # positions; enough for any six tiles, and a bound on memory for eight


def every_order(puzzle: Puzzle, *, language: str | None = None) -> Iterator[Method]:
    """Every sequence of steps that ends on the target, or failing that on the closest value.

    Fewest tiles come first. Equal tiles count as different, and so do a + b and b + a.
    It is the same in every language.
    """
    read_language(language)
    value = next(iter(Reach(puzzle.tiles).nearest(puzzle.target)))
    return sequences(puzzle.tiles, value)


def sequences(tiles: tuple[int, ...], value: int) -> Iterator[Method]:
    """For each choice of tiles, every sequence of steps that uses them all and ends on the value."""

    @lru_cache(maxsize=_REMEMBERED)
    def can_finish(numbers: tuple[int, ...]) -> bool:
        return numbers == (value,) or any(can_finish(tuple(sorted(left))) for _, left in _moves(numbers))

    def finishes(numbers: tuple[int, ...]) -> Iterator[list[Move]]:
        if numbers == (value,):
            yield []
        for move, left in _moves(numbers):
            if can_finish(tuple(sorted(left))):
                yield from ([move, *later] for later in finishes(left))

    for count in range(1, len(tiles) + 1):
        for chosen in combinations(sorted(tiles, reverse=True), count):
            yield from (_replay(chosen, moves) for moves in finishes(chosen))


def _moves(numbers: tuple[int, ...]) -> Iterator[tuple[Move, tuple[int, ...]]]:
    """Each legal step, with the numbers that it leaves."""
    for i, j in permutations(range(len(numbers)), 2):
        rest = [number for place, number in enumerate(numbers) if place != i and place != j]
        for sign, result in outcomes(numbers[i], numbers[j]):
            yield (i, sign, j), (result, *rest)


def _replay(tiles: tuple[int, ...], moves: list[Move]) -> Method:
    methods = [say_tile(tile) for tile in tiles]
    steps = []
    for i, sign, j in moves:
        made = say_step(methods[i], sign, methods[j])
        methods = [made, *(method for place, method in enumerate(methods) if place not in (i, j))]
        steps.append(made.steps[-1])
    return Method(methods[0].value, methods[0].expression, tuple(steps))
