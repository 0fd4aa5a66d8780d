"""Read the televised numbers rounds, and match each recorded method to one of the solver's."""

import ast
import csv
import zlib
from collections.abc import Container, Iterator
from dataclasses import dataclass
from pathlib import Path

from solvers.errors import BadInput
from solvers.numbers.distinct import distinct_methods
from solvers.numbers.part import ADD, DIVIDE, MULTIPLY, SUBTRACT, Part, join
from solvers.numbers.puzzle import Puzzle
from solvers.numbers.reach import Reach
from solvers.numbers.reading import read_tiles
from solvers.numbers.working import read_working

FOLDS = 5
REPORTING_FOLD, TUNING_FOLD = 0, 1
_SIGNS = {ast.Add: ADD, ast.Sub: SUBTRACT, ast.Mult: MULTIPLY, ast.Div: DIVIDE}


@dataclass(frozen=True)
class Round:
    fold: int
    """The same for every round of a broadcast day."""
    puzzle: Puzzle
    methods: list[Part]
    recorded: Part | None
    """None if the record is blank or wrong. With a useless step, it is not among `methods`."""
    contestant_exact: bool


def read_rounds(path: Path, folds: Container[int] = range(FOLDS)) -> Iterator[Round]:
    """The show-legal, solvable rounds of a CSV file of date, tiles, target, contestant_exact and method."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file):
            fold = zlib.crc32(row["date"].encode()) % FOLDS
            if fold not in folds:
                continue
            puzzle = Puzzle(read_tiles(row["tiles"]), int(row["target"]))
            methods = distinct_methods(Reach(puzzle.tiles), puzzle.target)
            if puzzle.show_legal and methods:
                recorded = _recorded(row["method"], puzzle)
                yield Round(fold, puzzle, sorted(methods), recorded, row["contestant_exact"] == "1")


def _recorded(typed: str, puzzle: Puzzle) -> Part | None:
    try:
        working = read_working(typed, puzzle)
    except BadInput:
        return None
    return normal_form(working.read_as) if working.value == puzzle.target else None


def normal_form(expression: str) -> Part:
    """The normal form of a legal expression, as the solver or the reader of working prints it."""

    def part_of(node: ast.expr) -> Part:
        match node:
            case ast.BinOp(left, operator, right):
                return join(part_of(left), _SIGNS[type(operator)], part_of(right))
            case ast.Constant(int(tile)):
                return Part(tile)
        raise ValueError(f"not plain arithmetic: {expression}")

    return part_of(ast.parse(expression.translate(str.maketrans("−×÷", "-*/")), mode="eval").body)
