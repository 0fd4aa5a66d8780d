"""One row of a pack, read cell by cell. It keeps every fault, and knows which cells were never used."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.files.packs.cells import quoted, read_number_tiles, read_whole_number
from bot.files.packs.headings import HOLDING_TILES
from bot.files.packs.other_languages import in_english, name_in
from bot.files.packs.rows import Row, one_line
from bot.files.text import DAMAGED
from solvers.errors import BadInput, Unreadable
from solvers.phrases import Joined, Phrase, phrase, plural

T = TypeVar("T")

LEFT_BLANK = ("", "-", "–", "—", "n/a")
_FORMULA_ERROR = r"#(N/A|[A-Z/0]+[!?])"


class Cells:
    def __init__(self, row: Row, columns: Sequence[str | None]) -> None:
        self.row, self.language = row, row.language
        self.faults: list[Phrase] = []
        self.warnings: list[Phrase] = []
        self.unused = {place for place, text in enumerate(row.cells) if text.lower() not in LEFT_BLANK}
        self._all_places: dict[str, list[int]] = {}
        self._places: dict[str, list[int]] = {}  # of those that are not blank
        for place, column in enumerate(columns):
            if column:
                self._all_places.setdefault(column, []).append(place)
            if column and place in self.unused:
                self._places.setdefault(column, []).append(place)
        self._tiles: list[int] = []
        self.find_tiles()

    @property
    def is_blank(self) -> bool:
        """In every column that we know, but for its number and its variant."""
        return not self._places.keys() - {"order", "variant"}

    def find_tiles(self, likeliest: str = "tiles") -> None:
        """They may be under any of several headings."""
        columns = sorted(HOLDING_TILES, key=lambda column: column not in ("tiles", likeliest))
        held = (self._places[column] for column in columns if column in self._places)
        self._tiles = next(held, [])

    def has(self, column: str) -> bool:
        return bool(self._places_of(column))

    def is_alone(self, column: str) -> bool:
        return self._all_places.keys() & {*HOLDING_TILES, "answer"} == {column}

    def peek(self, column: str) -> str:
        texts = [one_line(self.row.cells[place]) for place in self._places_of(column)]
        return " ".join(text.removesuffix(".0") for text in texts) if len(texts) > 1 else "".join(texts)

    def naming(self, column: str) -> str:
        """Its name for a round or a variant, in English."""
        return in_english(self.peek(column), self.language, "rounds")

    def use(self, column: str) -> str:
        self.unused -= set(self._places_of(column))
        return self.peek(column)

    def read(self, column: str, reader: Callable[[str], T]) -> T | None:
        return self._read(column, reader, self.faults.append)

    def read_if_possible(self, column: str, reader: Callable[[str], T]) -> T | None:
        """For a heading that a host may mean something else by. A bad cell is only a warning."""
        not_used = phrase("Its {column} cell is not used.", column=name_in(self.language, column))
        return self._read(column, reader, lambda why: self.warnings.append(Joined(" ", [not_used, why])))

    def texts(self, column: str) -> list[str]:
        """Of each column with that name, blank or not, as the sheet shows it."""
        shown = self.row.shown
        places = self._all_places.get(column, [])
        return [shown[place].text if place in shown else self.row.cell(place) for place in places]

    def read_each(self, column: str) -> list[str]:
        """The same, with a warning for whatever may not be as the host typed it."""
        name = name_in(self.language, column)
        for place in self._places_of(column):
            self.unused.discard(place)
            text, shown = self.row.cells[place], self.row.shown.get(place)
            if re.fullmatch(_FORMULA_ERROR, text):
                self.faults.append(_formulas_error(name, text))
            if DAMAGED in text:
                self.warnings.append(
                    phrase("Its {column} has a damaged letter. Type it again, and save the file as UTF-8.", column=name)
                )
            if shown and shown.guessed:
                self.warnings.append(
                    phrase(
                        "The spreadsheet has turned its {column} into {something}, which will read {text}. "
                        "To change that, format the cell as text and type it again.",
                        column=name,
                        something=shown.guessed,
                        text=quoted(shown.text),
                    )
                )
        return self.texts(column)

    def read_lines(self, column: str, longest: int) -> str:
        text = "".join(self.read_each(column)) if self.has(column) else ""
        self.check_length(column, text, longest)
        return text

    def check_length(self, column: str, text: str, longest: int) -> None:
        if len(text) > longest:
            self.faults.append(
                plural(
                    "The {column} can have at most {n} character, and it has {length}.",
                    "The {column} can have at most {n} characters, and it has {length}.",
                    column=name_in(self.language, column),
                    n=longest,
                    length=len(text),
                )
            )

    def read_numbers(self, column: str) -> tuple[int, ...] | None:
        return self.read(column, lambda text: read_number_tiles(text, self.language))

    def read_whole_number(self, column: str, name: Phrase, least: int, most: int) -> int | None:
        return self.read(column, lambda text: read_whole_number(name, text, least, most, self.language))

    def _places_of(self, column: str) -> list[int]:
        return self._tiles if column == "tiles" else self._places.get(column, [])

    def _read(self, column: str, reader: Callable[[str], T], complain: Callable[[Phrase], None]) -> T | None:
        text = self.use(column)
        try:
            if re.fullmatch(_FORMULA_ERROR, text):
                raise Unreadable(_formulas_error(name_in(self.language, column), text))
            return reader(text) if text else None
        except BadInput as error:
            complain(Joined(" ", error.lines))
            return None


def _formulas_error(column: str, text: str) -> Phrase:
    return phrase("The {column} cell holds a formula's error, {error}.", column=column, error=text)
