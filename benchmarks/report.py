"""The table that a benchmark prints."""

from collections.abc import Iterable
from typing import NamedTuple

from rich.console import Console
from rich.table import Table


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
    table = Table("", "Measured", "At most", "", "", title=title)
    for each in figures:
        table.add_row(each.label, _number(each.measured), _number(each.at_most), each.verdict, each.detail)
    Console().print(table)
    return all(each.verdict != "MISSED" for each in figures)


def _number(value: float | None) -> str:
    if value is None:
        return ""
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
