"""The console's pages and forms for a league."""

from bot.game.league.leagues import DRAW, LOSS, WIN, League, LeaguePhase, Roll
from bot.game.league.weeks import MOST_DAYS_ADDED
from bot.game.names import LONGEST_TITLE
from bot.render.console.actions import DropEntrant, EntrantPage, Fill, KeepLeague, MendLeague, Submit
from bot.render.console.parts import REASON_FIELD, back, question
from bot.render.kit import amounts, colours
from bot.render.kit.cards import (
    MOST_OPTIONS,
    Button,
    Buttons,
    Card,
    Chooser,
    Field,
    Form,
    ListField,
    Note,
    Option,
    Page,
    Tip,
)
from bot.render.kit.spans import Bold, Channel
from bot.render.league.pages import begin_button, no_league_page
from bot.render.league.tables import division_name, fixture_lines, league_heading, terms, week_ends
from solvers.phrases import Joined, Phrase, phrase, phrase_as

# What an official can make of a member's fixture: their points, and their rival's.
RESULTS = {"win": (WIN, LOSS), "draw": (DRAW, DRAW), "loss": (LOSS, WIN), "void": (LOSS, LOSS), "played": None}
_HAS_LEFT = phrase_as("of a league", "Out")


def no_league_to_keep() -> Card:
    return Card(no_league_page(is_official=True), Buttons(back("home")))


def keeping_page(league: League, roll: Roll, last: League | None, number: int) -> Card:
    is_over, is_joining = league.phase is LeaguePhase.OVER, league.phase is LeaguePhase.JOINING
    seats = sorted(roll.members, key=lambda seat: roll.members[seat].name.casefold())
    page = Page.of(number, MOST_OPTIONS, len(seats))
    options = [
        Option.leading_to(EntrantPage(league.id, roll.members[seat].id), roll.name(seat), _place_of(league, seat))
        for seat in (seats[index] for index in page.span)
    ]
    posts = phrase("Its news goes to {channel}.", channel=Channel(league.channel)) if league.channel else None
    return Card(
        colours.CORAL,
        league_heading(league),
        Note(Joined(" · ", [amounts.players(len(roll)), _progress(league)])),
        terms(league) if is_joining else None if is_over else week_ends(league),
        None if is_over else posts,
        Chooser(phrase("Open a member, to mend a result or drop them"), options),
        page.pager(lambda wanted: KeepLeague(league.id, wanted)),
        _week_buttons(league) if league.is_under_way else None,
        Buttons(
            begin_button(league) if is_joining else None,
            Button(phrase("Edit"), Fill("league", league.id)),
            None if is_over else Button(phrase("Post here"), MendLeague(league.id, "move")),
        ),
        Buttons(
            back("home"),
            Button(phrase("Last league"), KeepLeague(last.id)) if last and is_joining else None,
            None if is_over else Button(phrase("Call it off"), MendLeague(league.id, "cancel"), "danger"),
        ),
        Tip(phrase("/league opens the next.")) if is_over else None,
    )


def entrant_page(league: League, roll: Roll, seat: int) -> Card:
    member, is_in = roll.members[seat].id, not league.leaver(seat)
    dropping = Button(phrase("Drop") if is_in else phrase("Put back"), DropEntrant(league.id, member, is_in))
    deciding = Button(phrase("Decide a fixture"), Fill("result", f"{league.id}/{member}"))
    return Card(
        colours.CORAL,
        league_heading(league, roll.name(seat)),
        Card(Note(_place_of(league, seat) or ""), fixture_lines(league, roll, seat)) if league.seats else None,
        Tip(phrase("To rule on a word in a fixture, open its game under Disputes.")) if league.seats else None,
        Buttons(deciding if league.seats else None, dropping),
        Buttons(Button(phrase_as("a button", "Back"), KeepLeague(league.id))),
    )


def calling_off_question(league: League) -> Card:
    warning = phrase(
        "Call off {league}? Its tables go, and it gives no places in the next. The duels that were played stay.",
        league=Bold(league.name),
    )
    yes = MendLeague(league.id, "cancel", is_sure=True)
    return question(Card(warning), phrase("Call it off now"), yes, KeepLeague(league.id))


def league_form(league: League) -> Form:
    examples = phrase("quick, nine, fifteen, classic, cats, or an order such as LLNC")
    rounds = Field(phrase("Each fixture's rounds"), "", LONGEST_TITLE, examples, name="format", value=league.format)
    return Form(
        phrase("Edit the league"),
        Submit("league", league.id),
        Field(phrase("Name"), "", LONGEST_TITLE, name="name", value=league.title, required=False),
        rounds,
    )


def week_form(week: int) -> Form:
    days = phrase("From 1 to {most}. The weeks that follow move too", most=MOST_DAYS_ADDED)
    title = phrase("Lengthen week {week}", week=week)
    return Form(title, Submit("week"), Field(phrase("Days to add"), "1", 4, days, name="days"))


def result_form(league: League, roll: Roll, seat: int) -> Form:
    name, fixtures = roll.name(seat), league.fixtures_up_to(seat, league.last_week)
    against = phrase("Week {week}, v {rival}")
    weeks = [
        Option(against.of(week=each.week, rival=roll.name(each.rival_of(seat))), str(each.week)) for each in fixtures
    ]
    results = {
        "win": phrase("{name} wins", name=name),
        "draw": phrase("A draw"),
        "loss": phrase("{name} loses, or is excused", name=name),
        "void": phrase("Neither has any points"),
        "played": phrase("As it is played"),
    }
    return Form(
        phrase("Decide a fixture"),
        Submit("result"),
        ListField("week", phrase("Fixture"), weeks),
        ListField("result", phrase("Result"), [Option(label, value) for value, label in results.items()]),
        REASON_FIELD,
    )


def _progress(league: League) -> Phrase:
    if league.is_under_way:
        return phrase("week {week} of {weeks}", week=league.week, weeks=league.last_week)
    return phrase_as("a league", "over") if league.seats else phrase("not yet begun")


def _place_of(league: League, seat: int) -> Phrase | None:
    if not league.seats:
        return None
    return _HAS_LEFT if league.leaver(seat) else division_name(league.division_of(seat))


def _week_buttons(league: League) -> Buttons:
    ending = Button(phrase("End after this week"), MendLeague(league.id, "shorten"))
    if league.ends_early:
        ending = Button(phrase("Play every week"), MendLeague(league.id, "restore"))
    has_weeks_to_come = league.ends_early or league.week < league.last_week
    lengthening = Button(phrase("Add days"), Fill("week", f"{league.id}/{league.week}"))
    return Buttons(lengthening, ending if has_weeks_to_come else None)
