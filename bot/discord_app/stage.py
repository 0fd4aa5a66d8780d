"""A game's messages in a Discord channel. They go through the channel, as a game may outlast any token."""

import contextlib
import math
import time
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace

import aiohttp
import discord

from bot.discord_app.client import CountdownClient
from bot.discord_app.widgets import files_of, view_of
from bot.errors import Fault
from bot.game.state import Obstacle
from bot.render.cards import Card, Note
from bot.render.markdown import Message, in_at_most, messages
from bot.services.stage import CannotPost, ChannelGone, MessageGone

UNKNOWN_MESSAGE, MISSING_PERMISSIONS = 10008, 50013
CHANNEL_GONE = {10003, 10004}  # no such channel, no such server
OBSTACLES = {
    50001: Obstacle.HIDDEN,
    MISSING_PERMISSIONS: Obstacle.MUTED,
    50083: Obstacle.LOCKED,  # archived
    160005: Obstacle.LOCKED,
}
OUTRIGHT = (400, 403, 413)  # statuses that the same request would get for ever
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

    async def post(self, channel: int, card: Card, nonce: str) -> list[int]:
        with _translating_errors():
            return [await self._send(channel, part, f"{nonce}-{n}") for n, part in enumerate(messages(card))]

    async def edit(self, channel: int, message: int, card: Card) -> None:
        last = messages(card)[-1]
        with _translating_errors(), self._request_to(channel) as target:
            await target.get_partial_message(message).edit(content=last.text, view=view_of(last))

    async def replace(self, channel: int, posted: Sequence[int], card: Card) -> None:
        parts = in_at_most(len(posted), card)
        spare = messages(Card(Note("Corrected below."))) * (len(posted) - len(parts))
        with _translating_errors():
            for message, part in zip(posted, spare + parts, strict=True):
                await self._rewrite(channel, message, part)

    async def _send(self, channel: int, part: Message, nonce: str) -> int:
        """What Discord refuses outright would be refused for ever, so less is tried: no files, and then no text."""
        try:
            with self._request_to(channel) as target:
                return (await target.send(part.text, view=view_of(part), files=files_of(part), nonce=nonce)).id
        except discord.HTTPException as error:
            if _may_go_without_files(part, error):
                return await self._send(channel, replace(part, files=()), nonce)
            if error.status not in OUTRIGHT or error.code in OBSTACLES:
                raise
            if part.text == REFUSED:
                raise CannotPost(Obstacle.FILTERED) from error
            return await self._send(channel, Message(REFUSED, part.rows), nonce)

    async def _rewrite(self, channel: int, message: int, part: Message) -> None:
        try:
            with self._request_to(channel) as target:
                posted = target.get_partial_message(message)
                await posted.edit(content=part.text, view=view_of(part), attachments=files_of(part))
        except discord.HTTPException as error:
            if _may_go_without_files(part, error):
                await self._rewrite(channel, message, replace(part, files=()))
            elif error.status in OUTRIGHT:
                raise CannotPost(OBSTACLES.get(error.code, Obstacle.FILTERED)) from error
            else:
                raise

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


def _may_go_without_files(part: Message, error: discord.HTTPException) -> bool:
    could_be_the_files = error.code == MISSING_PERMISSIONS or error.code not in OBSTACLES
    return bool(part.files) and error.status in OUTRIGHT and could_be_the_files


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
