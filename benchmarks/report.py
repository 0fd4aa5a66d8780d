"""The table that a benchmark prints."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Figure(NamedTuple):
    label: str
    measured: float | None
    at_most: float | None = None
    detail: str = ""

    @property
    def verdict(self) -> str:
        if self.measured is None:
            return "not run"
        if self.at_most is None:
            return ""
        return "met" if self.measured <= self.at_most else "MISSED"


def show(title: str, figures: Iterable[Figure]) -> bool:
    """Whether every goal was met."""
    figures = list(figures)
    rows = [(each.label, _number(each.measured), _number(each.at_most), each.verdict, each.detail) for each in figures]
    print_table(title, [("", "Measured", "At most", "", ""), *rows])
    return all(each.verdict != "MISSED" for each in figures)


def print_table(title: str, rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    print(title, *lines, "", sep="\n", flush=True)


def _number(value: float | None) -> str:
    if value is None:
        return ""
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
