"""Kinds of option that several commands take."""

import contextlib

import discord
from discord import app_commands

from bot.game.clock import LONGEST_CLOCK, SHORTEST_CLOCK
from bot.game.formats import FORMATS, format_name, read_format
from bot.game.state import Scoring
from bot.render.text import count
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


Seconds = app_commands.Range[int, SHORTEST_CLOCK, LONGEST_CLOCK]
ScoringChoice = app_commands.Transform[Scoring, OneOf(*Scoring)]


async def suggest_formats(_: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    names = [name for name in FORMATS if name.startswith(typed.strip().lower())]
    with contextlib.suppress(BadInput):
        names.append(format_name(read_format(typed)))
    labels = {name: f"{name}: {count(len(read_format(name)), 'round')} {FORMATS.get(name, '')}" for name in names}
    return [app_commands.Choice(name=label.strip(), value=name) for name, label in labels.items()]
