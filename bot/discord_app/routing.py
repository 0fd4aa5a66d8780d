"""From an interaction to the function that answers it.

A handler takes an `Ask` and returns the card to show, or None if it has replied itself.
"""

import asyncio
import functools
import time
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from typing import Any, Literal, Protocol, TypeVar, cast

import discord

from bot.discord_app.ask import Ask, handle
from bot.discord_app.discord_time import DiscordTime
from bot.metrics import Metrics
from bot.render.cards import Card
from bot.services.services import Services
from solvers import BadInput

Handler = Callable[..., Awaitable[Card | None]]
Callback = Callable[[discord.Interaction], Coroutine[Any, Any, None]]
H = TypeVar("H", bound=Handler)
Reply = Literal["private", "public", "update", "page"]
"""A page is a new private message, unless the press was on a page, which it then replaces."""


class Client(Protocol):
    """The client, as handlers see it."""

    services: Services
    time: DiscordTime
    metrics: Metrics
    replies: set[asyncio.Task[Any]]
    practice_channels: set[int]


@dataclass(frozen=True)
class _Route:
    handler: Handler
    reply: Reply
    example: str | None


_routes: dict[str, _Route] = {}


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


def pressed(verb: str, reply: Reply, example: str | None = None) -> Callable[[H], H]:
    """Handle the buttons and forms with this verb. The handler's annotations convert the custom id's other parts."""

    def register(handler: H) -> H:
        _routes[verb] = _Route(handler, reply, example)
        return handler

    return register


async def route_press(interaction: discord.Interaction) -> None:
    verb, *parts = cast("dict[str, str]", interaction.data)["custom_id"].split(":")
    route = _routes.get(verb)
    kinds = (
        [kind for name, kind in route.handler.__annotations__.items() if name not in ("ask", "return")] if route else []
    )
    if route is None or len(kinds) != len(parts):
        await _answer(interaction, _Route(_unknown, "private", None))
    else:
        await _answer(interaction, route, *(kind(part) for kind, part in zip(kinds, parts, strict=True)))


async def _unknown(_: Ask) -> None:
    raise BadInput("that button is from another version of me; run the command again")


async def _answer(interaction: discord.Interaction, route: _Route, /, *args: object, **options: object) -> None:
    client, began, task = cast(Client, interaction.client), time.perf_counter(), asyncio.current_task()
    assert task
    update = route.reply == "update" or (route.reply == "page" and _is_page(interaction))
    ask = Ask(interaction, client.services, client.time, private=route.reply != "public", update=update)
    client.replies.add(task)
    client.services.records.note_name(ask.home, ask.who)
    try:
        await handle(ask, functools.partial(route.handler, ask, *args, **options), route.example)
        if ask.has_replied:
            client.services.live_games.note_reply(ask.channel, ask.who, ask)
    finally:
        client.replies.discard(task)
        client.metrics.replies.labels(route.handler.__name__).observe(time.perf_counter() - began)


def _is_page(interaction: discord.Interaction) -> bool:
    """Whether the pressed message is the asker's own and has a pager on it."""
    message = interaction.message
    if message is None or not message.flags.ephemeral:
        return False
    buttons = (child for row in message.components for child in getattr(row, "children", ()))
    return any(button.label == "Previous" for button in buttons)
