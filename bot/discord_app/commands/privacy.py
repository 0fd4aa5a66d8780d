"""/privacy: seeing and erasing your own data."""

from discord import app_commands

from bot.discord_app.ask import Ask
from bot.discord_app.commands.scopes import ANYWHERE
from bot.discord_app.routing import pressed, slash
from bot.render import actions
from bot.render.kit.cards import Card
from solvers.phrases import phrase

group = app_commands.Group(name="privacy", description="What this bot stores about you", **ANYWHERE)


@group.command(name="export", description="Get everything that is stored about you, in private")
@slash("private")
async def export_data(ask: Ask) -> Card:
    return await ask.services.privacy.export(ask.user, ask.catalogue)


@group.command(name="delete", description="Erase everything that is stored about you")
@slash("private")
async def delete_data(ask: Ask) -> Card:
    return ask.services.privacy.offer_erasure()


@pressed(actions.Erase, "update")
async def erase(ask: Ask, action: actions.Erase) -> Card:
    return await ask.services.privacy.erase(ask.user) if action.confirmed else Card(phrase("Nothing was erased."))
