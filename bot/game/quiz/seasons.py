"""Seasons: what each quiz adds, and the tables that come of it.

A quiz names its season by id, or names `NO_SEASON`. With a blank, it waits for the next season that begins.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from bot.game.modes.channel import mode_of
from bot.game.names import meant_by, name_key, told_apart
from bot.game.records.results import answerers, for_the_record
from bot.game.scores.places import places
from bot.game.scores.standings import Standing, player_standings, team_standings
from bot.game.state import Game
from solvers.errors import AgainstTheRules
from solvers.phrases import phrase
from solvers.wording import listed

POINTS = (25, 20, 16, 13, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1)  # by place. Any lower gets the last of them
MOST_NIGHTS_COUNTED = 100
MOST_RUNNING = 5
NO_SEASON = "none"


class LeftOut(Enum):
    """Why a quiz adds nothing to the season."""

    UNOFFICIAL = auto()
    FRIENDLY = auto()
    TOO_SHORT = auto()
    NAMES_NONE = auto()
    STRUCK_OUT = auto()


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
    """What a player or a team earned on one night. It is nothing for one that was taken out."""

    game: str
    ended_at: float
    entrant: int | str  # a player's id, or the key of a team's name
    name: str
    points: int


@dataclass(frozen=True)
class Adjustment:
    """Points that an official has given or taken away. They count whichever nights do."""

    made_at: float
    entrant: int | str
    name: str
    points: int


@dataclass(frozen=True)
class Night:
    game: str
    channel: int
    title: str
    began_at: float
    ended_at: float
    is_struck_out: bool


@dataclass(frozen=True)
class Line:
    place: int
    entrant: int | str
    name: str
    points: int
    nights: dict[str, int]  # the points from each game, whether they are among the best or not
    adjusted: int = 0


@dataclass(frozen=True)
class Tables:
    season: Season
    nights: dict[str, float]  # when each game ended, in order
    teams: list[Line]
    players: list[Line]


def points_for(place: int) -> int:
    """Place 0 is for those who were taken out."""
    return POINTS[min(place, len(POINTS)) - 1] if place else 0


def running(seasons: Iterable[Season]) -> list[Season]:
    return [season for season in seasons if season.ended_at is None]


def season_named(seasons: Sequence[Season], name: str | None) -> str:
    """What a new quiz is to count for, from what its host typed. It need not be named if there is no choice."""
    to_choose = running(seasons)
    names = listed([season.name for season in to_choose], MOST_RUNNING)
    if name is None:
        if len(to_choose) > 1:
            raise AgainstTheRules(
                phrase(
                    '{seasons} are running, so say in the season option which it counts for, or "{none}"',
                    seasons=names,
                    none=NO_SEASON,
                )
            )
        return to_choose[0].id if to_choose else ""
    key = name_key(name)
    if found := next((each for each in to_choose if each.id == key), None) or meant_by(name, to_choose):
        return found.id
    if key == NO_SEASON:
        return NO_SEASON
    if not to_choose:
        raise AgainstTheRules(phrase("no season is running; /season start begins one"))
    raise AgainstTheRules(
        phrase('no running season has that name. Choose from {seasons}, or "{none}"', seasons=names, none=NO_SEASON)
    )


def season_for(game: Game, seasons: Sequence[Season]) -> Season | None:
    """The one that it names. If that is not running, it is one that has begun since the quiz did."""
    named = mode_of(game).season
    begun = (each for each in running(seasons) if each.started_at >= game.started_at and named != NO_SEASON)
    return next((each for each in running(seasons) if each.id == named), None) or next(begun, None)


def why_left_out(game: Game) -> LeftOut | None:
    """Half its rounds must be played, so that a false start is no night."""
    game = for_the_record(game)
    if not mode_of(game).for_the_season:
        return LeftOut.UNOFFICIAL
    if mode_of(game).season == NO_SEASON:
        return LeftOut.NAMES_NONE
    if game.friendly:
        return LeftOut.FRIENDLY
    return LeftOut.TOO_SHORT if 2 * len(game.closed_rounds) < len(game.setup.plan) else None


def player_places(game: Game) -> dict[int, int]:
    """Of those who answered. An erased player keeps their place, so that nobody moves up."""
    game = for_the_record(game)
    return dict.fromkeys(answerers(game), 0) | _places(player_standings(game), answerers(game))


def team_places(game: Game) -> dict[int, int]:
    """By number, of the server's own teams for which somebody answered."""
    if not mode_of(game).standing_teams:
        return {}
    game = for_the_record(game)
    sides = {player: team for player in answerers(game) if (team := game.side(player))}
    still_in = {team for player, team in sides.items() if player not in game.taken_out}
    return dict.fromkeys(sides.values(), 0) | _places(team_standings(game), still_in)


def tables(season: Season, placings: Sequence[Placing], adjustments: Sequence[Adjustment] = ()) -> Tables:
    """From the nights that count."""

    def table(kind: type) -> list[Line]:
        own = [each for each in placings if isinstance(each.entrant, kind) and each.points]
        return _table(own, [each for each in adjustments if isinstance(each.entrant, kind)], season.best)

    return Tables(season, {each.game: each.ended_at for each in _in_time_order(placings)}, table(str), table(int))


def champions(table: Sequence[Line]) -> list[Line]:
    return [line for line in table if line.place == 1]


def _places(standings: Sequence[Standing], took_part: Collection[int | None]) -> dict[int, int]:
    """The same order and ties, closed up over those who never answered."""
    present = {each.side: each.place for each in standings if each.side in took_part}
    return dict(zip(present, places(present.values()), strict=True))


def _table(placings: Sequence[Placing], adjustments: Sequence[Adjustment], best: int | None) -> list[Line]:
    """Each goes by their latest name. Equal points share a place."""
    names: dict[int | str, str] = {each.entrant: each.name for each in adjustments}
    adjusted = Counter[int | str]()
    for adjustment in adjustments:
        adjusted[adjustment.entrant] += adjustment.points
    nights = defaultdict[int | str, dict[str, int]](dict)
    for placing in _in_time_order(placings):
        names[placing.entrant] = placing.name
        nights[placing.entrant][placing.game] = placing.points
    totals = {
        entrant: sum(sorted(nights[entrant].values(), reverse=True)[:best]) + adjusted[entrant]
        for entrant in names
        if nights[entrant] or adjusted[entrant]
    }
    order = sorted(totals, key=lambda entrant: (-totals[entrant], names[entrant].casefold()))
    names.update(told_apart({user: name for user, name in names.items() if isinstance(user, int)}).items())
    return [
        Line(place, entrant, names[entrant], totals[entrant], nights[entrant], adjusted[entrant])
        for place, entrant in zip(places(map(totals.get, order)), order, strict=True)
    ]


def _in_time_order(placings: Iterable[Placing]) -> list[Placing]:
    return sorted(placings, key=lambda placing: placing.ended_at)
