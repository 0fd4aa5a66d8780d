"""Rows as a CSV file, in which users' text stays text."""

import csv
import io
import re
from collections.abc import Iterable

from bot.render.kit.cards import File

Cell = str | float | None


def csv_file(name: str, rows: Iterable[Iterable[Cell]]) -> File:
    text = io.StringIO()
    csv.writer(text).writerows([_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return File(name, text.getvalue().encode("utf-8-sig"))  # the BOM tells Excel it is UTF-8


def _as_text(cell: str) -> str:
    """An apostrophe stops a spreadsheet from taking text for a formula, a date or a number."""
    is_formula = cell.lstrip().startswith(tuple("=+-@＝＋－＠")) or cell.startswith(("\t", "\r"))
    is_number_or_date = re.fullmatch(r"\(?\d+([-/:.,eE]\d+){0,2}\)?", cell.strip())
    return f"'{cell}" if is_formula or is_number_or_date else cell
