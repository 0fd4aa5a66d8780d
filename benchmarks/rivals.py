"""Other numbers solvers. Each is a function that solves some puzzles and returns the CPU seconds spent."""

import contextlib
import io
import resource
import shlex
import subprocess
import time
from collections.abc import Callable, Sequence

from solvers.numbers.puzzle import Puzzle

Timer = Callable[[Sequence[Puzzle]], float]

_TRIVIAL = Puzzle((1, 2), 3)


def in_process(solve: Callable[[Puzzle], object]) -> Timer:
    def seconds(puzzles: Sequence[Puzzle]) -> float:
        started = time.process_time()
        for puzzle in puzzles:
            solve(puzzle)
        return time.process_time() - started

    return seconds


def pypi_solver() -> Timer | None:
    """countdown-numbers-solver, if it is installed."""
    try:
        from countdown_numbers_solver import solve
    except ImportError:
        return None

    def quietly(puzzle: Puzzle) -> None:
        with contextlib.redirect_stdout(io.StringIO()):
            solve(list(puzzle.tiles), puzzle.target)

    return in_process(quietly)


def command_line(command: str) -> Timer:
    """A program, less its start-up time.

    A command that holds {tiles} and {target} is run once for each puzzle, and its start-up is the time
    it takes to make 3 from 1 and 2. Any other reads one puzzle a line on standard input, target last,
    and its start-up is the time it takes with no input.
    """

    def one_each(puzzles: Sequence[Puzzle]) -> float:
        return sum(_run(_filled(command, puzzle)) - _run(_filled(command, _TRIVIAL)) for puzzle in puzzles)

    def all_at_once(puzzles: Sequence[Puzzle]) -> float:
        lines = "".join(_filled("{tiles} {target}\n", puzzle) for puzzle in puzzles)
        return _run(command, lines) - _run(command)

    return one_each if "{target}" in command else all_at_once


def _filled(template: str, puzzle: Puzzle) -> str:
    tiles = " ".join(map(str, puzzle.tiles))
    return template.replace("{tiles}", tiles).replace("{target}", str(puzzle.target))


def _run(command: str, lines: str = "") -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run(shlex.split(command), input=lines, text=True, stdout=subprocess.DEVNULL, check=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
