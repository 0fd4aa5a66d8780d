"""/train."""

from discord import app_commands

from bot.discord_app.ask import Ask
from bot.discord_app.commands.options import LevelChoice
from bot.discord_app.routing import pressed, slash
from bot.render import actions


@app_commands.command(description="Ten private questions on the words that win rounds, and on what you have missed")
@app_commands.describe(level="How uncommon a word you want to learn; it is remembered, and starts as keen")
@slash("private")
async def train(ask: Ask, level: LevelChoice | None = None) -> None:
    await ask.services.drill.train(ask, level)


@pressed(actions.Train, "private")
async def train_on(ask: Ask, _: actions.Train) -> None:
    await ask.services.drill.train(ask)
