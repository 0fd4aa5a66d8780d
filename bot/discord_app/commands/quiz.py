"""/quiz: a quiz now, or on the calendar."""

import asyncio

import discord
from discord import app_commands

from bot.discord_app.ask import Ask
from bot.discord_app.commands.game import pack_in, request_to_start
from bot.discord_app.commands.options import (
    FORMAT,
    SECONDS,
    OneOf,
    Seconds,
    format_given,
    services_of,
    suggest_formats,
    suggestions,
)
from bot.discord_app.commands.scopes import IN_SERVERS
from bot.discord_app.routing import pressed, slash
from bot.files.packs import template
from bot.game.modes.quiz import quiz_options
from bot.game.quiz.schedules import Repeat
from bot.game.quiz.seasons import NO_SEASON, running
from bot.game.quiz.when import LONGEST_TIME
from bot.render import actions
from bot.render.kit.cards import Card, File, Tip
from bot.services.quiz.schedules import Booking
from solvers import AgainstTheRules
from solvers.phrases import Words, phrase

group = app_commands.Group(name="quiz", description="Quiz nights, now or every week", allowed_contexts=IN_SERVERS)

_OPTIONS = {
    "title": "What to call it",
    "pack": "Your own rounds, as a CSV, TSV or xlsx file. /quiz template gives you one",
    "format": f"For dealt rounds: {FORMAT}",
    "seconds": SECONDS,
    "teams": "Play in this server's teams",
    "season": "Which season it counts for, if several are running; or none, for a rehearsal",
}


async def _suggest_seasons(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    seasons = running(await services_of(interaction).seasons.of_home(interaction.guild_id or 0))
    labels: dict[str, Words] = {season.name: season.name for season in seasons}
    return suggestions(interaction, labels | {NO_SEASON: NO_SEASON}, typed)


def can_ping(ask: Ask, role: int, *, is_mentionable: bool) -> bool:
    """Raises for the role that everyone has."""
    if role == ask.place.guild:
        raise AgainstTheRules(phrase("I never ping everyone; choose a role that people can take or leave"))
    return is_mentionable or ask.interaction.app_permissions.mention_everyone


@group.command(name="start", description="Open a lobby here. You begin each round with Next")
@app_commands.describe(**_OPTIONS)
@app_commands.autocomplete(format=suggest_formats, season=_suggest_seasons)
@slash()
async def start_quiz(
    ask: Ask,
    title: str | None = None,
    pack: discord.Attachment | None = None,
    format: str | None = None,  # noqa: A002
    seconds: Seconds | None = None,
    teams: bool = False,
    season: str | None = None,
) -> None:
    request = request_to_start(ask)
    own_rounds = await pack_in(ask, pack) if pack else None
    options = quiz_options(title, own_rounds, format_given(ask, format), seconds, teams=teams, season=season)
    await ask.services.starting.game(request, options)


@group.command(description="Officials: put a quiz in this channel on the calendar. It runs by itself")
@app_commands.describe(
    when="In the server's time zone: friday 8pm, tomorrow 7.30pm, 2027-01-08 20:00",
    repeat="Once, if left out",
    role="Whom to ping when its lobby opens",
    **_OPTIONS,
)
@app_commands.autocomplete(format=suggest_formats, season=_suggest_seasons)
@slash("private")
async def schedule(
    ask: Ask,
    when: app_commands.Range[str, 1, LONGEST_TIME],
    repeat: app_commands.Transform[Repeat, OneOf(*Repeat)] = Repeat.ONCE,
    title: str | None = None,
    role: discord.Role | None = None,
    pack: discord.Attachment | None = None,
    format: str | None = None,  # noqa: A002
    seconds: Seconds | None = None,
    teams: bool = False,
    season: str | None = None,
) -> Card:
    request = request_to_start(ask)
    is_heard = not role or can_ping(ask, role.id, is_mentionable=role.mentionable)
    own_rounds = await pack_in(ask, pack) if pack else None
    options = quiz_options(title, own_rounds, format_given(ask, format), seconds, teams=teams, season=season)
    return await ask.services.schedules.schedule(
        request, Booking(when, repeat, role.id if role else None, is_heard), options
    )


@group.command(name="list", description="The quizzes on this server's calendar")
@slash("private")
async def list_quizzes(ask: Ask) -> Card:
    return await ask.services.schedules.show(ask.home)


@group.command(name="template", description="Get a workbook to write your own rounds in")
@slash("private")
async def send_template(ask: Ask) -> Card:
    notes = ask.services.context.languages.for_the_channel(ask.home)  # as they name the pack's own words
    workbook = File(template.FILENAME, await asyncio.to_thread(template.template, notes, ask.language))
    return Card(
        phrase("Write your rounds in the place of the examples."),
        workbook,
        Tip(phrase("/game preview checks it in private.")),
    )


@pressed(actions.Remind, "private")
async def remind(ask: Ask, action: actions.Remind) -> Card:
    return await ask.services.schedules.remind(ask.home, ask.who, action.schedule, wanted=action.wanted)
