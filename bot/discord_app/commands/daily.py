"""/daily, and sharing its result."""

from discord import app_commands

from bot.discord_app.ask import Ask
from bot.discord_app.routing import pressed, slash
from bot.render.cards import Card


@app_commands.command(description="Today's letters, numbers and conundrum, in private. The clock starts at once")
@slash("private")
async def daily(ask: Ask) -> None:
    await ask.services.daily.play(ask.who, ask.place, ask.show)


@pressed("share", "public")
async def share(ask: Ask, game_id: str) -> Card:
    return await ask.services.daily.share(game_id)
