"""Kinds of option that several commands take."""

import contextlib
from collections.abc import Mapping
from typing import cast

import discord
from discord import app_commands

from bot.discord_app.ask import Ask
from bot.discord_app.routing import Client
from bot.game.names import loosely
from bot.game.play.clock import LONGEST_CLOCK, SHORTEST_CLOCK
from bot.game.play.formats import FORMATS, format_label, format_name, read_format, unlabelled
from bot.game.state import Scoring
from bot.game.vocabulary import Vocabulary
from bot.services.services import Services
from solvers import BadInput, Variant
from solvers.languages import Language
from solvers.phrases import Catalogue, Words

MOST_SUGGESTIONS, LONGEST_LABEL = 25, 100
FORMAT = "quick, nine, fifteen, classic, cats, or your own order such as LLNC"
SECONDS = "The clock for each round; numbers get half as long again"
LANGUAGE = "The language of the tiles and the words, if it is not the server's"
VARIANT = "Other rules: a free letter, a swap, locked tiles, more tiles, nasty numbers, or the shortest word"


class OneOf(app_commands.Transformer):
    """A choice among members of the game's own enums. discord.py's would show their names, in capitals."""

    def __init__(self, *values: str) -> None:
        self._values = {str(value): value for value in values}

    @property
    def choices(self) -> list[app_commands.Choice[int | float | str]]:
        return [app_commands.Choice(name=text, value=text) for text in self._values]

    async def transform(self, interaction: discord.Interaction, value: str, /) -> str:
        return self._values[value]


class _Channel(app_commands.Transformer):
    """The id of one of these kinds. discord.py's forums bring a type that Discord's OpenAPI file does not allow."""

    def __init__(self, *kinds: str) -> None:
        self._kinds = kinds

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType[name] for name in self._kinds]

    async def transform(self, interaction: discord.Interaction, value: discord.Object, /) -> int:
        return value.id


_CHATS = ("text", "news", "voice", "stage_voice")
GameChannel = app_commands.Transform[int, _Channel(*_CHATS, "forum")]
ChatChannel = app_commands.Transform[int, _Channel(*_CHATS)]
Seconds = app_commands.Range[int, SHORTEST_CLOCK, LONGEST_CLOCK]
VariantChoice = app_commands.Transform[Variant, OneOf(*Variant)]
LanguageChoice = app_commands.Transform[Language, OneOf(*Language)]
LevelChoice = app_commands.Transform[Vocabulary, OneOf(*Vocabulary)]
ScoringChoice = app_commands.Transform[Scoring, OneOf(*Scoring)]


async def suggest_formats(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    names = [name for name in FORMATS if name.startswith(typed.strip().lower())]
    with contextlib.suppress(BadInput):
        names.append(format_name(read_format(unlabelled(typed, catalogue_of(interaction)))))
    return suggestions(interaction, {name: format_label(read_format(name)) for name in names})


def format_given(ask: Ask, typed: str | None) -> str | None:
    """A suggestion that is pasted arrives as its label, in their own language."""
    return typed and unlabelled(typed, ask.own_catalogue)


def suggestions(
    interaction: discord.Interaction, labels: Mapping[str, Words], typed: str = ""
) -> list[app_commands.Choice[str]]:
    """Those values whose labels have what has been typed so far."""
    worded = {value: catalogue_of(interaction).words(label)[:LONGEST_LABEL] for value, label in labels.items()}
    found = [(value, label) for value, label in worded.items() if loosely(typed) in loosely(label)]
    return [app_commands.Choice(name=label, value=value) for value, label in found[:MOST_SUGGESTIONS]]


def services_of(interaction: discord.Interaction) -> Services:
    """For making suggestions, where there is no `Ask`."""
    return cast(Client, interaction.client).services


def catalogue_of(interaction: discord.Interaction) -> Catalogue:
    """The asker's own."""
    home = interaction.guild_id or interaction.channel_id or 0
    return services_of(interaction).context.languages.for_a_reader(home, interaction.locale.value)
