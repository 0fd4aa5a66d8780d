"""Text files and spreadsheets, put into words. In a spreadsheet, users' text stays text."""

import csv
import io
import re

from bot.render.kit.cards import Cell, File, Spreadsheet, TextFile
from bot.render.kit.plain import plain
from solvers.phrases import Catalogue, Phrase


def written(file: TextFile | Spreadsheet, catalogue: Catalogue) -> File:
    if isinstance(file, TextFile):
        return File(file.name, plain(file.lines, catalogue).encode())

    def worded(cell: Cell) -> str | float | None:
        return _as_text(catalogue.words(cell)) if isinstance(cell, str | Phrase) else cell

    text = io.StringIO()
    csv.writer(text).writerows(map(worded, row) for row in file.rows)
    return File(file.name, text.getvalue().encode("utf-8-sig"))  # the BOM tells Excel it is UTF-8


def _as_text(cell: str) -> str:
    """An apostrophe stops a spreadsheet from taking text for a formula, a date or a number."""
    is_formula = cell.lstrip().startswith(tuple("=+-@＝＋－＠")) or cell.startswith(("\t", "\r"))
    is_number_or_date = re.fullmatch(r"\(?\d+([-/:.,eE]\d+){0,2}\)?", cell.strip())
    return f"'{cell}" if is_formula or is_number_or_date else cell
