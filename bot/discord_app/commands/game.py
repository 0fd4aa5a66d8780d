"""/game start, board and preview, and the buttons that get a game going."""

from dataclasses import replace
from typing import Literal

import aiohttp
import discord
from discord import app_commands

from bot.discord_app.ask import Ask, who_is
from bot.discord_app.commands.options import (
    FORMAT,
    LANGUAGE,
    SECONDS,
    VARIANT,
    LanguageChoice,
    OneOf,
    ScoringChoice,
    Seconds,
    VariantChoice,
    format_given,
    suggest_formats,
)
from bot.discord_app.routing import pressed, slash
from bot.errors import Fault
from bot.files.packs.reading import MAX_PACK_BYTES
from bot.game import events
from bot.game.modes.duel import Replied
from bot.game.play.starting import Options
from bot.game.quiz.teams import MOST_TEAMS
from bot.game.rounds import Pack
from bot.game.state import Level, Obstacle
from bot.render import actions
from bot.render.kit.cards import Card
from bot.render.play.obstacles import CAUSES
from bot.services.play.starting import Request
from solvers import AgainstTheRules, BadInput, Variant
from solvers.languages import Language
from solvers.phrases import Words, phrase, phrase_as
from solvers.wording import clip, listed

group = app_commands.Group(name="game", description="Play Countdown in this channel")


def request_to_start(ask: Ask) -> Request:
    check_can_post(ask)
    return Request(ask.member, ask.place, ask.show, ask.parent)


def check_can_post(ask: Ask) -> None:
    """Raises, naming the cause, if the interaction shows that the bot could not post here. Not every cause shows."""
    if not ask.place.guild:
        return
    if is_locked_to_the_bot(ask):
        raise AgainstTheRules(CAUSES[Obstacle.LOCKED])
    if missing := [name for name, has in permissions_needed(ask).items() if not has]:
        raise AgainstTheRules(
            phrase("I can't run a game here until a moderator gives me: {permissions}", permissions=listed(missing))
        )


def is_locked_to_the_bot(ask: Ask) -> bool:
    held, channel = ask.interaction.app_permissions, ask.interaction.channel
    return isinstance(channel, discord.Thread) and channel.locked and not (held.manage_threads or held.administrator)


def permissions_needed(ask: Ask) -> dict[Words, bool]:
    """To run a game here, and whether the bot has each."""
    held = ask.interaction.app_permissions
    needed: dict[Words, bool] = {phrase_as("a permission", "View Channel"): held.view_channel}
    if isinstance(ask.interaction.channel, discord.Thread):
        needed[phrase_as("a permission", "Send Messages in Threads")] = held.send_messages_in_threads
    else:
        needed[phrase_as("a permission", "Send Messages")] = held.send_messages
    return {name: has or held.administrator for name, has in needed.items()}


def as_an_opponent(who: events.Who, *, is_a_bot: bool) -> events.Who:
    if is_a_bot:
        raise AgainstTheRules(phrase("bots don't take challenges; use the computer option to play me"))
    return who


@group.command(description="Start a game. Anyone can join by answering")
@app_commands.describe(
    format=FORMAT,
    seconds=SECONDS,
    scoring="everyone: every valid answer scores. show: only the best does",
    picks="Whether players pick the tiles",
    opponent="Challenge one member to a duel",
    computer="Play the computer",
    teams="How many teams",
    pace="host: wait for a Next button between rounds. later: a duel in your own time, with anyone",
    pack="Your own rounds, as a CSV, TSV or xlsx file",
    title="What to call it",
    variant=VARIANT,
    language=LANGUAGE,
)
@app_commands.autocomplete(format=suggest_formats)
@slash()
async def start(
    ask: Ask,
    format: str | None = None,  # noqa: A002
    seconds: Seconds | None = None,
    scoring: ScoringChoice | None = None,
    picks: Literal["players", "auto"] | None = None,
    opponent: discord.User | None = None,
    computer: app_commands.Transform[Level, OneOf(*Level)] | None = None,
    teams: app_commands.Range[int, 2, MOST_TEAMS] | None = None,
    pace: Literal["auto", "host", "later"] | None = None,
    pack: discord.Attachment | None = None,
    title: str | None = None,
    variant: VariantChoice | None = None,
    language: LanguageChoice | None = None,
) -> None:
    check_can_post(ask)
    options = Options(
        format=format_given(ask, format),
        seconds=seconds,
        scoring=scoring,
        players_pick=picks == "players" if picks else None,
        host_paced=pace == "host" if pace else None,
        opponent=as_an_opponent(who_is(opponent), is_a_bot=opponent.bot) if opponent else None,
        computer=computer,
        teams=teams or 0,
        pack=await pack_in(ask, pack, variant, language) if pack else None,
        title=title,
        variant=variant,
        language=language,
        is_later=pace == "later",
    )
    await start_it(ask, options)


async def start_it(ask: Ask, options: Options) -> None:
    starting = ask.services.starting
    await (starting.later_duel if options.is_later else starting.game)(request_to_start(ask), options)


@group.command(description="Bring the board back to the bottom of the channel")
@slash()
async def board(ask: Ask) -> None:
    await ask.services.dispatch.bring_back_the_board(ask)


@group.command(description="See a pack's best answers and warnings, in private")
@app_commands.describe(
    pack="A CSV, TSV or xlsx file of rounds", variant="For the rounds that name none", language=LANGUAGE
)
@slash("private")
async def preview(
    ask: Ask, pack: discord.Attachment, variant: VariantChoice | None = None, language: LanguageChoice | None = None
) -> Card:
    return await ask.services.solving.preview(ask, await pack_in(ask, pack, variant, language))


@pressed(actions.Rematch, "public")
async def rematch(ask: Ask, action: actions.Rematch) -> None:
    await ask.services.starting.rematch(request_to_start(ask), action.game)


@pressed(actions.ReplyToDuel, "update")
async def reply_to_duel(ask: Ask, action: actions.ReplyToDuel) -> Card:
    return await ask.services.channel.reply_to_duel(action.game, Replied(ask.who, action.accept))


@pressed(actions.TakeTurn, "private")
async def take_turn(ask: Ask, action: actions.TakeTurn) -> None:
    await ask.services.later.play(action.duel, ask)


@pressed(actions.CallOff, "update")
async def call_off(ask: Ask, action: actions.CallOff) -> Card:
    return await ask.services.later.call_off(action.duel, ask.who)


@pressed(actions.ChooseTeam, "private")
async def choose_team(ask: Ask, action: actions.ChooseTeam) -> Card:
    return await ask.services.teams.choose(action.game, events.ChoseTeam(ask.who, action.team))


@pressed(actions.Pick, "update")
async def pick(ask: Ask, action: actions.Pick) -> Card:
    return await ask.services.channel.pick(action.game, events.Picked(ask.who, action.round, action.choice))


async def pack_in(
    ask: Ask, pack: discord.Attachment, variant: Variant | None = None, language: Language | None = None
) -> Pack:
    if pack.size > MAX_PACK_BYTES:
        raise BadInput(phrase("that file is over 1 MB, which is too large for a pack"))
    try:
        data = await pack.read()
    except (discord.HTTPException, aiohttp.ClientError) as error:
        raise Fault(phrase("I could not download that file from Discord; try again")) from error
    read = await ask.services.solving.pack(ask, data, pack.filename, variant, language or ask.language)
    return replace(read, name=clip(pack.filename))
