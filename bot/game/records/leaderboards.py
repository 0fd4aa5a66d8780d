"""What is remembered about players from one game to the next."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bot.game.state import Game
from solvers.phrases import Words

Period = Literal["week", "month", "all"]
Ranking = Literal["points", "practice", "rating", "daily"]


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
class Everyone:
    """All who have played one day's daily."""

    players: int
    place: int  # the asker's
    average: float


@dataclass(frozen=True)
class DailyStanding:
    """What the end of a daily tells its player."""

    streak: int
    everyone: Everyone
    day: Leaderboard  # these two are the server's
    week: Leaderboard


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
    lately: Mapping[str, int] = field(default_factory=dict)  # the counts of those games alone


@dataclass(frozen=True)
class Appearance:
    """One game in a player's history."""

    game: Game  # without its people and rounds
    place: int
    players: int
    points: int
    against: int  # the best of the others
    rival: Words  # their name, if there was just one


@dataclass(frozen=True)
class Rivalry:
    counts: Mapping[str, int]  # of rivalries.COUNTS
    ratings: tuple[int | None, int | None]


@dataclass(frozen=True)
class Upshot:
    """What one game did to one player's record."""

    rating: tuple[float, float] | None  # before it and after it, if it was rated
    best_score: tuple[int, int] | None  # their points and the rounds, if they had never had as many in as long a game
    best_word: str  # if it was longer than any of theirs before


class Meeting(NamedTuple):
    """How one player did against another."""

    player: int
    rival: int
    lead: int  # above zero for a win, and below it for a loss
    points: int
    against: int
