"""The console's League."""

from bot.discord_app.ask import Ask
from bot.discord_app.commands.game import check_can_post
from bot.discord_app.console.routing import managed, opens, takes
from bot.discord_app.forms import Filled
from bot.game.league.weeks import MOST_DAYS_ADDED
from bot.render.console import actions, leagues
from bot.render.console.actions import Fill, Submit
from bot.render.console.parts import read_number
from bot.render.kit.cards import Card, Form
from bot.services.console.desks import Desk
from bot.services.league.keeping import seat_in
from solvers import AgainstTheRules
from solvers.phrases import phrase


@managed(actions.KeepLeague)
async def league_page(ask: Ask, desk: Desk, action: actions.KeepLeague) -> Card:
    return await ask.services.league_keeping.page(desk, action.league, action.page)


@managed(actions.MendLeague)
async def mend(ask: Ask, desk: Desk, action: actions.MendLeague) -> Card:
    keeping = ask.services.league_keeping
    match action.how:
        case "move":
            check_can_post(ask)
            done = await keeping.move(desk, action.league)
        case "shorten" | "restore":
            done = await keeping.end_early(desk, action.league, early=action.how == "shorten")
        case "cancel" if action.is_sure:
            done = await keeping.call_off(desk, action.league)
        case _:
            league, _ = await keeping.find(desk, action.league)
            return leagues.calling_off_question(league)
    return Card(done, await keeping.page(desk))


@managed(actions.EntrantPage)
async def entrant_page(ask: Ask, desk: Desk, action: actions.EntrantPage) -> Card:
    return await _page_of(ask, desk, action.league, action.member)


@managed(actions.DropEntrant)
async def drop(ask: Ask, desk: Desk, action: actions.DropEntrant) -> Card:
    done = await ask.services.league_keeping.drop(desk, action.league, action.member, out=action.out)
    return Card(done, await _page_of(ask, desk, action.league, action.member))


@opens("league", edits=True)
async def edit_form(ask: Ask, desk: Desk, action: Fill) -> Form:
    league, _ = await ask.services.league_keeping.find(desk, action.subject)
    return leagues.league_form(league)


@takes("league")
async def edit(ask: Ask, desk: Desk, action: Submit, filled: Filled) -> Card:
    keeping = ask.services.league_keeping
    done = await keeping.edit(desk, action.subject, filled["name"], filled["format"])
    return Card(done, await keeping.page(desk, action.subject))


@opens("week")
async def week_form(_ask: Ask, _desk: Desk, action: Fill) -> Form:
    return leagues.week_form(_parts_of(action.subject)[1])


@takes("week")
async def lengthen(ask: Ask, desk: Desk, action: Submit, filled: Filled) -> Card:
    if (days := read_number(filled["days"], phrase("the days"), 1, MOST_DAYS_ADDED)) is None:
        raise AgainstTheRules(phrase("give the days to add"))
    done = await ask.services.league_keeping.lengthen(desk, *_parts_of(action.subject), days)
    return Card(done, await ask.services.league_keeping.page(desk))


@opens("result")
async def result_form(ask: Ask, desk: Desk, action: Fill) -> Form:
    league_id, member = _parts_of(action.subject)
    league, roll = await ask.services.league_keeping.find(desk, league_id)
    return leagues.result_form(league, roll, seat_in(league, roll, member))


@takes("result")
async def decide(ask: Ask, desk: Desk, action: Submit, filled: Filled) -> Card:
    (league_id, member), points = _parts_of(action.subject), leagues.RESULTS[filled["result"]]
    keeping = ask.services.league_keeping
    done = await keeping.decide(desk, league_id, member, int(filled["week"]), points, filled["reason"])
    return Card(done, await _page_of(ask, desk, league_id, member))


async def _page_of(ask: Ask, desk: Desk, league_id: str, member: int) -> Card:
    """Or the league's, if they are no longer in it."""
    league, roll = await ask.services.league_keeping.find(desk, league_id)
    seat = roll.seat_of(member)
    return (
        await ask.services.league_keeping.page(desk, league_id)
        if seat is None
        else leagues.entrant_page(league, roll, seat)
    )


def _parts_of(subject: str) -> tuple[str, int]:
    """A league, and one of its weeks or members."""
    league_id, number = subject.split("/")
    return league_id, int(number)
