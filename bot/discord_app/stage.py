"""A game's messages in a Discord channel. They go through the channel, as a game may outlast any token."""

import contextlib
import math
import time
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import aiohttp
import discord

from bot.discord_app.client import CountdownClient
from bot.discord_app.sending import OBSTACLES, OUTRIGHT
from bot.discord_app.widgets import as_edit, as_new
from bot.errors import Fault
from bot.game.state import Obstacle, Panel
from bot.render.cards import Card, Note
from bot.render.messages import Message, in_at_most, messages
from bot.services.stage import CannotPost, ChannelGone, EditRefused, MessageGone, Shown

UNKNOWN_MESSAGE = 10008
CHANNEL_GONE = {10003, 10004}  # no such channel, no such server
REFUSED = "Discord would not take this message; perhaps AutoMod blocked it. `/game scores` has the standings."
BUSY_REQUESTS = 40  # in a second, across all processes; Discord allows 50
BUSY_REPLIES = 10  # under way at once
MOST_REFUSALS, BAN_SECONDS = 2000, 600  # across all processes; Discord bans an address at 10,000


class ChannelStage:
    def __init__(self, client: CountdownClient) -> None:
        self._client = client
        share = len(client.shard_ids or ()) / client.shard_count
        self._requested_at: deque[float] = deque([-math.inf], maxlen=math.ceil(BUSY_REQUESTS * share))
        self._refused_at: deque[float] = deque([-math.inf], maxlen=math.ceil(MOST_REFUSALS * share))

    def has_room(self) -> bool:
        return self._requested_at[0] < time.monotonic() - 1 and len(self._client.replies) < BUSY_REPLIES

    def may_retry(self) -> bool:
        return self._refused_at[0] < time.monotonic() - BAN_SECONDS

    async def post(self, channel: int, card: Card, nonce: str) -> Shown:
        with _translating_errors():
            sent = [await self._send(channel, part, f"{nonce}-{n}") for n, part in enumerate(messages(card))]
        return Shown(tuple(each.id for each in sent), tuple(each.id for each in sent if each.flags.components_v2))

    async def edit(self, channel: int, panel: Panel, card: Card) -> None:
        posted = (*panel.earlier, panel.message)
        parts = in_at_most(len(posted), card)
        spare = messages(Card(Note("Corrected below."))) * (len(posted) - len(parts))
        with _translating_errors():
            for message, part in zip(posted, spare + parts, strict=True):
                await self._rewrite(channel, message, replace(part, laid_out=message in panel.laid_out))

    async def remove(self, channel: int, panel: Panel) -> None:
        with _translating_errors(), self._request_to(channel) as target:
            await target.get_partial_message(panel.message).delete()

    async def _send(self, channel: int, part: Message, nonce: str) -> discord.Message:
        """If every form of it is refused, its buttons go without its words."""

        async def request(form: Message) -> discord.Message:
            with self._request_to(channel) as target:
                sent: discord.Message = await target.send(**as_new(form), nonce=nonce)
                return sent

        try:
            return (await self._client.sender.send(part, request))[0]
        except discord.HTTPException as error:
            if error.status not in OUTRIGHT or error.code in OBSTACLES:
                raise
            if part.text == REFUSED:
                raise CannotPost(Obstacle.FILTERED) from error
            return await self._send(channel, Message((REFUSED, *part.rows)), nonce)

    async def _rewrite(self, channel: int, message: int, part: Message) -> None:
        try:
            await self._client.sender.send(part, partial(self._patch, channel, message), stays_laid_out=part.laid_out)
        except discord.HTTPException as error:
            if error.status in OUTRIGHT and error.code not in OBSTACLES:
                raise EditRefused(f"Discord refused an edit ({error.code})") from error
            raise

    async def _patch(self, channel: int, message: int, part: Message) -> None:
        with self._request_to(channel) as target:
            await target.get_partial_message(message).edit(**as_edit(part))

    @contextlib.contextmanager
    def _request_to(self, channel: int) -> Iterator[discord.PartialMessageable]:
        """The channel, for one request, which is counted."""
        self._requested_at.append(time.monotonic())
        self._client.metrics.requests.inc()
        try:
            yield self._client.get_partial_messageable(channel)
        except discord.Forbidden:
            self._refused_at.append(time.monotonic())
            raise


@contextlib.contextmanager
def _translating_errors() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        if error.code == UNKNOWN_MESSAGE:
            raise MessageGone from error
        if error.code in CHANNEL_GONE:
            raise ChannelGone from error
        if error.code in OBSTACLES:
            raise CannotPost(OBSTACLES[error.code]) from error
        raise Fault(f"Discord answered {error.status} ({error.code})") from error
    except (aiohttp.ClientError, OSError) as error:
        raise Fault(f"Discord could not be reached ({type(error).__name__})") from error
