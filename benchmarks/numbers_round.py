"""The numbers solver's rows of the speed table."""

from collections.abc import Callable
from random import Random
from statistics import mean

from benchmarks.rivals import Timer, in_process
from solvers.numbers.deal import deal_puzzle
from solvers.numbers.method import Method
from solvers.numbers.puzzle import Puzzle
from solvers.numbers.reach import kept_tables
from solvers.numbers.saying import say_part
from solvers.numbers.solve import solve_numbers

TURNS = 10
RETIMED = 50


def seeded_puzzles(count: int) -> list[Puzzle]:
    """Equal shares of 0 to 4 large tiles, solvable or not."""
    rng = Random(1)
    return [deal_puzzle(rng, large=place % 5) for place in range(count)]


def every_method(puzzle: Puzzle) -> list[Method]:
    """The whole job. The rivals print all that they find, so all our methods are put into words too."""
    return list(solve_numbers(puzzle).methods)


def race(solve: Callable[[Puzzle], object], rival: Timer, count: int) -> tuple[float, float]:
    """Mean milliseconds a puzzle, ours and the rival's. They take turns, so a busy machine slows both."""
    puzzles = seeded_puzzles(count)
    kept_tables.clear()  # start cold
    say_part.cache_clear()
    turns = [puzzles[turn::TURNS] for turn in range(TURNS)]
    ours, theirs = zip(*((in_process(solve)(turn), rival(turn)) for turn in turns), strict=True)
    return 1000 * sum(ours) / count, 1000 * sum(theirs) / count


def slowest_and_mean(count: int) -> tuple[float, float]:
    """Milliseconds. The slowest games are timed again, to tell a slow game from a pause of the machine."""
    timer = in_process(solve_numbers)
    timed = [(timer([puzzle]), puzzle) for puzzle in seeded_puzzles(count)]
    suspects = sorted(timed, key=lambda pair: pair[0])[-RETIMED:]
    slowest = max(min(seconds, timer([puzzle])) for seconds, puzzle in suspects)
    return 1000 * slowest, 1000 * mean(seconds for seconds, _ in timed)
