"""/leaderboard and /stats."""

from typing import Literal

import discord
from discord import app_commands

from bot.discord_app.ask import Ask, who_is
from bot.discord_app.routing import pressed, slash
from bot.render import actions
from bot.render.kit.cards import Card


@app_commands.command(description="This server's best players")
@app_commands.describe(
    period="This week, this month, or all time if left out", ranking="What to rank by; points if left out"
)
@slash()
async def leaderboard(
    ask: Ask,
    period: Literal["week", "month", "all"] = "all",
    ranking: Literal["points", "rating", "practice", "daily"] = "points",
) -> Card:
    return await ask.services.leaderboards.leaderboard(ask.home, ask.user, period, ranking, 0)


@pressed(actions.LeaderboardPage, "page")
async def leaderboard_page(ask: Ask, action: actions.LeaderboardPage) -> Card:
    return await ask.services.leaderboards.leaderboard(ask.home, ask.user, action.period, action.ranking, action.page)


@app_commands.command(description="A player's record in this server")
@app_commands.describe(player="Whose; yours if left out")
@slash()
async def stats(ask: Ask, player: discord.User | None = None) -> Card:
    return await ask.services.leaderboards.stats(ask.home, who_is(player) if player else ask.who)
