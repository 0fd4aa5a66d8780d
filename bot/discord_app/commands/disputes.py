"""Challenge, and the hosts' queue."""

from bot.discord_app.ask import Ask
from bot.discord_app.commands.game import group
from bot.discord_app.forms import typed_in
from bot.discord_app.routing import pressed, slash
from bot.render import actions
from bot.render.kit.cards import Card


@pressed(actions.Appeal, "private")
async def appeal(ask: Ask, action: actions.Appeal) -> Card:
    return await ask.services.disputes.appeal(action.game, action.round, ask.member)


@group.command(description="Hosts: settle the answers that have been challenged, in private")
@slash("private")
async def disputes(ask: Ask) -> Card:
    return await ask.services.disputes.queue_in(ask.place, ask.member)


@pressed(actions.OpenDisputes, "private")
async def open_disputes(ask: Ask, action: actions.OpenDisputes) -> Card:
    return await ask.services.disputes.queue(action.game, ask.member)


@pressed(actions.DisputesPage, "page")
async def disputes_page(ask: Ask, action: actions.DisputesPage) -> Card:
    return await ask.services.disputes.queue(action.game, ask.member, action.page)


@pressed(actions.Settle, "update")
async def settle(ask: Ask, action: actions.Settle) -> None:
    await ask.services.disputes.settle(action.game, action.round, action.player, ask, allow=action.allow)


@pressed(actions.OpenValueForm, "private")
async def other_value(ask: Ask, action: actions.OpenValueForm) -> None:
    await ask.services.disputes.ask_for_a_value(action.game, action.round, action.player, ask)


@pressed(actions.SubmitValue, "update")
async def accept_working(ask: Ask, action: actions.SubmitValue) -> None:
    value = typed_in(ask.interaction)
    await ask.services.disputes.settle(action.game, action.round, action.player, ask, allow=True, value=value)
