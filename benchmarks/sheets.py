"""How the time to read a pack grows with it: python -m benchmarks.sheets"""

import csv
import io
import sys
import timeit

import openpyxl

from benchmarks.report import Figure, show
from bot.files.packs.reading import read_pack
from solvers import load_lexicon

USUAL, TIMES = 20, 10
LAYOUTS = {
    "Questions": (["Question", "Answer"], lambda n: [f"What is the name of café {n}?", f"Beyoncé {n}"]),
    "No headings": ([], lambda n: [f"What is the name of café {n}?", f"Beyoncé {n}"]),
    "Multiple choice": (
        ["Question", *"ABCD", "Answer"],
        lambda n: [f"Which is town {n}?", *(f"{town} {n}" for town in ("Quito", "Lima", "Cusco", "Bogotá")), "B"],
    ),
}


def as_csv(rows):
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue().encode()


def as_xlsx(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def seconds_to_read(headings, row, save, count):
    """The least of seven. Each has new text, so that nothing is remembered from the last."""
    taken = []
    for first in range(0, 7 * count, count):
        data = save([headings, *map(row, range(count * 100 + first, count * 101 + first))])
        taken.append(timeit.timeit(lambda data=data: read_pack(data, "pack", load_lexicon()), number=1))
    return min(taken)


def figures():
    for name, (headings, row) in LAYOUTS.items():
        for kind, save in (("CSV", as_csv), ("xlsx", as_xlsx)):
            usual, large = (seconds_to_read(headings, row, save, count) for count in (USUAL, USUAL * TIMES))
            yield Figure(f"{name}, {kind}", large / usual, TIMES, f"{1000 * usual:.0f} ms and {1000 * large:.0f} ms")


if __name__ == "__main__":
    sys.exit(not show(f"The time for {USUAL * TIMES} rows over that for {USUAL}", figures()))
