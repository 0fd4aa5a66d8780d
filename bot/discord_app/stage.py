"""A game's messages in a Discord channel. They go through the channel, as a game may outlast any token."""

import contextlib
import math
import time
from collections import deque
from collections.abc import Iterator

import aiohttp
import discord

from bot.discord_app.client import CountdownClient
from bot.discord_app.widgets import files_of, view_of
from bot.errors import Fault
from bot.render.cards import Card
from bot.services.stage import ChannelGone, MessageGone

UNKNOWN_MESSAGE = 10008
CHANNEL_GONE = {10003, 10004, 50001, 50013, 160005}  # no channel, no server, no access, no permission, locked thread
REFUSED = "Discord would not take this message; perhaps AutoMod blocked it. `/game scores` has the standings."
BUSY_REQUESTS = 40  # in a second, across all processes; Discord allows 50
BUSY_REPLIES = 10  # under way at once


class ChannelStage:
    def __init__(self, client: CountdownClient) -> None:
        self._client = client
        share = len(client.shard_ids or ()) / client.shard_count
        self._requested_at: deque[float] = deque([-math.inf], maxlen=math.ceil(BUSY_REQUESTS * share))

    def has_room(self) -> bool:
        return self._requested_at[0] < time.monotonic() - 1 and len(self._client.replies) < BUSY_REPLIES

    async def post(self, channel: int, card: Card, nonce: str) -> int:
        with _translating_errors():
            sent = [await self._send(channel, part, f"{nonce}-{n}") for n, part in enumerate(card.messages())]
        return sent[-1]

    async def edit(self, channel: int, message: int, card: Card) -> None:
        target = self._request_to(channel).get_partial_message(message)
        with _translating_errors():
            await target.edit(content=card.messages()[-1].text, view=view_of(card))

    async def _send(self, channel: int, card: Card, nonce: str) -> int:
        """What Discord refuses outright would be refused for ever, so less is tried: no files, and then no text."""
        try:
            target = self._request_to(channel)
            return (await target.send(card.text, view=view_of(card), files=files_of(card), nonce=nonce)).id
        except discord.HTTPException as error:
            if error.status not in (400, 403, 413):
                raise
            if card.files:
                return await self._send(channel, Card(card.text, card.buttons), nonce)
            if error.code in CHANNEL_GONE or card.text == REFUSED:
                raise ChannelGone from error
            return await self._send(channel, Card(REFUSED, card.buttons), nonce)

    def _request_to(self, channel: int) -> discord.PartialMessageable:
        """The channel, for one request, which is counted."""
        self._requested_at.append(time.monotonic())
        self._client.metrics.requests.inc()
        return self._client.get_partial_messageable(channel)


@contextlib.contextmanager
def _translating_errors() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        if error.code == UNKNOWN_MESSAGE:
            raise MessageGone from error
        if error.code in CHANNEL_GONE:
            raise ChannelGone from error
        raise Fault(f"Discord answered {error.status} ({error.code})") from error
    except (aiohttp.ClientError, OSError) as error:
        raise Fault(f"Discord could not be reached ({type(error).__name__})") from error
