"""/privacy: seeing and erasing your own data."""

from discord import app_commands

from bot.discord_app.ask import Ask
from bot.discord_app.commands.scopes import ANYWHERE
from bot.discord_app.routing import pressed, slash
from bot.render.cards import Button, Card, rows

group = app_commands.Group(name="privacy", description="What this bot stores about you", **ANYWHERE)


@group.command(name="export", description="Get everything that is stored about you, in private")
@slash("private")
async def export_data(ask: Ask) -> Card:
    return await ask.services.privacy.export(ask.user)


@group.command(name="delete", description="Erase everything that is stored about you")
@slash("private")
async def delete_data(ask: Ask) -> Card:
    warning = "This erases your answers, scores, ratings and streaks in every server. It cannot be undone."
    return Card(warning, rows([Button("Delete my data", ("erase", 1), "danger"), Button("Cancel", ("erase", 0))]))


@pressed("erase", "update")
async def erase(ask: Ask, confirmed: int) -> Card:
    return await ask.services.privacy.erase(ask.user) if confirmed else Card("Nothing was erased.")
