"""Sending less when Discord refuses a message outright, as it would refuse the same one for ever."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

import discord

from bot.game.state import Obstacle
from bot.render.messages import Message

log = logging.getLogger(__name__)
T = TypeVar("T")

MISSING_PERMISSIONS = 50013
AUTOMOD = (200000, 200001)
OBSTACLES = {
    50001: Obstacle.HIDDEN,
    MISSING_PERMISSIONS: Obstacle.MUTED,
    50083: Obstacle.LOCKED,  # archived
    160005: Obstacle.LOCKED,
}
BAD_REQUEST = 400
OUTRIGHT = (BAD_REQUEST, 403, 413)


class Sender:
    def __init__(self) -> None:
        self._has_warned = False

    async def send(
        self, message: Message, request: Callable[[Message], Awaitable[T]], *, stays_laid_out: bool = False
    ) -> tuple[T, Message]:
        """What the request gave, and the form that went.

        A message that is up in components can never be plain, so it loses its files first, and then its frame.
        """
        try:
            return await request(message), message
        except discord.HTTPException as error:
            could_be_plainer = bool(message.colour and not message.files) if stays_laid_out else message.laid_out
            if could_be_plainer and _may_be_the_layout(error):
                plainer = replace(message, colour=None, laid_out=stays_laid_out)
                sent = await self.send(plainer, request, stays_laid_out=stays_laid_out)
                self._warn(error)
                return sent
            if message.files and _may_be_the_files(error):
                return await self.send(message.without_files(), request, stays_laid_out=stays_laid_out)
            raise

    def _warn(self, error: discord.HTTPException) -> None:
        if not self._has_warned:
            self._has_warned = True
            reason = " ".join(error.text.split())[:300]
            log.warning("Discord refused a card's layout, so its plain form went. This is logged once: %s", reason)


def _may_be_the_layout(error: discord.HTTPException) -> bool:
    return error.status == BAD_REQUEST and error.code not in (*OBSTACLES, *AUTOMOD)


def _may_be_the_files(error: discord.HTTPException) -> bool:
    return error.status in OUTRIGHT and (error.code == MISSING_PERMISSIONS or error.code not in OBSTACLES)
