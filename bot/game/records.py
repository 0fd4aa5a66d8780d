"""What is remembered about players from one game to the next."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Period = Literal["week", "month", "all"]
Ranking = Literal["points", "practice", "rating"]


@dataclass(frozen=True)
class Entry:
    place: int
    name: str
    score: int
    rating: int | None = None


@dataclass(frozen=True)
class Leaderboard:
    """A stretch of a leaderboard, with the asker's own place."""

    entries: list[Entry]
    total: int
    mine: Entry | None


@dataclass(frozen=True)
class Stats:
    name: str
    counts: Mapping[str, int]  # of results.COUNTS
    rating: int | None
    best_word: str
    form: tuple[float, ...]  # share of the maximum in the latest games, oldest first
    winning_streak: int
    daily_streak: int
    dailies: int = 0
    daily_points: int = 0
