"""Reads a quiz pack: the rounds that a host has prepared in a spreadsheet."""

import re
from collections import Counter
from collections.abc import Callable, Container, Iterable
from itertools import islice
from random import Random
from typing import TypeVar

from bot.files.cells import quoted, read_number_tiles, read_seconds, read_target
from bot.files.sheets import Record, read_records
from bot.game.rounds import Board, Kind
from solvers.errors import AgainstTheRules, BadInput, Unreadable
from solvers.letters.conundrums import anagrams, scramble
from solvers.letters.lexicon import Lexicon
from solvers.letters.rack import BLANK, MAX_TILES, read_rack, read_word
from solvers.letters.spelling import plain_letters

MAX_PACK_BYTES = 1_000_000
MAX_ROUNDS = 200
MAX_CLUE = 200
SHORTEST_CONUNDRUM = 4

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
_KINDS = {
    **dict.fromkeys(("letters", "letter", "l"), Kind.LETTERS),
    **dict.fromkeys(("numbers", "number", "n"), Kind.NUMBERS),
    **dict.fromkeys(("conundrum", "conundrums", "c", "teaser"), Kind.CONUNDRUM),
}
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

    def read(self, column: str, reader: Callable[[str], T]) -> T | None:
        text = self.texts.get(column)
        try:
            if text and re.fullmatch(_FORMULA_ERROR, text):
                raise Unreadable(f"The {column} cell holds a formula's error, {text}.")
            return reader(text) if text else None
        except BadInput as error:
            self.faults.append(str(error))
            return None


def _read_round(record: Record, lexicon: Lexicon) -> Board:
    if record.fault:
        raise Unreadable(record.fault)
    cells = _Cells(record)
    kind = _read_kind(cells.texts.get("round", ""))
    letters = cells.read("tiles", read_rack) if kind is not Kind.NUMBERS else None
    numbers = cells.read("tiles", read_number_tiles) if kind is Kind.NUMBERS else None
    target = cells.read("target", read_target) if kind is Kind.NUMBERS else None
    answer = cells.read("answer", _read_answer) if kind is Kind.CONUNDRUM else None
    if kind is Kind.CONUNDRUM and not cells.faults:
        try:
            letters, answer = _complete_conundrum(letters, answer, lexicon)
        except BadInput as error:
            cells.faults.append(str(error))
    seconds = cells.read("seconds", read_seconds)
    clue = cells.read("clue", _read_clue)
    if faults := cells.faults + _misplaced(kind, cells.texts):
        raise BadInput(" ".join(faults))
    return Board(kind, letters or "", numbers or (), target or 0, answer or "", clue or "", seconds)


def _read_kind(text: str) -> Kind:
    """Also reads "Letters round" and "2. Numbers"."""
    if kind := _KINDS.get(re.sub(r"round|game|[\W\d]", "", plain_letters(text).lower())):
        return kind
    found = f"not {quoted(text)}" if text else "but it is blank"
    raise Unreadable(f"The round must be letters, numbers or conundrum, {found}.")


def _misplaced(kind: Kind, filled: Container[str]) -> list[str]:
    """Cells that show the host meant something other than what would be played."""
    faults = []
    if kind is not Kind.NUMBERS and "target" in filled:
        faults.append("Only a numbers round has a target.")
    if kind is not Kind.CONUNDRUM and "answer" in filled and "tiles" not in filled:
        faults.append("It has an answer but no tiles. Only a conundrum is made from its answer.")
    if kind is Kind.CONUNDRUM and "clue" in filled and "answer" not in filled and "tiles" not in filled:
        faults.append("It has a clue but no answer.")
    return faults


def _read_answer(text: str) -> str:
    try:
        return read_word(text)
    except Unreadable as error:
        raise Unreadable(f"The answer {quoted(text)} cannot be used. {error}") from None


def _read_clue(text: str) -> str:
    if len(text) > MAX_CLUE:
        raise BadInput(f"A clue has at most {MAX_CLUE} characters, and that has {len(text)}.")
    return text


def _complete_conundrum(tiles: str | None, answer: str | None, lexicon: Lexicon) -> tuple[str | None, str | None]:
    """The tiles and the answer, working out either from the other."""
    letters = answer or tiles
    if letters is None:
        return None, None
    if not SHORTEST_CONUNDRUM <= len(letters) <= MAX_TILES:
        raise AgainstTheRules(f"A conundrum has {SHORTEST_CONUNDRUM} to {MAX_TILES} letters, not {len(letters)}.")
    tiles = tiles or scramble(letters, Random(letters), lexicon)
    if BLANK in tiles:
        raise AgainstTheRules("A conundrum cannot have blanks.")
    answer = answer or _solution(tiles, lexicon)
    if sorted(answer) != sorted(tiles):
        raise AgainstTheRules(f"{answer} does not use exactly the tiles {tiles}: {_difference(answer, tiles)}.")
    if answer == tiles:
        raise AgainstTheRules("The tiles already spell the answer. Leave them blank to have it scrambled.")
    return tiles, answer


def _solution(tiles: str, lexicon: Lexicon) -> str:
    for word in anagrams(tiles, lexicon):
        if word != tiles and not lexicon.is_offensive(word):
            return word
    if tiles in lexicon:
        raise AgainstTheRules(f"{tiles} is not scrambled. Move it to the answer column, and leave the tiles blank.")
    raise AgainstTheRules(f"{tiles} has no anagram in the word list. Check the tiles, or give the answer.")


def _difference(answer: str, tiles: str) -> str:
    extra = " ".join((Counter(answer) - Counter(tiles)).elements())
    unused = " ".join((Counter(tiles) - Counter(answer)).elements())
    return "it " + " and ".join(filter(None, (extra and f"adds {extra}", unused and f"leaves out {unused}")))
