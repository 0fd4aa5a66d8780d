"""/practice, and the buttons on its board."""

from typing import cast

from discord import app_commands

from bot.discord_app.ask import Ask
from bot.discord_app.commands.game import request_to_start
from bot.discord_app.commands.options import LANGUAGE, VARIANT, LanguageChoice, LevelChoice, OneOf, VariantChoice
from bot.discord_app.routing import Client, pressed, slash
from bot.game.kinds import DEALT_KINDS
from bot.game.modes.practice import Help
from bot.game.rounds import Kind
from bot.game.vocabulary import Vocabulary
from bot.render import actions
from bot.render.kit.cards import Card
from solvers import Variant
from solvers.languages import Language

group = app_commands.Group(name="practice", description="Endless puzzles in this channel, with no clock")


@group.command(name="start", description="Post puzzles here until you or a moderator stop it")
@app_commands.describe(
    kind="Which puzzles; mixed if left out",
    variant=VARIANT,
    large="How many large tiles each numbers puzzle has",
    level="How uncommon a word it takes to win; casual, for everyday words, if left out",
    language=LANGUAGE,
)
@slash()
async def start_practice(
    ask: Ask,
    kind: app_commands.Transform[str, OneOf(*DEALT_KINDS, "mixed")] = "mixed",
    variant: VariantChoice | None = None,
    large: app_commands.Range[int, 0, 4] | None = None,
    level: LevelChoice | None = None,
    language: LanguageChoice | None = None,
) -> None:
    await _start(ask, kind, variant, large, level, language)


@pressed(actions.StartPractice, "public")
async def start_from_the_menu(ask: Ask, action: actions.StartPractice) -> None:
    await _start(ask, action.kind)


async def _start(
    ask: Ask,
    kind: str,
    variant: Variant | None = None,
    large: int | None = None,
    level: Vocabulary | None = None,
    language: Language | None = None,
) -> None:
    request = request_to_start(ask)
    cast(Client, ask.interaction.client).practice_channels.add(ask.channel)
    await ask.services.practice.start(request, None if kind == "mixed" else Kind(kind), variant, large, level, language)


@group.command(name="stop", description="Stop practising here")
@slash()
async def stop_practice(ask: Ask) -> Card:
    return await ask.services.practice.stop(ask.channel, ask.member)


@pressed(actions.Assist, "update")
async def assist(ask: Ask, action: actions.Assist) -> Card:
    if action.help == "hint":
        ask.keep_private()
    return await ask.services.practice.assist(action.game, ask.who, Help(action.help), action.hints)
