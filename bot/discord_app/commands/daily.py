"""/daily, and sharing its result."""

from discord import app_commands

from bot.discord_app.ask import Ask
from bot.discord_app.routing import pressed, slash
from bot.render.cards import Card


@app_commands.command(description="Today's letters, numbers and conundrum, in private. The clock starts at once")
@slash("private")
async def daily(ask: Ask) -> None:
    await ask.services.daily.play(ask.who, ask.place, ask)


@pressed("pass", "private")
async def pass_round(ask: Ask, game_id: str, round_number: int) -> None:
    live = await ask.services.live_games.get(game_id)
    await ask.services.daily.give_up(live, ask.who, round_number)
    await ask.services.daily.show(live, ask.home, ask)


@pressed("share", "public")
async def share(ask: Ask, game_id: str) -> Card:
    return await ask.services.daily.share(game_id, ask.who)
