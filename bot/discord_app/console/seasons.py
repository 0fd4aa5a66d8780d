"""The console's Seasons."""

from bot.discord_app.ask import Ask
from bot.discord_app.console.routing import managed, opens, takes
from bot.discord_app.forms import Filled
from bot.game.quiz.seasons import MOST_NIGHTS_COUNTED
from bot.render.actions import EndSeason
from bot.render.console import actions
from bot.render.console.actions import Fill, Submit
from bot.render.console.parts import read_number, read_points
from bot.render.console.seasons import season_form
from bot.render.kit.cards import Card, Form
from bot.services.console.desks import Desk
from solvers import AgainstTheRules
from solvers.phrases import phrase


@managed(actions.SeasonPage)
async def season_page(ask: Ask, desk: Desk, action: actions.SeasonPage) -> Card:
    return await ask.services.pages.season(desk, action.season, action.page)


@opens("start")
async def start_form(_ask: Ask, _desk: Desk, _: Fill) -> Form:
    return season_form()


@takes("start")
async def start(ask: Ask, desk: Desk, _: Submit, filled: Filled) -> Card:
    opened = await ask.services.seasons.start(desk, filled["name"], _best(filled), is_private=True)
    return Card(opened, await ask.services.pages.seasons(desk))


@opens("season", edits=True)
async def edit_form(ask: Ask, desk: Desk, action: Fill) -> Form:
    return await ask.services.pages.season_edit_form(desk, action.subject)


@takes("season")
async def edit(ask: Ask, desk: Desk, action: Submit, filled: Filled) -> Card:
    done = await ask.services.seasons.edit(desk, action.subject, filled["name"], _best(filled))
    return Card(done, await ask.services.pages.season(desk, action.subject))


@opens("points")
async def points_form(ask: Ask, desk: Desk, action: Fill) -> Form:
    return await ask.services.pages.season_points_form(desk, action.subject)


@takes("points")
async def adjust(ask: Ask, desk: Desk, action: Submit, filled: Filled) -> Card:
    if bool(filled["team"]) == bool(filled["member"]):
        raise AgainstTheRules(phrase("name either a player or a team"))
    whom = filled.member or await ask.services.pages.team_name(desk, filled["team"])
    done = await ask.services.seasons.adjust(
        desk, action.subject, whom, read_points(filled["points"]), filled["reason"]
    )
    return Card(done, await ask.services.pages.season(desk, action.subject))


@managed(actions.StrikeNight)
async def strike(ask: Ask, desk: Desk, action: actions.StrikeNight) -> Card:
    done = await ask.services.seasons.strike(desk, action.season, action.game, out=action.out)
    return Card(done, await ask.services.pages.season(desk, action.season))


@managed(actions.OfferToEnd)
async def offer_to_end(ask: Ask, desk: Desk, action: actions.OfferToEnd) -> Card:
    return await ask.services.seasons.offer_to_end(desk, action.season)


@managed(EndSeason)
async def end(ask: Ask, desk: Desk, action: EndSeason) -> Card:
    return Card(await ask.services.seasons.end(desk, action.season), await ask.services.pages.seasons(desk))


def _best(filled: Filled) -> int | None:
    return read_number(filled["best"], phrase("the nights that count"), 1, MOST_NIGHTS_COUNTED)
