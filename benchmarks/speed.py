"""Print the speed table: ratios of CPU time from a single run, on seeded puzzles.

    python -m benchmarks.speed [--all-methods COMMAND] [--closest COMMAND]

A COMMAND that holds {tiles} and {target} is run once for each puzzle. Any other is run once, and reads
one puzzle a line on standard input, target last. Its start-up time is measured and taken off.
"""

import argparse
import subprocess
import sys
from collections.abc import Callable, Iterator

from benchmarks.letters import letters_rows
from benchmarks.numbers_round import every_method, race, slowest_and_mean
from benchmarks.report import Figure, show
from benchmarks.rivals import Timer, command_line, pypi_solver
from benchmarks.worker_memory import warm_worker_megabytes
from solvers.numbers import distinct
from solvers.numbers.puzzle import Puzzle
from solvers.numbers.solve import closest

COMPILED = not distinct.__file__.endswith(".py")


def _against(label: str, solve: Callable[[Puzzle], object], rival: Timer | None, count: int, most: float) -> Figure:
    if rival is None:
        return Figure(label, None, most)
    ours, theirs = race(solve, rival, count)
    if theirs <= 0:
        return Figure(label, None, most, "lost in its start-up time")
    return Figure(label, ours / theirs, most, f"{ours:.2f} / {theirs:.2f} ms")


def measure(options: argparse.Namespace) -> Iterator[Figure]:
    count = options.puzzles
    most = 0.55 if COMPILED else 1
    yield _against("Numbers: every method, against --all-methods", every_method, options.all_methods, count, most)
    few = max(10, count // 10)
    yield _against("Numbers: every method, against the PyPI solver", every_method, pypi_solver(), few, 1 / 80)
    yield _against("Numbers: closest only, against --closest", closest, options.closest, count, 3)
    slowest, mean = slowest_and_mean(10 * count)
    label = f"Numbers: slowest game of {10 * count:,}, against the mean"
    yield Figure(label, slowest / mean, 12, f"{slowest:.1f} / {mean:.2f} ms")
    yield from (Figure(*row) for row in letters_rows())
    yield Figure("A warm worker, in MB", warm_worker_megabytes(), 80)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--all-methods", type=command_line, metavar="COMMAND", help="a solver that lists all")
    parser.add_argument("--closest", type=command_line, metavar="COMMAND", help="a solver that finds one")
    parser.add_argument("--puzzles", type=int, default=1000, help="puzzles for each race (default 1000)")
    options = parser.parse_args()
    if options.puzzles < 10:
        parser.error("--puzzles must be at least 10")

    print("Measuring; this takes a few minutes", file=sys.stderr)
    try:
        figures = list(measure(options))
    except (OSError, subprocess.CalledProcessError) as error:
        parser.exit(1, f"A program would not run: {error}\n")
    sys.exit(not show(f"Speed of the {'compiled' if COMPILED else 'plain'} build, as our time over theirs", figures))


if __name__ == "__main__":
    main()
