"""Seasons: what each quiz adds, and the tables that come of it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from bot.game.modes.channel import mode_of
from bot.game.names import told_apart
from bot.game.records.results import answerers, for_the_record
from bot.game.scores.places import places
from bot.game.scores.standings import Standing, player_standings, team_standings
from bot.game.state import Game

POINTS = (25, 20, 16, 13, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1)  # by place. Any lower gets the last of them
MOST_NIGHTS_COUNTED = 100


class LeftOut(Enum):
    """Why a quiz adds nothing to the season."""

    UNOFFICIAL = auto()
    FRIENDLY = auto()
    TOO_SHORT = auto()


@dataclass(frozen=True)
class Season:
    id: str
    home: int
    name: str
    best: int | None  # how many of each one's nights count
    started_at: float
    ended_at: float | None = None


@dataclass(frozen=True)
class Placing:
    """What a player or a team earned on one night."""

    game: str
    ended_at: float
    entrant: int | str  # a player's id, or the key of a team's name
    name: str
    points: int


@dataclass(frozen=True)
class Line:
    place: int
    entrant: int | str
    name: str
    points: int
    nights: dict[str, int]  # the points from each game, whether they are among the best or not


@dataclass(frozen=True)
class Tables:
    season: Season
    nights: dict[str, float]  # when each game ended, in order
    teams: list[Line]
    players: list[Line]


def points_for(place: int) -> int:
    return POINTS[min(place, len(POINTS)) - 1]


def why_left_out(game: Game) -> LeftOut | None:
    """Half its rounds must be played, so that a false start is no night."""
    game = for_the_record(game)
    if not mode_of(game).for_the_season:
        return LeftOut.UNOFFICIAL
    if game.friendly:
        return LeftOut.FRIENDLY
    return LeftOut.TOO_SHORT if 2 * len(game.closed_rounds) < len(game.setup.plan) else None


def player_places(game: Game) -> dict[int, int]:
    """Of those who answered. An erased player keeps their place, so that nobody moves up."""
    game = for_the_record(game)
    return _places(player_standings(game), answerers(game))


def team_places(game: Game) -> dict[int, int]:
    """By number, of the server's own teams for which somebody answered."""
    if not mode_of(game).standing_teams:
        return {}
    game = for_the_record(game)
    return _places(team_standings(game), {game.side(player) for player in answerers(game)})


def tables(season: Season, teams: Sequence[Placing], players: Sequence[Placing]) -> Tables:
    nights = {each.game: each.ended_at for each in _in_time_order([*teams, *players])}
    return Tables(season, nights, _table(teams, season.best), _table(players, season.best))


def champions(table: Sequence[Line]) -> list[Line]:
    return [line for line in table if line.place == 1]


def _places(standings: Sequence[Standing], took_part: Collection[int | None]) -> dict[int, int]:
    """The same order and ties, closed up over those who never answered."""
    present = {each.side: each.place for each in standings if each.side in took_part}
    return dict(zip(present, places(present.values()), strict=True))


def _table(placings: Sequence[Placing], best: int | None) -> list[Line]:
    """Each goes by their latest name. Equal points share a place."""
    names: dict[int | str, str] = {}
    nights = defaultdict[int | str, dict[str, int]](dict)
    for placing in _in_time_order(placings):
        names[placing.entrant] = placing.name
        nights[placing.entrant][placing.game] = placing.points
    totals = {entrant: sum(sorted(points.values(), reverse=True)[:best]) for entrant, points in nights.items()}
    order = sorted(totals, key=lambda entrant: (-totals[entrant], names[entrant].casefold()))
    names.update(told_apart({user: name for user, name in names.items() if isinstance(user, int)}).items())
    return [
        Line(place, entrant, names[entrant], totals[entrant], nights[entrant])
        for place, entrant in zip(places(map(totals.get, order)), order, strict=True)
    ]


def _in_time_order(placings: Iterable[Placing]) -> list[Placing]:
    return sorted(placings, key=lambda placing: placing.ended_at)
