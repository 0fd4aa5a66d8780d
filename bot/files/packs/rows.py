"""A sheet as rows of text, whatever kind of file it came from."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import NamedTuple

from bot.files.packs.formatting import Shown
from bot.files.packs.other_languages import in_english
from bot.files.text import mended
from bot.game.trivia.asking import asks
from solvers.errors import Unreadable
from solvers.languages import Language
from solvers.phrases import Joined, Phrase, Words, phrase

MAX_COLUMNS = 100

_UNSEEN = r"[\x01-\x08\x0e-\x1b\x7f\u200b\ufeff]|_x000D_"  # the last is how a workbook stores a return


class Row(NamedTuple):
    number: int
    """As a spreadsheet numbers it."""
    cells: list[str]
    fault: Phrase | None = None
    """Why the cells cannot be trusted."""
    shown: Mapping[int, Shown] = {}
    """By place, for the cells that a workbook shows differently from how it holds them."""
    is_struck_out: bool = False
    language: Language = Language.EN

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def as_headings(self) -> list[str]:
        """In English."""
        return [in_english(cell, self.language, "headings") for cell in self.cells[:MAX_COLUMNS]]

    def asks(self, cell: str) -> bool:
        return asks(cell, self.language)

    def cell(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""


class Attached(NamedTuple):
    """The rows in which a workbook has more, or less, to see than its cells' text."""

    pictures: Collection[int] = ()
    links: Collection[int] = ()
    hidden: Collection[int] = ()


class Sheet(NamedTuple):
    name: str  # or in a text file, the separator that it is read with
    rows: Iterator[Row]
    """Those that are not empty, read only as far as the caller goes."""
    is_text: bool = False
    attached: Callable[[], Attached] = Attached


def in_row(row: Row, *sentences: Words) -> Phrase:
    return phrase("Row {number}: {sentences}", number=row.number, sentences=Joined(" ", sentences))


def save_again(cause: Phrase) -> Unreadable:
    return Unreadable(Joined(" ", [cause, phrase("Save it as .xlsx or CSV.")]))


def tidy(cell: str) -> str:
    """With single spaces, and no empty lines."""
    text = re.sub(_UNSEEN, "", cell if cell.isascii() and cell.isprintable() and "&" not in cell else mended(cell))
    return "\n".join(filter(None, map(one_line, text.splitlines())))


def one_line(text: str) -> str:
    return " ".join(text.split())
