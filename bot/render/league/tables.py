"""The parts of a league's messages: a division's table, and a fixture's result."""

from collections.abc import Sequence

from bot.game.league.fixtures import Fixture
from bot.game.league.leagues import DRAW, WIN, League, Roll
from bot.game.league.tables import DOWN, UP, TableLine
from bot.game.play.formats import read_format
from bot.render.kit import amounts
from bot.render.kit.cards import Card, Listing, Note, Subheading
from bot.render.kit.spans import Bold, Moment, Text, joined
from bot.render.kit.text import ordinal, place
from solvers.phrases import Joined, Phrase, Words, phrase, phrase_as
from solvers.wording import COLON

_MOVES = {UP: " ⬆️", DOWN: " ⬇️"}
TABLE_KEY = phrase(
    "A win is 2 points, and a draw 1. Level players are parted by their meeting, then by all they scored."
)


def league_heading(league: League, detail: Words | None = None) -> Subheading:
    return Subheading(Joined(" ", ["🏟️", Joined(COLON, filter(None, [league.name, detail]))]))


def terms(league: League) -> Phrase:
    return phrase(
        "Each week you play one rival: {rounds} on the same tiles, in private, when you like.",
        rounds=amounts.rounds(len(read_format(league.format))),
    )


def week_ends(league: League) -> Phrase:
    return phrase("Week {week} ends {when}.", week=league.week, when=Moment(league.week_ends_at))


def division_name(division: int) -> Phrase:
    return phrase("Division {number}", number=division + 1)


def division_heading(league: League, division: int) -> Text | None:
    """A league with one needs none."""
    return Text(Bold(division_name(division))) if len(league.divisions) > 1 else None


def table_lines(table: Sequence[TableLine], roll: Roll, own_seat: int | None = None) -> Listing:
    def entry(line: TableLine) -> Text:
        name = Bold(roll.name(line.seat)) if line.seat == own_seat else roll.name(line.seat)
        rank = place(line.place) if line.points and not line.has_left else ordinal(line.place)  # no medal for nothing
        points = Text(rank, " ", name, " ", amounts.points_in_brief(line.points))
        record = phrase_as("of a league", "out") if line.has_left else phrase("scored {score:,}", score=line.score)
        return Text(points, " · ", record, _MOVES.get(line.move))

    return Listing(map(entry, table))


def moves_key(table: Sequence[TableLine]) -> Note | None:
    keys = {UP: phrase("⬆️ goes up in the next league."), DOWN: phrase("⬇️ goes down in the next league.")}
    shown = [key for move, key in keys.items() if any(line.move == move for line in table)]
    return Note(Joined(" ", shown)) if shown else None


def result_line(league: League, roll: Roll, fixture: Fixture) -> Words | Text:
    """For one that is settled, or whose week has closed. The winner comes first."""
    outings = {seat: league.outing(seat, fixture.week) for seat in fixture.seats}
    points = {seat: outing.points if outing else -1 for seat, outing in outings.items()}
    first, second = sorted(fixture.seats, key=points.__getitem__, reverse=True)
    one, other = Bold(roll.name(first)) if points[first] == WIN else roll.name(first), roll.name(second)
    if league.is_decided(fixture):
        decided = {
            WIN: phrase("{one} beat {other}, by an official's decision"),
            DRAW: phrase("{one} drew with {other}, by an official's decision"),
        }
        void = phrase("{one} v {other} gave no points, by an official's decision")
        return decided.get(points[first], void).of(one=one, other=other)
    ones, others = outings[first], outings[second]
    if ones and others:
        return joined(" ", [one, f"{ones.score} – {others.score}", other])
    if ones and ones.points:
        return phrase("{one} won, as {other} did not play", one=one, other=other)
    return (
        phrase("Neither {one} nor {other} has a result", one=one, other=other)
        if ones
        else phrase("Neither {one} nor {other} played", one=one, other=other)
    )


def is_settled(league: League, fixture: Fixture) -> bool:
    return fixture.week <= league.weeks_closed or any(league.outing(seat, fixture.week) for seat in fixture.seats)


def fixture_lines(league: League, roll: Roll, seat: int) -> Card:
    """All of one member's, week by week."""

    def entry(week: int) -> Phrase:
        fixture = league.fixture_of(seat, week)
        said: Words | Text = phrase_as("a week of a league", "no fixture")
        if fixture and is_settled(league, fixture):
            said = result_line(league, roll, fixture)
        elif fixture:
            said = phrase("v {rival}", rival=roll.name(fixture.rival_of(seat)))
        return phrase("Week {week}: {fixture}", week=week, fixture=said)

    return Card(Listing(map(entry, range(1, league.last_week + 1))))
