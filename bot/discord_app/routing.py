"""From an interaction to the function that answers it.

A handler takes an `Ask` and returns the card to show, or None if it has replied itself.
"""

import asyncio
import contextlib
import functools
import time
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from typing import Any, Literal, Protocol, TypeVar, cast

import discord

from bot.discord_app.ask import Ask, Switchboard, handle
from bot.discord_app.widgets import pressed_id
from bot.metrics import Metrics
from bot.render.actions import Action, read_action
from bot.render.kit.cards import Card
from solvers import BadInput
from solvers.phrases import phrase

Handler = Callable[..., Awaitable[Card | None]]
Callback = Callable[[discord.Interaction], Coroutine[Any, Any, None]]
A = TypeVar("A", bound=Action)
PressHandler = Callable[[Ask, A], Awaitable[Card | None]]
Reply = Literal["private", "public", "update", "page"]
"""A page is a new private message, unless the press was on a page, which it then replaces."""


class Client(Switchboard, Protocol):
    """The client, as handlers see it."""

    metrics: Metrics
    replies: set[asyncio.Task[Any]]
    practice_channels: set[int]
    command_ids: dict[str, int]
    application: discord.AppInfo


@dataclass(frozen=True)
class _Route:
    handler: Handler
    reply: Reply
    example: str | None


ROUTES: dict[type[Action], _Route] = {}


def slash(reply: Reply = "public", example: str | None = None) -> Callable[[Handler], Callback]:
    """Make a handler into the callback that discord.py wants. Its parameters after the first are the options."""

    def decorate(handler: Handler) -> Callback:
        @functools.wraps(handler)
        async def callback(interaction: discord.Interaction, **options: Any) -> None:
            # Anyone can open the options behind a public reply, and so download an upload.
            has_upload = any(isinstance(option, discord.Attachment) for option in options.values())
            route = _Route(handler, "private" if options.get("private") or has_upload else reply, example)
            await _answer(interaction, route, **options)

        return callback

    return decorate


def pressed(action: type[A], reply: Reply, example: str | None = None) -> Callable[[PressHandler[A]], None]:
    """Handle the buttons and forms that have this action."""

    def register(handler: PressHandler[A]) -> None:
        ROUTES[action] = _Route(handler, reply, example)

    return register


async def route_press(interaction: discord.Interaction) -> None:
    action = read_action(pressed_id(interaction))
    if action is None:
        await _answer(interaction, _Route(_unknown, "private", None))
        return
    await _answer(interaction, ROUTES[type(action)], action)


async def _unknown(_: Ask) -> None:
    raise BadInput(phrase("that button is from another version of me; run the command again"))


async def _answer(interaction: discord.Interaction, route: _Route, /, *args: object, **options: object) -> None:
    client, began, task = cast(Client, interaction.client), time.perf_counter(), asyncio.current_task()
    assert task
    ask = Ask(interaction, client, private=route.reply != "public", update=route.reply == "update")
    if route.reply == "page":
        ask.update = _is_a_page(ask, type(args[0]))
    client.replies.add(task)
    client.services.leaderboards.note_name(ask.home, ask.who)

    async def work() -> Card | None:
        if route.reply == "public":
            ask.is_barred = not await client.services.house_rules.allows_games(ask.place.guild, ask.channel, ask.parent)
        return await route.handler(ask, *args, **options)

    try:
        leaves_a_choice = "values" in (interaction.data or ()) and not ask.update
        async with ask.emptying_the_chooser() if leaves_a_choice else contextlib.nullcontext():
            await handle(ask, work, route.example)
        if ask.has_replied:
            client.services.live_games.note_reply(ask.channel, ask.who, ask)
    finally:
        client.replies.discard(task)
        client.metrics.replies.labels(route.handler.__name__).observe(time.perf_counter() - began)


def _is_a_page(ask: Ask, turning: type) -> bool:
    """Whether the message is the asker's own, and has a pager: one button each way. What opens a page has just one."""
    message = ask.interaction.message
    if message is None or not message.flags.ephemeral:
        return False
    return sum(isinstance(action, turning) for action in ask.pressed_actions) > 1
