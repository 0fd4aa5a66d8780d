"""/leaderboard, /stats and /privacy."""

from typing import Literal

import discord
from discord import app_commands

from bot.discord_app.ask import Ask
from bot.discord_app.commands.scopes import ANYWHERE
from bot.discord_app.routing import pressed, slash
from bot.render.cards import Button, Card, rows

privacy = app_commands.Group(name="privacy", description="What this bot stores about you", **ANYWHERE)


@app_commands.command(description="This server's best players")
@app_commands.describe(
    period="This week, this month, or all time if left out", ranking="What to rank by; points if left out"
)
@slash()
async def leaderboard(
    ask: Ask,
    period: Literal["week", "month", "all"] = "all",
    ranking: Literal["points", "rating", "practice"] = "points",
) -> Card:
    return await ask.services.records.leaderboard(ask.home, ask.user, period, ranking, 0)


@pressed("league", "page")
async def leaderboard_page(ask: Ask, period: str, by: str, page: int) -> Card:
    return await ask.services.records.leaderboard(ask.home, ask.user, period, by, page)


@app_commands.command(description="A player's record in this server")
@app_commands.describe(player="Whose; yours if left out")
@slash()
async def stats(ask: Ask, player: discord.User | None = None) -> Card:
    user = player or ask.interaction.user
    return await ask.services.records.stats(ask.home, user.id, user.display_name)


@privacy.command(name="export", description="Get everything that is stored about you, in private")
@slash("private")
async def export_data(ask: Ask) -> Card:
    return await ask.services.records.export(ask.user)


@privacy.command(name="delete", description="Erase everything that is stored about you")
@slash("private")
async def delete_data(ask: Ask) -> Card:
    warning = "This erases your answers, scores, ratings and streaks in every server. It cannot be undone."
    return Card(warning, rows([Button("Delete my data", ("erase", 1), "danger"), Button("Cancel", ("erase", 0))]))


@pressed("erase", "update")
async def erase(ask: Ask, confirmed: int) -> Card:
    return await ask.services.records.erase(ask.user) if confirmed else Card("Nothing was erased.")
