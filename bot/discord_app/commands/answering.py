"""Answering, by button and form or by /answer, and looking back at a round."""

from discord import app_commands

from bot.discord_app.ask import Ask
from bot.discord_app.refusals import refusal
from bot.discord_app.routing import pressed, slash
from bot.discord_app.widgets import typed_in
from bot.game.state import Mode
from bot.render.cards import Card
from bot.services.live_game import LiveGame
from solvers import AgainstTheRules


@app_commands.command(description="Answer the round in this channel, in secret")
@app_commands.describe(text="Your word, or your working")
@slash("private")
async def answer(ask: Ask, text: str) -> Card | None:
    services = ask.services
    live = await services.live_games.in_channel(ask.channel)
    if live is None or live.game.mode is Mode.PRACTICE:
        live = await services.daily.in_play(ask.user, ask.channel) or live
    if live is None:
        raise AgainstTheRules("there is no round to answer here; /game start begins a game")
    return await _give(ask, live, None, text)


@pressed("answer", "private")
async def open_form(ask: Ask, game_id: str, round_number: int) -> None:
    live = await ask.services.live_games.get(game_id)
    if _is_past(live, round_number):
        await ask.services.daily.show(live, ask.home, ask)
    else:
        await ask.open(ask.services.playing.form(live, round_number, ask.who, ask.stamp))


@pressed("submit", "private")
async def submit_form(ask: Ask, game_id: str, round_number: int) -> Card | None:
    return await _give(ask, await ask.services.live_games.get(game_id), round_number, typed_in(ask.interaction))


@pressed("mine", "private")
async def my_result(ask: Ask, game_id: str, round_number: int) -> Card:
    return await ask.services.playing.my_result(game_id, round_number, ask.user)


@pressed("everyone", "page")
async def everyone(ask: Ask, game_id: str, round_number: int, page: int) -> Card:
    return await ask.services.playing.everyone(game_id, round_number, page)


async def _give(ask: Ask, live: LiveGame, round_number: int | None, text: str) -> Card | None:
    giving = ask.services.playing.answer(live, round_number, ask.who, text, ask.stamp)
    if live.game.mode is not Mode.DAILY:
        return await giving
    try:
        receipt = await giving
    except AgainstTheRules as error:  # a daily has no channel to post its reveal in, so the reply brings it
        await ask.show(refusal(error))
        receipt = None
    await ask.services.daily.show(live, ask.home, ask, receipt)
    return None


def _is_past(live: LiveGame, round_number: int) -> bool:
    """Whether this is the board of a daily whose time has run out."""
    return live.game.mode is Mode.DAILY and round_number <= len(live.game.closed_rounds)
