"""Answering, by form, pad, choice or /answer, and looking back at a round."""

from discord import app_commands

from bot.discord_app.ask import Ask
from bot.discord_app.forms import typed_in
from bot.discord_app.routing import pressed, slash
from bot.game.kinds.choice import as_tapped
from bot.game.play.pad import CLEAR
from bot.render import actions
from bot.render.kit.cards import Card


@app_commands.command(description="Answer the round in this channel, in secret")
@app_commands.describe(text="Your word, or your working")
@slash("private")
async def answer(ask: Ask, text: str) -> None:
    await ask.services.dispatch.answer_here(text, ask)


@pressed(actions.OpenForm, "private")
async def open_form(ask: Ask, action: actions.OpenForm) -> None:
    service, live = await ask.services.dispatch.find(action.game)
    await service.open_form(live, action.round, ask)


@pressed(actions.SubmitAnswer, "private")
async def submit_form(ask: Ask, action: actions.SubmitAnswer) -> None:
    service, live = await ask.services.dispatch.find(action.game)
    await service.answer(live, action.round, typed_in(ask.interaction), ask)


@pressed(actions.Choose, "private")
async def choose(ask: Ask, action: actions.Choose) -> None:
    service, live = await ask.services.dispatch.find(action.game)
    await service.answer(live, action.round, as_tapped(action.place), ask)


@pressed(actions.OpenPad, "private")
async def open_pad(ask: Ask, action: actions.OpenPad) -> None:
    service, live = await ask.services.dispatch.find(action.game)
    await service.open_pad(live, action.round, ask)


@pressed(actions.TapKey, "update")
async def tap(ask: Ask, action: actions.TapKey) -> None:
    service, live = await ask.services.dispatch.find(action.game)
    await service.tap(live, action.round, action.key, ask)


@pressed(actions.ClearPad, "update")
async def clear_pad(ask: Ask, action: actions.ClearPad) -> None:
    service, live = await ask.services.dispatch.find(action.game)
    await service.tap(live, action.round, CLEAR, ask)


@pressed(actions.LockIn, "update")
async def lock_in(ask: Ask, action: actions.LockIn) -> None:
    service, live = await ask.services.dispatch.find(action.game)
    await service.lock_in(live, action.round, ask)


@pressed(actions.MoveOn, "private")
async def next_round(ask: Ask, action: actions.MoveOn) -> None:
    service, live = await ask.services.dispatch.find(action.game)
    await service.move_on(live, action.rounds_done, action.breaks, ask)


@pressed(actions.MyResult, "private")
async def my_result(ask: Ask, action: actions.MyResult) -> Card:
    return await ask.services.scores.my_result(action.game, action.round, ask.user)


@pressed(actions.EveryonePage, "page")
async def everyone(ask: Ask, action: actions.EveryonePage) -> Card:
    return await ask.services.scores.everyone(action.game, action.round, action.page)
