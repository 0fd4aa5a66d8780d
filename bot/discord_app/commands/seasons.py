"""/season: the table that quiz nights add up to."""

import discord
from discord import app_commands

from bot.discord_app.ask import Ask
from bot.discord_app.commands.options import services_of, suggestions
from bot.discord_app.commands.scopes import IN_SERVERS
from bot.discord_app.routing import slash
from bot.game.quiz.seasons import MOST_NIGHTS_COUNTED
from bot.render.kit.cards import Card
from solvers.phrases import phrase

group = app_commands.Group(name="season", description="A league of quiz nights", allowed_contexts=IN_SERVERS)


async def _suggest_seasons(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    seasons = await services_of(interaction).seasons.of_home(interaction.guild_id or 0)
    return suggestions(interaction, {season.name: season.name for season in seasons}, typed)


@group.command(name="start", description="Officials: begin a season")
@app_commands.describe(name="What to call it", best="Count only each one's best so many nights; all, if left out")
@slash()
async def start_season(
    ask: Ask, name: str, best: app_commands.Range[int, 1, MOST_NIGHTS_COUNTED] | None = None
) -> Card:
    desk = await ask.desk(phrase("only an official can start a season"))
    return await ask.services.seasons.start(desk, name, best)


@group.command(name="table", description="The season's table, of teams and of players")
@app_commands.describe(name="Which season; the latest, if left out")
@app_commands.autocomplete(name=_suggest_seasons)
@slash()
async def season_table(ask: Ask, name: str | None = None) -> Card:
    return await ask.services.seasons.table(ask.home, ask.user, name)
