"""A game's messages in a Discord channel. They go through the channel, as a game may outlast any token."""

import contextlib
import logging
import secrets
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import aiohttp
import discord

from bot.discord_app.causes import reason
from bot.discord_app.client import CountdownClient
from bot.discord_app.sending import FILTERS, OBSTACLES, OUTRIGHT
from bot.errors import Fault
from bot.game.state import Display, Obstacle
from bot.render.kit.cards import Card, Note
from bot.render.kit.layout import Message, in_at_most, messages
from bot.render.kit.markdown import markdown
from bot.render.kit.spans import Code
from bot.services.stage import CannotPost, ChannelGone, EditRefused, MessageGone, Shown, Urgency
from solvers.phrases import Catalogue, phrase

log = logging.getLogger(__name__)

UNKNOWN_MESSAGE = 10008
CHANNEL_GONE = {10003, 10004}  # no such channel, no such server
SECOND_NONCE = "again-"
BUSY_REPLIES = 10  # being worked on at once
BLOCKED = phrase("AutoMod blocked this message. {scores} has the standings.")
NOT_TAKEN = phrase("Discord would not take this message. {scores} has the standings.")


class ChannelStage:
    def __init__(self, client: CountdownClient) -> None:
        self._client, self._pacer = client, client.pacer

    def cue(self, urgency: Urgency) -> contextlib.AbstractAsyncContextManager[None]:
        return self._pacer.cue(urgency)

    def has_room(self) -> bool:
        in_hand = len(self._client.replies) - self._client.wire.replies_on_their_way
        return self._pacer.has_room(Urgency.CLOCK) and in_hand < BUSY_REPLIES and self.may_retry()

    def may_retry(self) -> bool:
        return not self._pacer.is_near_a_ban()

    async def post(self, channel: int, card: Card, nonce: str, catalogue: Catalogue) -> Shown:
        parts = messages(card, catalogue)
        with _translating_errors():
            sent = [await self._send(channel, part, f"{nonce}-{n}", catalogue) for n, part in enumerate(parts)]
        return Shown(tuple(each.id for each in sent), tuple(each.id for each in sent if each.flags.components_v2))

    async def edit(self, channel: int, display: Display, card: Card, catalogue: Catalogue) -> None:
        posted = (*display.earlier, display.message)
        parts = in_at_most(len(posted), card, catalogue)
        spare = messages(Card(Note(phrase("Corrected below."))), catalogue) * (len(posted) - len(parts))
        with _translating_errors():
            for message, part in zip(posted, spare + parts, strict=True):
                await self._rewrite(channel, message, replace(part, laid_out=message in display.laid_out))

    async def remove(self, channel: int, display: Display) -> None:
        with _translating_errors():
            await self._for_a_request(channel).get_partial_message(display.message).delete()

    async def _send(
        self, channel: int, part: Message, nonce: str, catalogue: Catalogue, *, is_a_stopgap: bool = False
    ) -> discord.Message:
        """If every form of it is refused, its buttons go without its words."""

        async def create(**fields: Any) -> discord.Message:
            sent: discord.Message = await self._for_a_request(channel).send(**fields, nonce=nonce)
            return sent

        try:
            return (await self._client.sender.send(part, create)).message
        except discord.HTTPException as error:
            if error.code == UNKNOWN_MESSAGE and not nonce.startswith(SECOND_NONCE):  # it went, and has been deleted
                return await self._send(
                    channel, part, SECOND_NONCE + secrets.token_hex(8), catalogue, is_a_stopgap=is_a_stopgap
                )
            if error.status not in OUTRIGHT or error.code in OBSTACLES:
                raise
            log.warning("Discord refused a message in channel %d: %s", channel, reason(error))
            if is_a_stopgap:
                raise CannotPost(Obstacle.FILTERED if error.code in FILTERS else Obstacle.UNKNOWN) from error
            why = BLOCKED if error.code in FILTERS else NOT_TAKEN
            stopgap = Message((markdown(Card(why.of(scores=Code("/game scores"))), catalogue), *part.rows))
            return await self._send(channel, stopgap, nonce, catalogue, is_a_stopgap=True)

    async def _rewrite(self, channel: int, message: int, part: Message) -> None:
        async def patch(**fields: Any) -> discord.Message:
            return await self._for_a_request(channel).get_partial_message(message).edit(**fields)

        try:
            await self._client.sender.edit(message, part, patch, stays_laid_out=part.laid_out)
        except discord.HTTPException as error:
            if error.status in OUTRIGHT and error.code not in OBSTACLES:
                raise EditRefused(f"Discord refused an edit ({error.code})") from error
            raise

    def _for_a_request(self, channel: int) -> discord.PartialMessageable:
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
        if error.code in OBSTACLES:
            raise CannotPost(OBSTACLES[error.code]) from error
        raise Fault(f"Discord answered {error.status} ({error.code})") from error
    except (aiohttp.ClientError, OSError) as error:
        raise Fault(f"Discord could not be reached ({type(error).__name__})") from error
