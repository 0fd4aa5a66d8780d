"""A division's table, and the seats that the tables of one league give in the next."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from bot.game.events import Who
from bot.game.league.leagues import DRAW, WIN, League, Outing, Roll
from bot.game.records.ratings import NEWCOMER
from bot.game.scores.places import places

MOVERS = 2  # up from each division, and down
UP, DOWN = -1, 1
DEPTHS = {UP: 0.4, DOWN: 0.6}  # how far down their new division


@dataclass(frozen=True)
class TableLine:
    place: int
    seat: int
    points: int
    won: int
    drawn: int
    score: int
    has_left: bool
    move: int  # UP, DOWN or 0, if the league ended so. Nobody has one in the first week


def table_of(league: League, division: int, up_to: int | None = None) -> list[TableLine]:
    """After that week, or else as it stands. Those who have left come last, which changes the order of no others."""
    week, seats = up_to or league.week, league.divisions[division]
    outings = {seat: _outings(league, seat, week) for seat in seats}
    left = {each.seat for each in league.leavers if each.week <= week}

    def strength(seat: int, among: Collection[int]) -> tuple[int, ...]:
        """Points; then, among those who are level, their meetings; and if those part nobody, the scores."""

        def points(one: int) -> int:
            return sum(each.points for rival, each in outings[one].items() if rival in among)

        level = [other for other in among if points(other) == points(seat)]
        if len(level) == len(among):
            return points(seat), sum(each.score for each in outings[seat].values())
        return points(seat), *strength(seat, level)

    strengths = {seat: (seat not in left, *strength(seat, seats)) for seat in seats}
    order = sorted(seats, key=strengths.__getitem__, reverse=True)

    def line(index: int, place: int) -> TableLine:
        seat = order[index]
        points = [each.points for each in outings[seat].values()]
        score = sum(each.score for each in outings[seat].values())
        goes_up = index < MOVERS and division > 0 and seat not in left
        goes_down = index >= len(order) - MOVERS and division + 1 < len(league.divisions)
        move = (UP if goes_up else DOWN if goes_down else 0) if league.weeks_closed > 0 else 0
        return TableLine(place, seat, sum(points), points.count(WIN), points.count(DRAW), score, seat in left, move)

    return [line(*each) for each in enumerate(places(map(strengths.get, order)))]


def table_leaders(table: Sequence[TableLine]) -> list[int]:
    """Nobody leads on no points."""
    return [line.seat for line in table if line.place == 1 and line.points and not line.has_left]


def seated(members: Collection[Who], last: tuple[League, Roll] | None, ratings: Mapping[int, float]) -> list[Who]:
    """In the order of their seats: by the last league's places, and then by rating."""
    earned = _earned(*last) if last else {}
    return sorted(
        members,
        key=lambda who: (who.id not in earned, earned.get(who.id, ()), -ratings.get(who.id, NEWCOMER), who.id),
    )


def _earned(league: League, roll: Roll) -> dict[int, tuple[float, ...]]:
    """Whoever goes up or down is put in mid-table, so that a change in the division's size leaves them in it."""
    earned: dict[int, tuple[float, ...]] = {}
    for number, division in enumerate(league.divisions):
        for line in table_of(league, number):
            if who := roll.members.get(line.seat):
                depth = DEPTHS.get(line.move, (line.place - 0.5) / len(division))
                earned[who.id] = number + line.move, depth, number, line.place
    return earned


def _outings(league: League, seat: int, up_to: int) -> dict[int, Outing]:
    """By rival."""
    found = (
        (fixture.rival_of(seat), league.outing(seat, fixture.week)) for fixture in league.fixtures_up_to(seat, up_to)
    )
    return {rival: outing for rival, outing in found if outing}
