"""/daily, and sharing its result."""

from discord import app_commands

from bot.discord_app.ask import Ask
from bot.discord_app.routing import pressed, slash
from bot.render import actions
from bot.render.kit.cards import Card


@app_commands.command(description="Today's letters, numbers and conundrum, in private. The clock starts at once")
@slash("private")
async def daily(ask: Ask) -> None:
    await ask.services.daily.play(ask)


@pressed(actions.PlayDaily, "private")
async def play_daily(ask: Ask, _: actions.PlayDaily) -> None:
    await ask.services.daily.play(ask)


@pressed(actions.Pass, "private")
async def pass_round(ask: Ask, action: actions.Pass) -> None:
    service, live = await ask.services.dispatch.find(action.game)
    await service.pass_round(live, action.round, ask)


@pressed(actions.ShareDaily, "public")
async def share(ask: Ask, action: actions.ShareDaily) -> Card:
    return await ask.services.daily.share(action.game, ask.who)
