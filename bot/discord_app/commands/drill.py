"""/train."""

from discord import app_commands

from bot.discord_app.ask import Ask
from bot.discord_app.routing import pressed, slash
from bot.render import actions


@app_commands.command(description="A private drill of the words and numbers that you have missed")
@slash("private")
async def train(ask: Ask) -> None:
    await ask.services.drill.train(ask)


@pressed(actions.Train, "private")
async def train_on(ask: Ask, _: actions.Train) -> None:
    await ask.services.drill.train(ask)
