"""What a league tells its channel."""

from collections.abc import Sequence

from bot.game.league.fixtures import fixtures_of
from bot.game.league.leagues import Exit, League, LeaguePhase, Roll
from bot.game.league.tables import table_leaders, table_of
from bot.render.actions import LeaguePage
from bot.render.kit import amounts, colours
from bot.render.kit.cards import Button, Buttons, Card, Listing, Note, Tip
from bot.render.kit.spans import Bold, Moment, Ping, Text
from bot.render.kit.text import calling
from bot.render.league.pages import join_button, play_button
from bot.render.league.tables import (
    division_heading,
    division_name,
    league_heading,
    moves_key,
    result_line,
    table_lines,
    terms,
    week_ends,
)
from bot.render.pictures import Ladder, Rung
from bot.render.scores.standings import versus
from solvers.phrases import Joined, phrase, phrase_as, plural
from solvers.wording import COLON, listed

CALLED_OFF = Card(phrase("🏟️ That league was called off."))


def opening_card(league: League) -> Card:
    if league.seats:
        return Card(colours.CORAL, league_heading(league), phrase("Joining has closed."))
    return Card(
        colours.CORAL,
        league_heading(league, phrase("open to all")),
        terms(league),
        Tip(phrase("It starts when an official taps Begin in /league.")),
        Buttons(join_button(league)),
    )


def week_card(league: League, roll: Roll, week: int, *, pictures: bool) -> Card:
    """A week's results, and after the last, the final tables. Week 0 has the first week's fixtures."""
    is_the_last = league.phase is LeaguePhase.OVER and week == league.week
    is_the_latest = league.is_under_way and week == league.weeks_closed
    title = phrase("week {week} results", week=week) if week else phrase("it has begun")
    missed = (each.seat for each in league.leavers if each.week == week and each.cause is Exit.MISSED)
    leavers = listed([roll.name(seat) for seat in missed], 10)
    return Card(
        colours.CORAL,
        league_heading(league, title),
        *(
            _division(league, roll, number, week, names_leaders=not is_the_last)
            for number in range(len(league.divisions))
        ),
        Note(phrase("Out, after missing two fixtures running: {names}.", names=leavers)) if leavers else None,
        _final_tables(league, roll, pictures=pictures) if is_the_last else None,
        week_ends(league) if is_the_latest else None,
        Tip(phrase("Play starts your clock at once.")) if is_the_latest else None,
        Buttons(play_button(league) if is_the_latest else None, _table_button(league)),
    )


def reminder_card(league: League, roll: Roll, seats: Sequence[int]) -> Card:
    closes = Moment(league.week_ends_at)
    return Card(
        phrase("🏟️ You have a fixture to play in {league}. It closes {when}.", league=Bold(league.name), when=closes),
        calling([Ping(roll.members[seat].id, roll.name(seat)) for seat in seats]),
        Note(phrase("Whoever misses two fixtures running is out.")),
        Buttons(play_button(league), _table_button(league)),
    )


def extension_card(league: League) -> Card:
    away = phrase("🏟️ I was away when this week of {league} ended, so it has another day.", league=Bold(league.name))
    return Card(Text(away, " ", week_ends(league)), Buttons(play_button(league)))


def _table_button(league: League) -> Button:
    return Button(phrase_as("a league's", "Table"), LeaguePage(league.id))


def _division(league: League, roll: Roll, number: int, week: int, *, names_leaders: bool) -> Card:
    fixtures = fixtures_of(league.divisions[number], max(week, 1))
    if not fixtures:  # it is smaller than the first, and has finished
        return Card()
    if not week:
        pairs = (versus([roll.name(seat) for seat in each.seats]) for each in fixtures)
        resting = set(league.divisions[number]).difference(*(each.seats for each in fixtures))
        rests = (phrase("{name} rests this week", name=roll.name(seat)) for seat in resting)
        return Card(division_heading(league, number), Listing([*pairs, *rests]))
    table = table_of(league, number, week)
    leading = listed([roll.name(seat) for seat in table_leaders(table)], 3) if names_leaders else None
    return Card(
        division_heading(league, number),
        Listing(result_line(league, roll, each) for each in fixtures),
        Note(phrase("Top: {names}, on {points}", names=leading, points=amounts.points(table[0].points)))
        if leading
        else None,
    )


def _final_tables(league: League, roll: Roll, *, pictures: bool) -> Card:
    tables = [table_of(league, number) for number in range(len(league.divisions))]
    champions = [Bold(roll.name(seat)) for seat in table_leaders(tables[0])]
    crowned = plural("👑 Champion: {names}", "👑 Champions: {names}", names=listed(champions), n=len(champions))
    headline = Joined(COLON, [league.name, *([division_name(0)] if tables[1:] else [])])
    rungs = tuple(Rung(line.place, roll.name(line.seat), line.points, amounts.wins(line.won)) for line in tables[0])
    return Card(
        league_heading(league, phrase("final tables") if tables[1:] else phrase("final table")),
        Ladder(headline, rungs, "league") if pictures else None,
        crowned if champions else None,
        *(Card(division_heading(league, number), table_lines(table, roll)) for number, table in enumerate(tables)),
        moves_key([line for table in tables for line in table]),
    )
