"""/team: the teams that last from week to week."""

import discord
from discord import app_commands

from bot.discord_app.ask import Ask, who_is
from bot.discord_app.commands.options import services_of, suggestions
from bot.discord_app.commands.scopes import IN_SERVERS
from bot.discord_app.routing import slash
from bot.render.kit.cards import Card
from solvers import AgainstTheRules
from solvers.phrases import phrase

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


@group.command(name="move", description="Officials: put a player in a team")
@app_commands.describe(player="Who", name="Which team")
@app_commands.autocomplete(name=_suggest_teams)
@slash()
async def move_player(ask: Ask, player: discord.User, name: str) -> Card:
    if player.bot:
        raise AgainstTheRules(phrase("a bot can't be in a team"))
    return await ask.services.teams.move(ask.home, ask.member, who_is(player), name)


@group.command(name="remove", description="Officials: remove a team")
@app_commands.describe(name="Which")
@app_commands.autocomplete(name=_suggest_teams)
@slash()
async def remove_team(ask: Ask, name: str) -> Card:
    return await ask.services.teams.remove(ask.home, ask.member, name)
