"""/tournament. It is run with the hosts' /game commands."""

from discord import app_commands

from bot.discord_app.ask import Ask
from bot.discord_app.commands.game import request_to_start
from bot.discord_app.commands.options import (
    FORMAT,
    SECONDS,
    VARIANT,
    Seconds,
    VariantChoice,
    format_given,
    suggest_formats,
)
from bot.discord_app.commands.scopes import IN_SERVERS
from bot.discord_app.routing import pressed, slash
from bot.game.play.starting import Options
from bot.game.tournament.entrants import MOST_GAMES
from bot.render import actions
from bot.render.kit.cards import Card

group = app_commands.Group(name="tournament", description="Swiss games, and a final", allowed_contexts=IN_SERVERS)


@group.command(name="start", description="Open a tournament's lobby here. You begin each game with Next")
@app_commands.describe(
    games="How many each player has, before the final; 3 or more by the turnout, if left out",
    format=f"Of each game: {FORMAT}",
    variant=VARIANT,
    seconds=SECONDS,
)
@app_commands.autocomplete(format=suggest_formats)
@slash()
async def start_tournament(
    ask: Ask,
    games: app_commands.Range[int, 1, MOST_GAMES] | None = None,
    format: str | None = None,  # noqa: A002
    variant: VariantChoice | None = None,
    seconds: Seconds | None = None,
) -> None:
    options = Options(format_given(ask, format), seconds, variant=variant)
    await ask.services.tournament.start(request_to_start(ask), options, games)


@pressed(actions.StartTournament, "public")
async def tournament_from_the_menu(ask: Ask, _: actions.StartTournament) -> None:
    await ask.services.tournament.start(request_to_start(ask), Options())


@group.command(name="table", description="The table of this channel's tournament, with a spreadsheet")
@slash()
async def tournament_table(ask: Ask) -> Card:
    card, ask.private = await ask.services.tournament.table(ask.channel, ask.member)
    return card


@group.command(name="leave", description="Take no part in this tournament's later games")
@slash("private")
async def leave_tournament(ask: Ask) -> Card:
    return await ask.services.tournament.leave(ask.channel, ask.who)


@pressed(actions.MyOpponent, "private")
async def my_opponent(ask: Ask, action: actions.MyOpponent) -> Card:
    return await ask.services.tournament.my_opponent(action.game, ask.user)
