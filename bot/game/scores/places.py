"""The one way that places are shared: equals have the same, and whoever is next has the number of their line."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple


class Score(NamedTuple):
    points: int  # as shown
    strength: tuple[int, ...]  # what the order goes by. The higher comes first


def places(in_order: Iterable[Hashable], first_line: int = 1, first_place: int = 1) -> list[int]:
    """For these scores, the best first. A page of a longer table may begin in the middle of a tie."""
    found: dict[Hashable, int] = {}
    return [found.setdefault(score, line if found else first_place) for line, score in enumerate(in_order, first_line)]
