"""/leaderboard and /stats."""

from typing import Literal

import discord
from discord import app_commands

from bot.discord_app.ask import Ask
from bot.discord_app.routing import pressed, slash
from bot.render.cards import Card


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
