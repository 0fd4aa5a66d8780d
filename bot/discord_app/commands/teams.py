"""/team: the teams that last from week to week."""

import discord
from discord import app_commands

from bot.discord_app.ask import Ask
from bot.discord_app.commands.options import services_of, suggestions
from bot.discord_app.commands.scopes import IN_SERVERS
from bot.discord_app.routing import slash
from bot.render.kit.cards import Card

group = app_commands.Group(name="team", description="This server's quiz teams", allowed_contexts=IN_SERVERS)


async def _suggest_teams(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    teams = await services_of(interaction).teams.of_home(interaction.guild_id or 0)
    return suggestions(interaction, {team.name: team.name for team in teams}, typed)


@group.command(name="create", description="Make a team, and join it")
@app_commands.describe(name="What to call it")
@slash()
async def create_team(ask: Ask, name: str) -> Card:
    return await ask.services.teams.create(ask.home, ask.member, name)


@group.command(name="join", description="Join a team, leaving any that you are in")
@app_commands.describe(name="Which")
@app_commands.autocomplete(name=_suggest_teams)
@slash("private")
async def join_team(ask: Ask, name: str) -> Card:
    return await ask.services.teams.join(ask.home, ask.who, name)


@group.command(name="leave", description="Leave your team")
@slash("private")
async def leave_team(ask: Ask) -> Card:
    return await ask.services.teams.leave(ask.home, ask.who)


@group.command(name="list", description="Who is in which team")
@slash("private")
async def list_teams(ask: Ask) -> Card:
    return await ask.services.teams.show(ask.home, ask.user)
