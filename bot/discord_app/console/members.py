"""The console's Members."""

from bot.discord_app.ask import Ask
from bot.discord_app.console.routing import managed, opens, takes
from bot.discord_app.forms import Filled, as_a_player
from bot.discord_app.widgets import chosen_member
from bot.game.console.suspensions import LONGEST_DAYS
from bot.game.events import Who
from bot.render.actions import KeepRecords, RemovePlayer, ResetRecords
from bot.render.console import actions, members
from bot.render.console.actions import Fill, Submit, as_carried
from bot.render.console.parts import read_number
from bot.render.kit.cards import Card, Form
from bot.services.console.desks import Desk
from bot.services.console.members import check_may_reset
from solvers import AgainstTheRules
from solvers.phrases import phrase


@managed(actions.ChooseMember)
async def choose_member(ask: Ask, desk: Desk, _: actions.ChooseMember) -> Card:
    return await _page_of(ask, desk, as_a_player(*chosen_member(ask.interaction)))


@managed(actions.MemberPage)
async def member_page(ask: Ask, desk: Desk, action: actions.MemberPage) -> Card:
    return await _page_of(ask, desk, as_carried(action.member, action.name))


@opens("find")
async def find_form(_ask: Ask, _desk: Desk, _: Fill) -> Form:
    return members.find_form()


@takes("find")
async def find(ask: Ask, desk: Desk, _: Submit, filled: Filled) -> Card:
    return await ask.services.pages.members_called(desk, filled["name"], ask.channel_name)


@managed(actions.MoveMember)
async def move_member(ask: Ask, desk: Desk, action: actions.MoveMember) -> Card:
    member = as_carried(action.member, action.name)
    return Card(await ask.services.team_keeping.move(desk, member, action.team), await _page_of(ask, desk, member))


@managed(actions.TakeOut)
async def take_out(ask: Ask, desk: Desk, action: actions.TakeOut) -> Card:
    game = await ask.services.pages.game(desk, action.game)
    if action.member not in game.people:
        raise AgainstTheRules(phrase("they are not playing in this game"))
    member = Who(action.member, game.people[action.member].name)
    if not action.is_sure:
        return members.taking_out_question(game, member)
    return Card(await ask.services.members.take_out(desk, game.id, member.id), await _page_of(ask, desk, member))


@opens("bar")
async def bar_form(_ask: Ask, _desk: Desk, action: Fill) -> Form:
    return members.bar_form(as_carried(int(action.subject), action.name))


@takes("bar")
async def bar(ask: Ask, desk: Desk, action: Submit, filled: Filled) -> Card:
    member = as_carried(int(action.subject), action.name)
    days = read_number(filled["days"], phrase("the days"), 1, LONGEST_DAYS)
    return Card(await ask.services.members.bar(desk, member, days), await _page_of(ask, desk, member))


@managed(actions.LiftBar)
async def lift(ask: Ask, desk: Desk, action: actions.LiftBar) -> Card:
    if not action.is_sure:
        return members.lifting_question(action.mark)
    return Card(await ask.services.members.lift(desk, action.mark), await ask.services.pages.members(desk))


@managed(actions.OfferRemoval)
async def offer_removal(_ask: Ask, _desk: Desk, action: actions.OfferRemoval) -> Card:
    return members.removal_question(as_carried(action.member, action.name))


@managed(RemovePlayer)
async def remove_player(ask: Ask, desk: Desk, action: RemovePlayer) -> Card:
    done = await ask.services.members.take_off_the_records(desk, action.player)
    return Card(done, await ask.services.pages.members(desk))


@managed(actions.OfferReset)
async def offer_reset(_ask: Ask, desk: Desk, _: actions.OfferReset) -> Card:
    check_may_reset(desk)
    return members.reset_question()


@managed(ResetRecords)
async def reset(ask: Ask, desk: Desk, _: ResetRecords) -> Card:
    return Card(await ask.services.members.reset_the_records(desk), await ask.services.pages.members(desk))


@managed(KeepRecords)
async def keep_records(ask: Ask, desk: Desk, _: KeepRecords) -> Card:
    return Card(phrase("The records are as they were."), await ask.services.pages.members(desk))


async def _page_of(ask: Ask, desk: Desk, member: Who) -> Card:
    return await ask.services.pages.member(desk, member, ask.channel_name)
