"""The /game commands and buttons for running a game and tallying its scores."""

import discord
from discord import app_commands

from bot.discord_app.ask import Ask, who_is
from bot.discord_app.commands.game import check_can_post, group
from bot.discord_app.commands.options import Seconds, services_of, suggestions
from bot.discord_app.routing import pressed, slash
from bot.game import events
from bot.game.events import Control
from bot.game.hosting.rulings import LONGEST_REASON, MOST_POINTS
from bot.game.state import Ruling
from bot.render import actions
from bot.render.kit.cards import Card
from solvers import AgainstTheRules
from solvers.phrases import phrase


@group.command(description="Show the standings")
@slash()
async def scores(ask: Ask) -> Card:
    card, ask.private = await ask.services.scores.scores(ask.channel, ask.member)
    return card


@group.command(description="Stop the clock")
@slash()
async def pause(ask: Ask) -> Card:
    return await _control(ask, Control.PAUSE)


@group.command(description="Carry on after a pause")
@slash()
async def resume(ask: Ask) -> Card:
    check_can_post(ask)
    return await _control(ask, Control.RESUME)


@group.command(description="Add time to the clock")
@app_commands.describe(seconds="How much; 30 seconds if left out")
@slash()
async def extend(ask: Ask, seconds: Seconds = 30) -> Card:
    return await _in_the_game(ask, events.Extended(ask.member, seconds))


@group.command(
    description="End this round, pick or break. Unless you are an official, ending a round early rates you last"
)
@slash()
async def skip(ask: Ask) -> Card:
    return await _control(ask, Control.SKIP)


@group.command(description="End the game, with the scores as they stand. A player who stops it comes last")
@slash()
async def stop(ask: Ask) -> Card:
    return await _control(ask, Control.STOP)


@group.command(description="Add a co-host, hand the game over, or take it over")
@app_commands.describe(member="Who; yourself if left out", hand_over="Make them the only host")
@slash()
async def host(ask: Ask, member: discord.User | None = None, hand_over: bool = False) -> Card:
    if member and member.bot:
        raise AgainstTheRules(phrase("a bot can't host"))
    named = events.HostNamed(ask.member, who_is(member) if member else ask.who, hand_over or not member)
    return await _in_the_game(ask, named)


@group.command(description="Allow or reject a word for everyone who gave it, and recount")
@app_commands.describe(
    word="A word, or an answer to a question, from a finished round",
    allow="True to allow it, False to reject it",
    remember="Moderators: keep this ruling for the server's later games",
)
@slash()
async def rule(ask: Ask, word: str, allow: bool, remember: bool = False) -> Card:
    ruling = Ruling(ask.user, allow=allow, remembered=remember)
    return await ask.services.disputes.rule(ask.channel, ask.member, word, ruling)


async def _suggest_teams(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[int]]:
    """A team is given by its number, which a named team does not show."""
    try:
        live = await services_of(interaction).controls.latest(interaction.channel_id or 0)
    except AgainstTheRules:
        return []
    teams = {str(number): name for number, name in live.game.setup.teams_by_number.items()}
    found = suggestions(interaction, teams, typed)
    return [app_commands.Choice(name=each.name, value=int(each.value)) for each in found]


@group.command(description="Change the score of a player or a team")
@app_commands.describe(
    points="Points to add; negative to take away",
    reason="Why. It is announced",
    player="Whose score",
    team="Or which team's",
)
@app_commands.autocomplete(team=_suggest_teams)
@slash()
async def adjust(
    ask: Ask,
    points: app_commands.Range[int, -MOST_POINTS, MOST_POINTS],
    reason: app_commands.Range[str, 1, LONGEST_REASON],
    player: discord.User | None = None,
    team: int | None = None,
) -> Card:
    ruling = Ruling(ask.user, player=player.id if player else None, team=team, points=points, reason=reason)
    return await _in_the_latest(ask, events.Ruled(ask.member, ruling))


@group.command(description="Undo the latest ruling or adjustment")
@slash()
async def undo(ask: Ask) -> Card:
    return await _in_the_latest(ask, events.Undone(ask.member, None))


@pressed(actions.UndoRuling, "public")
async def undo_this(ask: Ask, action: actions.UndoRuling) -> Card:
    live = await ask.services.live_games.get(action.game)
    return await ask.services.controls.act(live, events.Undone(ask.member, action.ruling))


@pressed(actions.Agree, "public")
async def agree(ask: Ask, action: actions.Agree) -> Card:
    live = await ask.services.live_games.get(action.game)
    return await ask.services.controls.agree(live, ask.member, action.proposal)


@group.command(description="Get every answer of the finished rounds as a spreadsheet")
@slash("private")
async def export(ask: Ask) -> Card:
    return await ask.services.scores.export(
        await ask.services.live_games.latest_in(ask.channel), ask.member, ask.catalogue
    )


@pressed(actions.Export, "private")
async def export_this(ask: Ask, action: actions.Export) -> Card:
    return await ask.services.scores.export(action.game, ask.member, ask.catalogue)


async def _control(ask: Ask, control: Control) -> Card:
    return await _in_the_game(ask, events.Controlled(ask.member, control, ask.stamp))


async def _in_the_game(ask: Ask, event: events.HostEvent) -> Card:
    return await ask.services.controls.act(await ask.services.controls.current(ask.channel), event)


async def _in_the_latest(ask: Ask, event: events.HostEvent) -> Card:
    """Which may be over."""
    return await ask.services.controls.act(await ask.services.controls.latest(ask.channel), event)
