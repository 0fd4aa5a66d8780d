"""/leaderboard, /stats and /records."""

from typing import Literal

import discord
from discord import app_commands

from bot.discord_app.ask import Ask, who_is
from bot.discord_app.commands.scopes import IN_SERVERS
from bot.discord_app.routing import pressed, slash
from bot.render import actions
from bot.render.kit.cards import Card
from solvers.phrases import phrase

# Discord could hide it only from those who lack some one permission, and either of two makes a moderator.
group = app_commands.Group(name="records", description="Moderators: mend the leaderboards", allowed_contexts=IN_SERVERS)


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
    return await ask.services.leaderboards.leaderboard(ask.home, ask.user, period, ranking, 0)


@pressed(actions.LeaderboardPage, "page")
async def leaderboard_page(ask: Ask, action: actions.LeaderboardPage) -> Card:
    return await ask.services.leaderboards.leaderboard(ask.home, ask.user, action.period, action.ranking, action.page)


@app_commands.command(description="A player's record in this server")
@app_commands.describe(player="Whose; yours if left out")
@slash()
async def stats(ask: Ask, player: discord.User | None = None) -> Card:
    return await ask.services.leaderboards.stats(ask.home, ask.user, who_is(player) if player else ask.who)


@group.command(description="Take one player off this server's leaderboards, ratings and stats")
@app_commands.describe(player="Whose record")
@slash("private")
async def remove(ask: Ask, player: discord.User) -> Card:
    return await ask.services.leaderboards.offer_removal(ask.home, ask.who, who_is(player))


@pressed(actions.RemovePlayer, "update")
async def confirm_removal(ask: Ask, action: actions.RemovePlayer) -> Card:
    return await ask.services.leaderboards.remove(ask.home, ask.who, action.player)


@group.command(description="Clear this server's leaderboards, ratings and stats, for everyone")
@slash("private")
async def reset(ask: Ask) -> Card:
    return ask.services.leaderboards.offer_reset(ask.who)


@pressed(actions.ResetRecords, "update")
async def confirm_reset(ask: Ask, _: actions.ResetRecords) -> Card:
    return await ask.services.leaderboards.reset(ask.home, ask.who)


@pressed(actions.KeepRecords, "update")
async def keep_records(ask: Ask, _: actions.KeepRecords) -> Card:
    return Card(phrase("The records are as they were."))
