"""`/league`: the table, and what you can do next."""

from dataclasses import dataclass

from bot.game.league.leagues import FEWEST_MEMBERS, Exit, League, LeaguePhase, Roll
from bot.game.league.tables import table_of
from bot.render.actions import (
    BeginLeague,
    JoinLeague,
    LeaguePage,
    LeaveLeague,
    MyFixtures,
    OpenLeague,
    PlayFixture,
    TakeTurn,
)
from bot.render.kit import colours
from bot.render.kit.cards import Button, Buttons, Card, Note, Page, Subheading, Tip
from bot.render.kit.spans import Bold, Moment, Text
from bot.render.league.tables import (
    TABLE_KEY,
    division_heading,
    fixture_lines,
    is_settled,
    league_heading,
    moves_key,
    result_line,
    table_lines,
    terms,
    week_ends,
)
from solvers.phrases import Joined, Phrase, phrase, phrase_as, plural
from solvers.wording import listed

MEMBERS_NAMED = 20
CANNOT_POST = phrase("⚠️ I cannot post in this league's channel. An official can let me, or move it in /manage.")
_OPEN = Button(phrase("Open a league"), OpenLeague(), "primary")
_EXITS = {
    Exit.CHOSE: phrase("You have left. Join brings you back, until you have missed two fixtures running."),
    Exit.MISSED: phrase("You are out, as you missed two fixtures running. An official can put you back."),
    Exit.DROPPED: phrase("You are out of this league. An official can put you back."),
}


@dataclass(frozen=True)
class Reader:
    """Who is looking."""

    seat: int | None
    is_official: bool
    has_played: bool = False  # this week's turn, to its end


def no_league_page(*, is_official: bool) -> Card:
    return Card(
        colours.CORAL,
        Subheading(phrase("🏟️ Leagues")),
        phrase("In a league you play one rival a week, in private, when you like. This server has none yet."),
        Buttons(_OPEN) if is_official else Tip(phrase("An official can open one with /league.")),
    )


def joining_page(league: League, roll: Roll, reader: Reader, last: League | None) -> Card:
    names, wanted = listed([roll.name(seat) for seat in roll.members], MEMBERS_NAMED), FEWEST_MEMBERS - len(roll)
    so_far = plural("{n:,} has joined: {names}.", "{n:,} have joined: {names}.", n=len(roll), names=names)
    too_few = plural("It needs {n} more.", "It needs {n} more.", n=wanted) if wanted > 0 else None
    return Card(
        colours.CORAL,
        league_heading(league),
        terms(league),
        so_far if roll else phrase("Nobody has joined yet."),
        Note(Joined(" ", [too_few, phrase("It starts when an official taps Begin.")])),
        Buttons(
            join_button(league) if reader.seat is None else _leave_button(league),
            begin_button(league) if reader.is_official else None,
            Button(phrase("Last league"), LeaguePage(last.id)) if last else None,
        ),
    )


def league_page(league: League, roll: Roll, reader: Reader, division: int | None, *, is_the_latest: bool) -> Card:
    """For one that has begun. With no division, it shows their own, or else the first."""
    seat, is_over = reader.seat, league.phase is LeaguePhase.OVER
    wanted = division if division is not None else 0 if seat is None else league.division_of(seat)
    page = Page.of(wanted, 1, len(league.divisions))
    table, progress = table_of(league, page.number), phrase("week {week} of {weeks}")
    is_in_it = seat is not None and not is_over and not league.leaver(seat)
    return Card(
        colours.CORAL,
        league_heading(
            league, phrase("final table") if is_over else progress.of(week=league.week, weeks=league.last_week)
        ),
        None if is_over else _this_week(league, roll, reader),
        division_heading(league, page.number),
        table_lines(table, roll, seat),
        moves_key(table),
        Note(TABLE_KEY),
        page.pager(lambda number: LeaguePage(league.id, number + 1)),
        Buttons(
            Button(phrase("Fixtures"), MyFixtures(league.id)) if seat is not None else None,
            _leave_button(league) if is_in_it else None,
            _OPEN if is_over and is_the_latest and reader.is_official else None,
        ),
        Tip(phrase("An official opens the next with /league."))
        if is_over and is_the_latest and not reader.is_official
        else None,
    )


def fixtures_page(league: League, roll: Roll, seat: int) -> Card:
    return Card(
        colours.CORAL,
        league_heading(league, phrase("your fixtures")),
        fixture_lines(league, roll, seat),
        Buttons(Button(phrase_as("a button", "Back"), LeaguePage(league.id))),
    )


def join_button(league: League) -> Button:
    return Button(phrase("Join"), JoinLeague(league.id), "success")


def begin_button(league: League) -> Button:
    return Button(phrase_as("a league", "Begin"), BeginLeague(league.id), "primary")


def play_button(league: League) -> Button:
    return Button(phrase_as("a button", "Play"), PlayFixture(league.id, league.week), "success")


def _leave_button(league: League) -> Button:
    return Button(phrase_as("a league", "Leave"), LeaveLeague(league.id))


def _this_week(league: League, roll: Roll, reader: Reader) -> Card:
    if (seat := reader.seat) is None:
        return Card(phrase("You are not in this one, but you can join the next."))
    if leaver := league.leaver(seat):
        return Card(_EXITS[leaver.cause], Buttons(join_button(league)) if leaver.cause is Exit.CHOSE else None)
    if (fixture := league.fixture_of(seat, league.week)) is None:
        return Card(Text(phrase("You have no fixture this week."), " ", week_ends(league)))
    rival, result = Bold(roll.name(fixture.rival_of(seat))), Button(phrase("Result"), TakeTurn(league.duel_of(fixture)))
    if is_settled(league, fixture):
        has_a_duel = league.played(seat, league.week) and not league.is_decided(fixture)
        return Card(
            result_line(league, roll, fixture), Note(week_ends(league)), Buttons(result if has_a_duel else None)
        )
    if league.phase is LeaguePhase.CLOSING:
        return Card(phrase("This week is over. Its results come in a few minutes."))
    closes = Moment(league.week_ends_at)
    if reader.has_played:
        return Card(
            phrase(
                "You have played. The result comes when {rival} has, and {when} at the latest.",
                rival=rival,
                when=closes,
            )
        )
    return Card(
        phrase("You play {rival}. It closes {when}.", rival=rival, when=closes),
        Note(Joined(" ", [_walkover(league, roll, fixture.rival_of(seat)), phrase("Play starts your clock at once.")])),
        Buttons(play_button(league)),
    )


def _walkover(league: League, roll: Roll, rival: int) -> Phrase | None:
    has_gone = league.leaver(rival) or rival not in roll.members
    return phrase("They have left, but you must still play to win.") if has_gone else None
