"""A league as a value. It is stored as JSON, and names nobody: each member has a row that gives their seat."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from bot.game.events import Who
from bot.game.league.fixtures import Fixture, divisions_of, fixtures_of, weeks_for
from bot.game.names import told_apart
from bot.game.state import DELETED_PLAYER
from solvers.errors import AgainstTheRules
from solvers.phrases import Words, phrase

FEWEST_MEMBERS, MOST_MEMBERS = 4, 200
WIN, DRAW, LOSS = 2, 1, 0
OPENING = -1  # a league has a post for each week. Week 0's is that it has begun, and this is the one before


class LeaguePhase(StrEnum):
    JOINING = "joining"
    PLAYING = "playing"
    CLOSING = "closing"  # the week's time is up, and turns that are under way are being finished
    OVER = "over"
    CALLED_OFF = "called off"  # it is deleted once its turns have been stopped


class Exit(StrEnum):
    CHOSE = "chose"  # the only one that they can take back themselves
    MISSED = "missed"
    DROPPED = "dropped"  # by an official, or with their data


@dataclass(frozen=True)
class Leaver:
    seat: int
    week: int
    cause: Exit


@dataclass(frozen=True)
class Outing:
    """One member's half of a fixture."""

    week: int
    seat: int
    points: int  # in the league
    score: int = 0  # in the duel


@dataclass(frozen=True)
class League:
    id: str
    home: int
    channel: int  # 0 if it has been deleted
    number: int  # within its server
    format: str
    seconds: int
    title: str = ""
    phase: LeaguePhase = LeaguePhase.JOINING
    seats: int = 0
    week: int = 0
    week_ends_at: float = 0
    was_reminded: bool = False  # this week
    was_extended: bool = False  # this week, as its end fell in an outage
    ends_early: bool = False  # with this week
    outings: tuple[Outing, ...] = ()  # of those who played, once their fixture is over
    decisions: tuple[Outing, ...] = ()  # officials' points, in the place of those
    leavers: tuple[Leaver, ...] = ()

    @property
    def name(self) -> Words:
        return league_name(self.title, self.number)

    @property
    def is_under_way(self) -> bool:
        return self.phase in (LeaguePhase.PLAYING, LeaguePhase.CLOSING)

    @cached_property
    def divisions(self) -> list[range]:
        return divisions_of(self.seats) if self.seats else []

    @property
    def last_week(self) -> int:
        return self.week if self.ends_early else max(map(weeks_for, self.divisions), default=0)

    @property
    def weeks_closed(self) -> int:
        """And so the week of its latest post."""
        if not self.seats:
            return OPENING
        return self.week - 1 if self.is_under_way else self.week

    def division_of(self, seat: int) -> int:
        """Counted from 0."""
        return next(number for number, division in enumerate(self.divisions) if seat in division)

    def fixtures(self, week: int) -> list[Fixture]:
        return [fixture for division in self.divisions for fixture in fixtures_of(division, week)]

    def fixture_of(self, seat: int, week: int) -> Fixture | None:
        division = self.divisions[self.division_of(seat)]
        return next((fixture for fixture in fixtures_of(division, week) if seat in fixture.seats), None)

    def fixtures_up_to(self, seat: int, last_week: int) -> list[Fixture]:
        return list(filter(None, (self.fixture_of(seat, week) for week in range(1, last_week + 1))))

    def duel_of(self, fixture: Fixture) -> str:
        """The id that its duel will have."""
        return f"{self.id}-{fixture.week}-{fixture.seats[0]}"

    def played(self, seat: int, week: int) -> Outing | None:
        return self._played.get((seat, week))

    def outing(self, seat: int, week: int) -> Outing | None:
        """What counts. None if they missed it, or it is still to be settled."""
        played, decided = self.played(seat, week), self._decided.get((seat, week))
        return replace(decided, score=played.score if played else 0) if decided else played

    def is_decided(self, fixture: Fixture) -> bool:
        """By an official."""
        return (fixture.seats[0], fixture.week) in self._decided

    def leaver(self, seat: int) -> Leaver | None:
        return next((each for each in self.leavers if each.seat == seat), None)

    def with_outings(self, outings: Collection[Outing]) -> "League":
        new = {(each.seat, each.week): each for each in outings}
        return replace(self, outings=tuple((self._played | new).values()))

    def with_decision(self, fixture: Fixture, points: Mapping[int, int]) -> "League":
        """By seat. With none, it stands as it is played."""
        others = [each for each in self.decisions if each.week != fixture.week or each.seat not in fixture.seats]
        return replace(self, decisions=(*others, *(Outing(fixture.week, *each) for each in points.items())))

    def with_exit(self, seat: int, cause: Exit | None) -> "League":
        """None puts them back."""
        others = [each for each in self.leavers if each.seat != seat]
        return replace(self, leavers=(*others, *([Leaver(seat, self.week, cause)] if cause else [])))

    @cached_property
    def _played(self) -> dict[tuple[int, int], Outing]:
        return {(each.seat, each.week): each for each in self.outings}

    @cached_property
    def _decided(self) -> dict[tuple[int, int], Outing]:
        return {(each.seat, each.week): each for each in self.decisions}


class Roll:
    """A league's members, by seat. Until it begins they are only numbered. One who is erased leaves an empty seat."""

    def __init__(self, members: Mapping[int, Who]) -> None:
        self.members = members
        self._names = told_apart({who.id: who.name for who in members.values()})

    def __len__(self) -> int:
        return len(self.members)

    def name(self, seat: int) -> Words:
        return self._names[self.members[seat].id] if seat in self.members else DELETED_PLAYER

    def seat_of(self, user: int) -> int | None:
        return next((seat for seat, who in self.members.items() if who.id == user), None)


def league_name(title: str, number: int) -> Words:
    return title or phrase("League {number}", number=number)


def check_is_joining(league: League) -> None:
    if league.phase is not LeaguePhase.JOINING:
        raise AgainstTheRules(phrase("{league} has begun already", league=league.name))


def check_is_not_over(league: League) -> None:
    if league.phase is LeaguePhase.OVER:
        raise AgainstTheRules(phrase("{league} is over", league=league.name))


def check_there_is_room(league: League, roll: Roll) -> None:
    if league.phase is not LeaguePhase.JOINING:
        raise AgainstTheRules(phrase("{league} has begun, so you can join the next one", league=league.name))
    if len(roll) >= MOST_MEMBERS:
        raise AgainstTheRules(phrase("{league} is full, with {most} members", league=league.name, most=MOST_MEMBERS))


def with_them_back(league: League, seat: int) -> League:
    """At their own wish."""
    if (leaver := league.leaver(seat)) and leaver.cause is not Exit.CHOSE:
        raise AgainstTheRules(
            phrase("you are out of {league}, and only an official can put you back", league=league.name)
        )
    return league.with_exit(seat, None)
