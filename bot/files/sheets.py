"""Reads the table in a CSV, TSV or xlsx file, wherever its header is and however it was saved."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import chain, count, islice
from typing import TYPE_CHECKING, NamedTuple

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


class Record(NamedTuple):
    """A row below the header."""

    row: int
    """As a spreadsheet numbers it."""
    cells: dict[str, str]
    """By column, leaving out empty cells."""
    fault: str | None = None
    """Why the cells cannot be trusted."""


class _Row(NamedTuple):
    number: int
    cells: list[str]
    fault: str | None = None


class _Table(NamedTuple):
    name: str
    columns: list[str | None]
    rows: Iterator[_Row]


def read_records(data: bytes, filename: str, headings: Mapping[str, str], needed: str) -> Iterator[Record]:
    """The rows under the header that has the `needed` column, read only as far as the caller goes.

    `headings` maps each accepted heading, in lower case, to its column's name. Other columns are ignored.
    """

    def tables_in(sheets: Mapping[str, Iterator[_Row]]) -> list[_Table]:
        found = [table for name, rows in sheets.items() if (table := _table(name, rows, headings, needed))]
        if not found:
            names = ", ".join(dict.fromkeys(headings.values()))
            raise Unreadable(f'No row has the heading "{needed}". Start with a row of headings: {names}.')
        return found

    if data.startswith(b"PK\x03\x04"):
        table, *others = tables_in(_worksheets(data))
        if others:
            raise Unreadable(f'The sheets "{table.name}" and "{others[0].name}" both have a table. Keep one.')
    elif data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Unreadable(f"That is an old .xls workbook, or one with a password. {_SAVE_AGAIN}")
    elif data.startswith(b"%PDF") or filename.lower().endswith((".ods", ".numbers", ".pdf")):
        raise Unreadable(f"That kind of file cannot be read. {_SAVE_AGAIN}")
    else:
        text = decode(data)
        readings = tables_in({separator: _text_rows(text, separator) for separator in _SEPARATORS})
        table = max(readings, key=lambda reading: _known(reading.columns))
    return _records(table, headings)


def _known(columns: list[str | None]) -> int:
    return len(columns) - columns.count(None)


def _columns(row: _Row, headings: Mapping[str, str]) -> list[str | None]:
    """A heading counts in any case, with any punctuation, and with a remark in brackets after it."""
    return [headings.get(re.sub(r"\(.*|[^a-z]", "", cell.lower())) for cell in row.cells]


def _table(name: str, rows: Iterator[_Row], headings: Mapping[str, str], needed: str) -> _Table | None:
    top = list(islice(rows, _ROWS_BEFORE_HEADER + 1))
    candidates = [row for row in top if needed in _columns(row, headings)]
    if not candidates:
        return None
    header = max(candidates, key=lambda row: _known(_columns(row, headings)))
    return _Table(name, _columns(header, headings), chain(top[top.index(header) + 1 :], rows))


def _records(table: _Table, headings: Mapping[str, str]) -> Iterator[Record]:
    if twice := next((name for name in table.columns if name and table.columns.count(name) > 1), None):
        raise Unreadable(f'Two columns are headed "{twice}". Keep one.')
    for row in table.rows:
        cells = {name: cell for name, cell in zip(table.columns, row.cells, strict=False) if name and cell}
        if any(row.cells[len(table.columns) :]):
            fault = f'It has more cells than the header. Put quotes around a cell that holds a "{table.name}".'
            yield Record(row.number, cells, fault)
        elif row.fault or (cells and _columns(row, headings) != table.columns):
            yield Record(row.number, cells, row.fault)


def _tidy(cells: Iterable[object]) -> list[str]:
    return ["" if cell is None else " ".join(re.sub(_UNSEEN, "", str(cell)).split()) for cell in cells]


def _text_rows(text: str, separator: str) -> Iterator[_Row]:
    text = re.sub(r'\A"?sep=."?\r?\n', "", text)  # a hint to Excel, which does not show it as a row
    text = re.sub(rf'" +(?=[{separator}\r\n]|\Z)', '"', text)
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True)
    for number in count(1):
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            yield _Row(number, [], "A quotation mark is not closed, or has text after it in the same cell.")
        else:
            if "".join(cells).strip():
                yield _Row(number, _tidy(cells))


def _worksheets(data: bytes) -> dict[str, Iterator[_Row]]:
    import openpyxl

    with _damage_reported():
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unpacked > MAX_UNPACKED_BYTES:
            raise Unreadable(f"The workbook unpacks to over {MAX_UNPACKED_BYTES / 1e6:g} MB. Save the sheet as CSV.")
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    passed = count()
    return {sheet.title: _sheet_rows(sheet, passed) for sheet in book.worksheets if sheet.sheet_state == "visible"}


def _sheet_rows(sheet: "Worksheet", passed: Iterator[int]) -> Iterator[_Row]:
    # The size that a sheet states for itself is often wrong, so we give our own.
    rows = sheet.iter_rows(1, _LAST_EXCEL_ROW, 1, _MAX_COLUMNS, values_only=True)

    def filled_rows() -> Iterator[tuple[int, tuple[object, ...]]]:
        blank = None  # openpyxl gives the same tuple for each row that is missing
        for number, cells in enumerate(rows, 1):
            if next(passed) > _MOST_ROWS:
                raise Unreadable("The workbook's sheets have cells too far down to read. Save the pack's sheet as CSV.")
            if cells is blank or cells.count(None) == len(cells):
                blank = cells
            else:
                yield number, cells

    filled = filled_rows()
    while True:
        with _damage_reported():
            number, cells = next(filled, (0, ()))
        if not number:
            return
        yield _Row(number, _tidy(cells))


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
