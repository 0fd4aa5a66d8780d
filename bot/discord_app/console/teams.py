"""The console's Teams."""

from bot.discord_app.ask import Ask
from bot.discord_app.console.routing import managed, opens, takes
from bot.discord_app.forms import Filled, as_a_player
from bot.discord_app.widgets import chosen_member
from bot.game.quiz.teams import LARGEST_CAP
from bot.render.console import actions, teams
from bot.render.console.actions import Fill, Submit
from bot.render.console.parts import read_number
from bot.render.kit.cards import Card, Form
from bot.services.console.desks import Desk
from solvers.phrases import phrase


@managed(actions.TeamPage)
async def team_page(ask: Ask, desk: Desk, action: actions.TeamPage) -> Card:
    return await ask.services.pages.team(desk, action.team)


@opens("team")
async def new_team_form(_ask: Ask, _desk: Desk, _: Fill) -> Form:
    return teams.name_form()


@takes("team")
async def make(ask: Ask, desk: Desk, _: Submit, filled: Filled) -> Card:
    return Card(await ask.services.team_keeping.make(desk, filled["name"]), await ask.services.pages.teams(desk))


@opens("rename")
async def rename_form(ask: Ask, desk: Desk, action: Fill) -> Form:
    return teams.name_form(await ask.services.pages.team_name(desk, action.subject))


@takes("rename")
async def rename(ask: Ask, desk: Desk, action: Submit, filled: Filled) -> Card:
    done = await ask.services.team_keeping.rename(desk, action.subject, filled["name"])
    return Card(done, await ask.services.pages.teams(desk))


@managed(actions.AddToTeam)
async def add(ask: Ask, desk: Desk, action: actions.AddToTeam) -> Card:
    done = await ask.services.team_keeping.move(desk, as_a_player(*chosen_member(ask.interaction)), action.team)
    return Card(done, await ask.services.pages.team(desk, action.team))


@managed(actions.RemoveTeam)
async def remove(ask: Ask, desk: Desk, action: actions.RemoveTeam) -> Card:
    if not action.is_sure:
        return teams.removal_question(await ask.services.pages.team_name(desk, action.team))
    return Card(await ask.services.team_keeping.remove(desk, action.team), await ask.services.pages.teams(desk))


@opens("cap")
async def cap_form(ask: Ask, desk: Desk, _: Fill) -> Form:
    return teams.cap_form((await ask.services.context.house_rules(desk.home)).rosters)


@takes("cap")
async def cap(ask: Ask, desk: Desk, _: Submit, filled: Filled) -> Card:
    most = read_number(filled["most"], phrase("a team's size"), 1, LARGEST_CAP)
    return Card(await ask.services.team_keeping.cap(desk, most), await ask.services.pages.teams(desk))


@managed(actions.LockRosters)
async def lock(ask: Ask, desk: Desk, action: actions.LockRosters) -> Card:
    return Card(await ask.services.team_keeping.lock(desk, locked=action.locked), await ask.services.pages.teams(desk))
