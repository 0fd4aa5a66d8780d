"""Looking back: /game recap, /history and /versus."""

import discord
from discord import app_commands

from bot.discord_app.ask import Ask, who_is
from bot.discord_app.commands.game import group
from bot.discord_app.routing import pressed, slash
from bot.render import actions
from bot.render.kit.cards import Card


@group.command(description="This channel's latest game round by round, in private, with a file to paste")
@slash("private")
async def recap(ask: Ask) -> Card:
    return await ask.services.scores.recap(await ask.services.live_games.latest_in(ask.channel), ask)


@pressed(actions.Recap, "private")
async def open_recap(ask: Ask, action: actions.Recap) -> Card:
    return await ask.services.scores.recap(action.game, ask, action.player)


@pressed(actions.RecapPage, "page")
async def recap_page(ask: Ask, action: actions.RecapPage) -> Card:
    return await ask.services.scores.recap(action.game, ask, action.player, action.page)


@app_commands.command(description="A player's games in this server, with their recaps, in private")
@app_commands.describe(player="Whose; yours if left out")
@slash("private")
async def history(ask: Ask, player: discord.User | None = None) -> Card:
    return await ask.services.history.games(ask.home, ask.user, who_is(player) if player else ask.who)


@pressed(actions.HistoryPage, "page")
async def history_page(ask: Ask, action: actions.HistoryPage) -> Card:
    return await ask.services.history.turn_the_page(ask.home, ask.user, action.player, action.page)


@app_commands.command(description="Your record against another player in this server")
@app_commands.describe(player="Who")
@slash()
async def versus(ask: Ask, player: discord.User) -> Card:
    return await ask.services.history.versus(ask.home, ask.who, who_is(player))
