"""The console's Disputes: ruling on any game. The queue itself is the one that a host has."""

from bot.discord_app.ask import Ask
from bot.discord_app.console.routing import managed, opens, takes
from bot.discord_app.forms import Filled
from bot.game import events
from bot.game.state import Ruling
from bot.render.console import actions, disputes
from bot.render.console.actions import Fill, Submit
from bot.render.console.parts import read_number, read_points
from bot.render.kit.cards import Card, Form
from bot.services.console.desks import Desk
from solvers.phrases import phrase

LAST_ROUND = 999


@managed(actions.GamePage)
async def game_page(ask: Ask, desk: Desk, action: actions.GamePage) -> Card:
    return await _page_of(ask, desk, action.game)


@opens("rule")
async def rule_form(_ask: Ask, _desk: Desk, action: Fill) -> Form:
    return disputes.rule_form(action.subject)


@takes("rule")
async def rule(ask: Ask, desk: Desk, action: Submit, filled: Filled) -> Card:
    number = read_number(filled["round"], phrase("the round"), 1, LAST_ROUND)
    ruling = Ruling(desk.who.id, allow=filled["verdict"] == disputes.ALLOW, only_in=number)
    done = await ask.services.disputes.rule_from_the_console(desk, action.subject, filled["answer"], ruling)
    return Card(done, await _page_of(ask, desk, action.subject))


@opens("adjust")
async def adjust_form(ask: Ask, desk: Desk, action: Fill) -> Form:
    return disputes.adjust_form(await ask.services.pages.game(desk, action.subject))


@takes("adjust")
async def adjust(ask: Ask, desk: Desk, action: Submit, filled: Filled) -> Card:
    player, team = (
        int(chosen) if chosen else None for chosen in (filled["player"] or filled["member"], filled["team"])
    )
    ruling = Ruling(
        desk.who.id, player=player, team=team, points=read_points(filled["points"]), reason=filled["reason"]
    )
    done = await ask.services.controls.from_the_console(desk, action.subject, events.Ruled(desk.who, ruling))
    return Card(done, await _page_of(ask, desk, action.subject))


@managed(actions.TakeBack)
async def take_back(ask: Ask, desk: Desk, action: actions.TakeBack) -> Card:
    done = await ask.services.controls.from_the_console(desk, action.game, events.Undone(desk.who, action.ruling))
    return Card(done, await _page_of(ask, desk, action.game))


async def _page_of(ask: Ask, desk: Desk, game_id: str) -> Card:
    return disputes.game_page(await ask.services.pages.game(desk, game_id))
