"""The visible sheets of an xlsx file."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, Any

from bot.files.packs.formatting import as_held, as_shown
from bot.files.packs.rows import MAX_COLUMNS, Attached, Row, Sheet, save_again, tidy
from solvers.errors import Unreadable
from solvers.languages import Language
from solvers.phrases import phrase

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

MAX_UNPACKED_BYTES = 5_000_000
_LAST_EXCEL_ROW = 1_048_576
_MOST_ROWS = 2 * _LAST_EXCEL_ROW  # across the sheets: even an empty row takes time to pass


def read_workbook(data: bytes, language: Language) -> list[Sheet]:
    import openpyxl

    with _damage_reported():
        parts = zipfile.ZipFile(io.BytesIO(data))
        if sum(part.file_size for part in parts.infolist()) > MAX_UNPACKED_BYTES:
            size = MAX_UNPACKED_BYTES / 1e6
            raise Unreadable(phrase("The workbook unpacks to over {size:g} MB. Save the sheet as CSV.", size=size))
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    passed = count()
    return [
        Sheet(
            sheet.title,
            _rows(sheet, passed, language),
            attached=partial(_attached, parts, vars(sheet)["_worksheet_path"]),
        )
        for sheet in book.worksheets
        if sheet.sheet_state == "visible"
    ]


def _rows(sheet: "Worksheet", passed: Iterator[int], language: Language) -> Iterator[Row]:
    # The size that a sheet states for itself is often wrong, so we give our own.
    rows = sheet.iter_rows(1, _LAST_EXCEL_ROW, 1, MAX_COLUMNS)

    def filled_rows() -> Iterator[Row]:
        blank: tuple[Any, ...] | None = None  # openpyxl gives the same tuple for each row that is missing
        for number, cells in enumerate(rows, 1):
            if next(passed) > _MOST_ROWS:
                raise Unreadable(
                    phrase("The workbook's sheets have cells too far down to read. Save the pack's sheet as CSV.")
                )
            if cells is blank or (values := [cell.value for cell in cells]).count(None) == len(cells):
                blank = cells
                continue
            held = [(place, cell) for place, cell in enumerate(cells) if cell.value is not None]
            shown = {
                place: form for place, cell in held if (form := as_shown(cell.value, cell.number_format, language))
            }
            texts = ["" if value is None else tidy(as_held(value)) for value in values]
            _, longest = max(held, key=lambda each: len(texts[each[0]]))
            is_struck_out = longest.has_style and bool(longest.font.strike)
            yield Row(number, texts, shown=shown, is_struck_out=is_struck_out, language=language)

    filled = filled_rows()
    while True:
        with _damage_reported():
            row = next(filled, None)
        if row is None:
            return
        yield row


def _attached(parts: zipfile.ZipFile, path: str) -> Attached:
    """openpyxl passes over these when it only reads. A picture lies over the cells, or in one, or is a formula."""
    from openpyxl.packaging.relationship import get_dependents
    from openpyxl.xml.functions import fromstring

    def row_of(reference: str) -> int:
        return int(re.sub(r":.*|\D", "", reference) or 1)

    with _damage_reported():
        sheet, pictures, links = fromstring(parts.read(path)), set(), set()
        for cell in sheet.iterfind(".//{*}c"):
            formula = cell.findtext("{*}f") or ""
            if cell.get("vm") or re.search(r"(IMAGE|DISPIMG)\(", formula):
                pictures.add(row_of(cell.get("r", "")))
            elif "HYPERLINK(" in formula:
                links.add(row_of(cell.get("r", "")))
        links |= {row_of(link.get("ref", "")) for link in sheet.iterfind(".//{*}hyperlink")}
        relations = re.sub(r"[^/]+$", r"_rels/\g<0>.rels", path)
        related = get_dependents(parts, relations) if relations in parts.namelist() else []
        for drawing in {each.target for each in related if each.Type.endswith("/drawing")} & {*parts.namelist()}:
            anchors = (each for each in fromstring(parts.read(drawing)) if each.find(".//{*}pic") is not None)
            pictures |= {int(anchor.findtext("{*}from/{*}row") or 0) + 1 for anchor in anchors}
        hidden = {int(row.get("r", 0)) for row in sheet.iterfind(".//{*}row") if row.get("hidden") in ("1", "true")}
    return Attached(pictures, links, hidden)


@contextmanager
def _damage_reported() -> Iterator[None]:
    """openpyxl raises anything at all on a damaged file, and warns of features that do not matter here."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Unreadable:
        raise
    except Exception as error:
        raise save_again(phrase("The file is damaged, or is not an Excel workbook.")) from error
