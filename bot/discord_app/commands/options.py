"""Kinds of option that several commands take."""

import contextlib

import discord
from discord import app_commands

from bot.game.clock import LONGEST_CLOCK, SHORTEST_CLOCK
from bot.game.formats import FORMATS, format_label, format_name, read_format
from bot.game.state import Scoring
from solvers import BadInput


class OneOf(app_commands.Transformer):
    """A choice among members of the game's own enums. discord.py's would show their names, in capitals."""

    def __init__(self, *values: str) -> None:
        self._values = {str(value): value for value in values}

    @property
    def choices(self) -> list[app_commands.Choice[int | float | str]]:
        return [app_commands.Choice(name=text, value=text) for text in self._values]

    async def transform(self, interaction: discord.Interaction, value: str, /) -> str:
        return self._values[value]


class _GameChannel(app_commands.Transformer):
    """Anywhere with a chat or threads. discord.py's forums bring a type that Discord's OpenAPI file does not allow."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType[name] for name in ("text", "news", "voice", "stage_voice", "forum")]

    async def transform(self, interaction: discord.Interaction, value: discord.Object, /) -> int:
        return value.id


GameChannel = app_commands.Transform[int, _GameChannel]
Seconds = app_commands.Range[int, SHORTEST_CLOCK, LONGEST_CLOCK]
ScoringChoice = app_commands.Transform[Scoring, OneOf(*Scoring)]


async def suggest_formats(_: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    names = [name for name in FORMATS if name.startswith(typed.strip().lower())]
    with contextlib.suppress(BadInput):
        names.append(format_name(read_format(typed)))
    return [app_commands.Choice(name=format_label(read_format(name)), value=name) for name in dict.fromkeys(names)]
