"""The sheets in a CSV, TSV or xlsx file, however it was saved."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import count

from bot.files.packs.rows import MAX_COLUMNS, Row, Sheet, save_again, tidy
from bot.files.packs.workbooks import read_workbook
from bot.files.text import decode
from solvers.languages import Language
from solvers.phrases import phrase

_SEPARATORS = ",;\t|"


def read_sheets(data: bytes, filename: str, language: Language) -> list[Sheet]:
    """A text file is read once with each separator."""
    if data.startswith(b"PK\x03\x04"):
        return read_workbook(data, language)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise save_again(phrase("That is an old .xls workbook, or one with a password."))
    if data.startswith(b"%PDF") or filename.lower().endswith((".ods", ".numbers", ".pdf")):
        raise save_again(phrase("That kind of file cannot be read."))
    text = decode(data)
    return [Sheet(separator, _text_rows(text, separator, language), is_text=True) for separator in _SEPARATORS]


def _text_rows(text: str, separator: str, language: Language) -> Iterator[Row]:
    text = re.sub(r'\A"?sep=."?\r?\n', "", text)  # a hint to Excel, which does not show it as a row
    text = re.sub(rf'" +(?=[{separator}\r\n]|\Z)', '"', text)
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True)
    for number in count(1):
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            yield Row(number, [], phrase("A quotation mark is not closed, or has text after it in the same cell."))
        else:
            if "".join(cells).strip():
                yield Row(
                    number, [*map(tidy, cells[:MAX_COLUMNS]), *map(str.strip, cells[MAX_COLUMNS:])], language=language
                )
