"""/settings: a server's own rules."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Literal

import discord
from discord import app_commands

from bot.discord_app.ask import Ask, may_write
from bot.discord_app.commands.options import (
    ChatChannel,
    GameChannel,
    LanguageChoice,
    OneOf,
    ScoringChoice,
    Seconds,
    format_given,
    suggest_formats,
    suggestions,
)
from bot.discord_app.commands.scopes import IN_SERVERS
from bot.discord_app.routing import pressed, slash
from bot.game.house_rules import HouseRules
from bot.game.play.formats import format_name, read_format
from bot.game.quiz.when import read_time
from bot.game.quiz.zones import read_zone, zones_like
from bot.render.actions import ChooseLanguage
from bot.render.kit.cards import Card, Tip
from bot.render.menu import greeting
from solvers import AgainstTheRules, Difficulty, read_word
from solvers.languages import Language
from solvers.phrases import phrase

group = app_commands.Group(
    name="settings",
    description="This server's Countdown settings",
    default_permissions=discord.Permissions(manage_guild=True),
    allowed_contexts=IN_SERVERS,
)


@group.command(description="Show the settings and the remembered rulings")
@slash("private")
async def show(ask: Ask) -> Card:
    return await _change(ask, lambda house: house)


@group.command(description="Change how games are played here")
@app_commands.describe(
    format="The default format",
    seconds="The default clock",
    scoring="The default scoring, outside duels",
    obscure="Whether obscure words count",
    difficulty="How hard dealt numbers are",
    solvable_only="Deal only numbers that can be solved exactly",
    text_only="Boards without pictures",
)
@app_commands.autocomplete(format=suggest_formats)
@slash("private")
async def games(
    ask: Ask,
    format: str | None = None,  # noqa: A002
    seconds: Seconds | None = None,
    scoring: ScoringChoice | None = None,
    obscure: bool | None = None,
    difficulty: app_commands.Transform[str, OneOf("any", *Difficulty)] | None = None,
    solvable_only: bool | None = None,
    text_only: bool | None = None,
) -> Card:
    given = {"seconds": seconds, "obscure": obscure, "solvable_only": solvable_only, "text_only": text_only}
    changes: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    if given_format := format_given(ask, format):
        changes["format"] = format_name(read_format(given_format))
    if scoring:
        changes["scoring"] = scoring
    if difficulty:
        changes["difficulty"] = None if difficulty == "any" else Difficulty(difficulty)
    return await _change(ask, lambda house: replace(house, **changes))


@group.command(description="Choose the language of the games, and of what I post here")
@app_commands.describe(language=". ".join(f"{each}: {each.rules.name}" for each in Language))
@slash("private")
async def language(ask: Ask, language: LanguageChoice) -> Card:
    settings = await _change(ask, lambda house: replace(house, language=language))
    return Card(settings, Tip(phrase("Games that have begun, and packs that are waiting, keep their own tiles.")))


@pressed(ChooseLanguage, "update")
async def choose_from_the_greeting(ask: Ask, action: ChooseLanguage) -> Card:
    await _change(ask, lambda house: replace(house, language=action.language))
    return greeting(action.language)


@group.command(description="Choose who may start games. Moderators always may")
@app_commands.describe(role="The role that is needed; leave it out to let anyone")
@slash("private")
async def starters(ask: Ask, role: discord.Role | None = None) -> Card:
    needed = role.id if role and not role.is_default() else None
    return await _change(ask, lambda house: replace(house, starter_role=needed))


@group.command(description="Choose whose packs and rulings count on the leaderboards. Moderators' always do")
@app_commands.describe(role="The officials' role; leave it out for moderators alone")
@slash("private")
async def officials(ask: Ask, role: discord.Role | None = None) -> Card:
    if role and role.is_default():
        raise AgainstTheRules(
            phrase("if everyone were an official, anyone could rig the records; choose a smaller role")
        )
    return await _change(ask, lambda house: replace(house, officials_role=role.id if role else None))


@group.command(description="Choose the channels for games. With none chosen, any channel will do")
@app_commands.describe(channel="The channel; leave it out to clear the list", allow="False takes it off the list")
@slash("private")
async def channels(ask: Ask, channel: GameChannel | None = None, allow: bool = True) -> Card:
    def change(house: HouseRules) -> HouseRules:
        others = tuple(each for each in house.channels if channel and each != channel)
        return replace(house, channels=(*others, channel) if channel and allow else others)

    return await _change(ask, change)


@group.command(description="Always allow or reject a word here, or forget a ruling")
@app_commands.describe(word="The word", ruling="What to do with it")
@slash("private")
async def word(ask: Ask, word: str, ruling: Literal["allow", "reject", "forget"]) -> Card:
    def change(house: HouseRules) -> HouseRules:
        """One that was made in another language can be forgotten from this."""
        for each in Language if ruling == "forget" else ():
            house = house.with_ruling(each.fold(word).strip(), None, each)
        allow = None if ruling == "forget" else ruling == "allow"
        return house.with_ruling(read_word(word, house.language), allow, house.language)

    return await _change(ask, change)


async def _suggest_zones(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return suggestions(interaction, {zone: zone for zone in zones_like(typed)})


@group.command(description="Set the time zone, for scheduling quizzes and for the daily's midnight")
@app_commands.describe(zone="A region and a city, such as Europe/London")
@app_commands.autocomplete(zone=_suggest_zones)
@slash("private")
async def timezone(ask: Ask, zone: str) -> Card:
    settings = await _change(ask, lambda house: replace(house, zone=read_zone(zone)))
    if await ask.services.schedules.of_home(ask.home):
        return Card(settings, phrase("Quizzes that are on the calendar keep the times that they have."))
    return settings


@group.command(name="daily", description="Post the daily each day, with yesterday's table. With no options, stop")
@app_commands.describe(channel="Where; here, if you give only a time", time="When, in the server's zone; 9am at first")
@slash("private")
async def post_daily(ask: Ask, channel: ChatChannel | None = None, time: str | None = None) -> Card:
    def change(house: HouseRules) -> HouseRules:
        if channel is None and time is None:
            return replace(house, daily_channel=None)
        where = channel or house.daily_channel or ask.channel
        _check_can_post_in(ask.interaction.guild, where)
        at = read_time(time, house.language) if time else house.daily_time
        return replace(house, daily_channel=where, daily_time=at)

    return await _change(ask, change)


def _check_can_post_in(guild: discord.Guild | None, channel: int) -> None:
    if guild and guild.me and (found := guild.get_channel(channel)) and not may_write(guild.me, found):
        raise AgainstTheRules(phrase("I can't post there until a moderator gives me View Channel and Send Messages"))


async def _change(ask: Ask, change: Callable[[HouseRules], HouseRules]) -> Card:
    """Discord hides the command from others by default, but a server can override that."""
    held = ask.interaction.permissions
    if not (held.manage_guild or held.administrator):
        raise AgainstTheRules(phrase("settings need the Manage Server permission"))
    return await ask.services.house_rules.change(ask.home, change)
