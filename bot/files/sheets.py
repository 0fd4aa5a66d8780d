"""Reads the table in a CSV, TSV or xlsx file, wherever its header is and however it was saved."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import chain, count, islice
from typing import TYPE_CHECKING, Any, NamedTuple

from bot.files.formatting import Shown, as_shown
from bot.files.text import decode
from solvers.errors import Unreadable

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

MAX_UNPACKED_BYTES = 5_000_000
_MAX_COLUMNS = 100
_LAST_EXCEL_ROW = 1_048_576
_MOST_ROWS = 2 * _LAST_EXCEL_ROW  # across the sheets: even an empty row takes time to pass
_ROWS_BEFORE_HEADER = 30
_SEPARATORS = ",;\t|"
_UNSEEN = r"[\x01-\x08\x0e-\x1b\x7f\u200b\ufeff]|_x000D_"  # the last is how a workbook stores a return
_SAVE_AGAIN = "Save it as .xlsx or CSV."


class Row(NamedTuple):
    number: int
    """As a spreadsheet numbers it."""
    cells: list[str]
    fault: str | None = None
    """Why the cells cannot be trusted."""
    shown: Mapping[int, Shown] = {}
    """By place, for the cells that a workbook shows differently from how it holds them."""


class Fit(NamedTuple):
    """How much a row looks like the header."""

    certainty: int
    known: int  # headings


class Table(NamedTuple):
    name: str  # of the sheet, or the separator
    header: Row
    fit: Fit
    rows: Iterator[Row]
    """Those below the header, read only as far as the caller goes."""
    passed_over: Sequence[str] = ()
    """Other sheets that have something like a table."""


def read_table(data: bytes, filename: str, fit_of: Callable[[Sequence[str]], Fit | None]) -> Table | None:
    """None if no row could be its header."""

    def tables_in(sheets: Mapping[str, Iterator[Row]]) -> list[Table]:
        found = [table for name, rows in sheets.items() if (table := _table(name, rows, fit_of))]
        return sorted(found, key=lambda table: table.fit, reverse=True)

    if data.startswith(b"PK\x03\x04"):
        return _only_one(tables_in(_worksheets(data)))
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Unreadable(f"That is an old .xls workbook, or one with a password. {_SAVE_AGAIN}")
    if data.startswith(b"%PDF") or filename.lower().endswith((".ods", ".numbers", ".pdf")):
        raise Unreadable(f"That kind of file cannot be read. {_SAVE_AGAIN}")
    text = decode(data)
    readings = tables_in({separator: _text_rows(text, separator) for separator in _SEPARATORS})
    return readings[0]._replace(rows=_within_the_header(readings[0])) if readings else None


def _only_one(tables: Sequence[Table]) -> Table | None:
    if not tables:
        return None
    table, *others = tables
    if others and others[0].fit.certainty == table.fit.certainty:
        raise Unreadable(f'The sheets "{table.name}" and "{others[0].name}" both have a table. Keep one.')
    return table._replace(passed_over=[other.name for other in others])


def _table(name: str, rows: Iterator[Row], fit_of: Callable[[Sequence[str]], Fit | None]) -> Table | None:
    """A row takes the place of an earlier one, as of a title, only if it has more headings."""
    top, table = list(islice(rows, _ROWS_BEFORE_HEADER + 1)), None
    for below, row in enumerate(top, 1):
        fit = fit_of(row.cells)
        if fit and (
            table is None or (fit.known > table.fit.known and bool(fit.certainty) >= bool(table.fit.certainty))
        ):
            table = Table(name, row, fit, chain(top[below:], rows))
    return table


def _within_the_header(table: Table) -> Iterator[Row]:
    fault = f'It has more cells than the header. Put quotes around a cell that holds a "{table.name}".'
    for row in table.rows:
        yield row._replace(fault=fault) if any(row.cells[len(table.header.cells) :]) else row


def _tidy(cells: Iterable[object]) -> list[str]:
    return ["" if cell is None else " ".join(re.sub(_UNSEEN, "", str(cell)).split()) for cell in cells]


def _text_rows(text: str, separator: str) -> Iterator[Row]:
    text = re.sub(r'\A"?sep=."?\r?\n', "", text)  # a hint to Excel, which does not show it as a row
    text = re.sub(rf'" +(?=[{separator}\r\n]|\Z)', '"', text)
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True)
    for number in count(1):
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            yield Row(number, [], "A quotation mark is not closed, or has text after it in the same cell.")
        else:
            if "".join(cells).strip():
                yield Row(number, _tidy(cells))


def _worksheets(data: bytes) -> dict[str, Iterator[Row]]:
    import openpyxl

    with _damage_reported():
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unpacked > MAX_UNPACKED_BYTES:
            raise Unreadable(f"The workbook unpacks to over {MAX_UNPACKED_BYTES / 1e6:g} MB. Save the sheet as CSV.")
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    passed = count()
    return {sheet.title: _sheet_rows(sheet, passed) for sheet in book.worksheets if sheet.sheet_state == "visible"}


def _sheet_rows(sheet: "Worksheet", passed: Iterator[int]) -> Iterator[Row]:
    # The size that a sheet states for itself is often wrong, so we give our own.
    rows = sheet.iter_rows(1, _LAST_EXCEL_ROW, 1, _MAX_COLUMNS)

    def filled_rows() -> Iterator[Row]:
        blank: tuple[Any, ...] | None = None  # openpyxl gives the same tuple for each row that is missing
        for number, cells in enumerate(rows, 1):
            if next(passed) > _MOST_ROWS:
                raise Unreadable("The workbook's sheets have cells too far down to read. Save the pack's sheet as CSV.")
            if cells is blank or (values := [cell.value for cell in cells]).count(None) == len(cells):
                blank = cells
                continue
            held = ((place, cell) for place, cell in enumerate(cells) if cell.value is not None)
            shown = {place: form for place, cell in held if (form := as_shown(cell.value, cell.number_format))}
            yield Row(number, _tidy(values), shown=shown)

    filled = filled_rows()
    while True:
        with _damage_reported():
            row = next(filled, None)
        if row is None:
            return
        yield row


@contextmanager
def _damage_reported() -> Iterator[None]:
    """openpyxl raises anything at all on a damaged file, and warns of features that do not matter here."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Unreadable:
        raise
    except Exception as error:
        raise Unreadable(f"The file is damaged, or is not an Excel workbook. {_SAVE_AGAIN}") from error
