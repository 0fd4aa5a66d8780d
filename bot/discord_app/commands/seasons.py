"""/season: the table that quiz nights add up to."""

import discord
from discord import app_commands

from bot.discord_app.ask import Ask
from bot.discord_app.commands.options import services_of, suggestions
from bot.discord_app.commands.scopes import IN_SERVERS
from bot.discord_app.routing import pressed, slash
from bot.game.quiz.seasons import MOST_NIGHTS_COUNTED
from bot.render import actions
from bot.render.kit.cards import Card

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
    return await ask.services.seasons.start(ask.home, ask.member, name, best)


@group.command(name="table", description="The season's table, of teams and of players")
@app_commands.describe(name="An earlier season; the latest, if left out")
@app_commands.autocomplete(name=_suggest_seasons)
@slash()
async def season_table(ask: Ask, name: str | None = None) -> Card:
    return await ask.services.seasons.table(ask.home, ask.user, name)


@group.command(name="end", description="Officials: end the season, and name its champions")
@slash()
async def end_season(ask: Ask) -> Card:
    if question := await ask.services.seasons.offer_to_end(ask.home, ask.member):
        ask.keep_private()
        return question
    return await ask.services.seasons.end(ask.home, ask.member)


@pressed(actions.EndSeason, "public")
async def end_season_now(ask: Ask, action: actions.EndSeason) -> Card:
    return await ask.services.seasons.end(ask.home, ask.member, action.season)
