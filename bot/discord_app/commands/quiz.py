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
from bot.game.quiz.schedules import Repeat, label_of
from bot.render import actions
from bot.render.kit.cards import Card, File, Tip
from bot.services.quiz.schedules import Booking
from solvers import AgainstTheRules
from solvers.phrases import phrase

group = app_commands.Group(name="quiz", description="Quiz nights, now or every week", allowed_contexts=IN_SERVERS)

_OPTIONS = {
    "title": "What to call it",
    "pack": "Your own rounds, as a CSV, TSV or xlsx file. /quiz template gives you one",
    "format": f"For dealt rounds: {FORMAT}",
    "seconds": SECONDS,
    "teams": "Play in this server's teams",
}


async def _suggest_quizzes(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    schedules = await services_of(interaction).schedules.of_home(interaction.guild_id or 0)
    return suggestions(interaction, {schedule.id: label_of(schedule) for schedule in schedules}, typed)


@group.command(name="start", description="Open a lobby here. You begin each round with Next")
@app_commands.describe(**_OPTIONS)
@app_commands.autocomplete(format=suggest_formats)
@slash()
async def start_quiz(
    ask: Ask,
    title: str | None = None,
    pack: discord.Attachment | None = None,
    format: str | None = None,  # noqa: A002
    seconds: Seconds | None = None,
    teams: bool = False,
) -> None:
    request = request_to_start(ask)
    own_rounds = await pack_in(ask, pack) if pack else None
    options = quiz_options(title, own_rounds, format_given(ask, format), seconds, teams=teams)
    await ask.services.starting.game(request, options)


@group.command(description="Officials: put a quiz in this channel on the calendar. It runs by itself")
@app_commands.describe(
    when="In the server's time zone: friday 8pm, tomorrow 7.30pm, 2027-01-08 20:00",
    repeat="Once, if left out",
    role="Whom to ping when its lobby opens",
    **_OPTIONS,
)
@app_commands.autocomplete(format=suggest_formats)
@slash("private")
async def schedule(
    ask: Ask,
    when: app_commands.Range[str, 1, 100],
    repeat: app_commands.Transform[Repeat, OneOf(*Repeat)] = Repeat.ONCE,
    title: str | None = None,
    role: discord.Role | None = None,
    pack: discord.Attachment | None = None,
    format: str | None = None,  # noqa: A002
    seconds: Seconds | None = None,
    teams: bool = False,
) -> Card:
    request = request_to_start(ask)
    if role and role.is_default():
        raise AgainstTheRules(phrase("I never ping everyone; choose a role that people can take or leave"))
    can_ping = not role or role.mentionable or ask.interaction.app_permissions.mention_everyone
    own_rounds = await pack_in(ask, pack) if pack else None
    options = quiz_options(title, own_rounds, format_given(ask, format), seconds, teams=teams)
    return await ask.services.schedules.schedule(
        request, Booking(when, repeat, role.id if role else None, can_ping), options
    )


@group.command(name="list", description="The quizzes on this server's calendar")
@slash("private")
async def list_quizzes(ask: Ask) -> Card:
    return await ask.services.schedules.show(ask.home)


@group.command(description="Officials: take a quiz off the calendar")
@app_commands.describe(quiz="Which")
@app_commands.autocomplete(quiz=_suggest_quizzes)
@slash()
async def cancel(ask: Ask, quiz: str) -> Card:
    return await ask.services.schedules.cancel(ask.home, ask.member, quiz)


@group.command(name="pack", description="Officials: attach your own rounds to a quiz's next night")
@app_commands.describe(quiz="Which", pack=_OPTIONS["pack"])
@app_commands.autocomplete(quiz=_suggest_quizzes)
@slash("private")
async def attach_pack(ask: Ask, quiz: str, pack: discord.Attachment) -> Card:
    return await ask.services.schedules.attach(ask.home, ask.member, quiz, await pack_in(ask, pack))


@group.command(name="template", description="Get a workbook to write your own rounds in")
@slash("private")
async def send_template(ask: Ask) -> Card:
    workbook = File(template.FILENAME, await asyncio.to_thread(template.template, ask.catalogue))
    return Card(
        phrase("Write your rounds in the place of the examples."),
        workbook,
        Tip(phrase("/game preview checks it in private.")),
    )


@pressed(actions.Remind, "private")
async def remind(ask: Ask, action: actions.Remind) -> Card:
    return await ask.services.schedules.remind(ask.home, ask.who, action.schedule, wanted=action.wanted)


@pressed(actions.Wake, "private")
async def wake(ask: Ask, action: actions.Wake) -> Card:
    return await ask.services.schedules.wake(ask.home, ask.member, action.schedule)
