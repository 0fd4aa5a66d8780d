"""Reads a quiz pack: the rounds that a host has prepared in a spreadsheet."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from bot.files.cells import quoted, read_number_tiles, read_seconds, read_whole_number
from bot.files.sheets import Record, read_records
from bot.game.kinds import RULES
from bot.game.rounds import Board, Kind
from solvers.errors import BadInput, Unreadable
from solvers.letters.lexicon import Lexicon
from solvers.letters.spelling import plain_letters

MAX_PACK_BYTES = 1_000_000
MAX_ROUNDS = 200
MAX_CLUE = 200

T = TypeVar("T")

_HEADINGS = {
    heading: names[0]
    for names in (
        ("round", "rounds", "roundtype"),
        ("tiles", "tile"),
        ("target", "targets"),
        ("answer", "answers"),
        ("seconds", "second", "secs", "timelimit"),
        ("clue", "clues"),
    )
    for heading in names
}
_KINDS = {name: kind for kind, rules in RULES.items() for name in rules.names}
_LEFT_BLANK = ("-", "–", "—", "n/a")
_FORMULA_ERROR = r"#(N/A|[A-Z/0]+[!?])"


class BadPack(BadInput):
    """Everything that is wrong with a pack, so that the host can mend it in one go."""

    def __init__(self, problems: Iterable[str]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(self.problems)


def read_pack(data: bytes, filename: str, lexicon: Lexicon) -> tuple[Board, ...]:
    """The rounds in a CSV, TSV or xlsx file, blank where they are to be dealt. Raises BadPack if any row is bad."""
    try:
        records = _records(data, filename)
    except BadInput as error:
        raise BadPack([str(error)]) from None
    rounds, problems = [], []
    for record in records:
        try:
            rounds.append(_read_round(record, lexicon))
        except BadInput as error:
            problems.append(f"Row {record.row}: {error}")
    if problems:
        raise BadPack(problems)
    return tuple(rounds)


def _records(data: bytes, filename: str) -> list[Record]:
    if len(data) > MAX_PACK_BYTES:
        raise BadInput(f"The file is over the limit of {MAX_PACK_BYTES / 1e6:g} MB.")
    if not data:
        raise BadInput("The file is empty.")
    records = list(islice(read_records(data, filename, _HEADINGS, "round"), MAX_ROUNDS + 1))
    if not records:
        raise BadInput("The pack has no rounds under its headings.")
    if len(records) > MAX_ROUNDS:
        raise BadInput(f"The pack is over the limit of {MAX_ROUNDS} rounds.")
    return records


class _Cells:
    """Reads a row's cells one by one, keeping each fault so that all are told together."""

    def __init__(self, record: Record) -> None:
        self.texts = {name: text for name, text in record.cells.items() if text.lower() not in _LEFT_BLANK}
        self.faults: list[str] = []

    def has(self, column: str) -> bool:
        return column in self.texts

    def read(self, column: str, reader: Callable[[str], T]) -> T | None:
        text = self.texts.get(column)
        try:
            if text and re.fullmatch(_FORMULA_ERROR, text):
                raise Unreadable(f"The {column} cell holds a formula's error, {text}.")
            return reader(text) if text else None
        except BadInput as error:
            self.faults.append(str(error))
            return None

    def read_numbers(self, column: str) -> tuple[int, ...] | None:
        return self.read(column, read_number_tiles)

    def read_whole_number(self, column: str, name: str, least: int, most: int) -> int | None:
        return self.read(column, lambda text: read_whole_number(name, text, least, most))


def _read_round(record: Record, lexicon: Lexicon) -> Board:
    if record.fault:
        raise Unreadable(record.fault)
    cells = _Cells(record)
    kind = _read_kind(cells.texts.get("round", ""))
    board = RULES[kind].from_pack(cells, kind, lexicon)
    board = replace(board, seconds=cells.read("seconds", read_seconds), clue=cells.read("clue", _read_clue) or "")
    if faults := cells.faults + RULES[kind].misplaced(cells):
        raise BadInput(" ".join(faults))
    return board


def _read_kind(text: str) -> Kind:
    """Also reads "Letters round" and "2. Numbers"."""
    if kind := _KINDS.get(re.sub(r"round|game|[\W\d]", "", plain_letters(text).lower())):
        return kind
    found = f"not {quoted(text)}" if text else "but it is blank"
    *others, last = RULES
    raise Unreadable(f"The round must be {', '.join(others)} or {last}, {found}.")


def _read_clue(text: str) -> str:
    if len(text) > MAX_CLUE:
        raise BadInput(f"A clue has at most {MAX_CLUE} characters, and that has {len(text)}.")
    return text
