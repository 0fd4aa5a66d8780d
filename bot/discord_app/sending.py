"""Sending and editing a message, and sending less when Discord refuses it outright, as it would do for ever."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar

import discord

from bot.discord_app.causes import reason
from bot.discord_app.uploads import Uploads
from bot.discord_app.widgets import as_edit, as_new, uploads_on
from bot.game.state import Obstacle
from bot.render.kit.layout import Message

log = logging.getLogger(__name__)
M = TypeVar("M", bound=discord.Message | None)  # None if Discord did not say what it made of the request

MISSING_PERMISSIONS = 50013
FILTERS = (200000, 200001, 240000)  # AutoMod's, and that for harmful links
OBSTACLES = {
    50001: Obstacle.HIDDEN,
    MISSING_PERMISSIONS: Obstacle.MUTED,
    50083: Obstacle.LOCKED,  # archived
    160005: Obstacle.LOCKED,
    50007: Obstacle.NO_DMS,
    50278: Obstacle.NO_DMS,  # no server in common
}
BAD_REQUEST = 400
OUTRIGHT = (BAD_REQUEST, 403, 413)


class Sent(NamedTuple, Generic[M]):
    message: M
    form: Message  # the one that went


class Sender:
    """A `request` is the method of discord.py's that sends or edits, and is given its arguments by name."""

    def __init__(self) -> None:
        self._uploads = Uploads()
        self._has_warned = False

    async def send(self, message: Message, request: Callable[..., Awaitable[M]]) -> Sent[M]:
        return await self._in_some_form(message, lambda form: request(**as_new(form)), False)

    async def edit(
        self, posted: int, message: Message, request: Callable[..., Awaitable[M]], *, stays_laid_out: bool
    ) -> Sent[M]:
        return await self._in_some_form(message, lambda form: self._edit(posted, form, request), stays_laid_out)

    async def _in_some_form(
        self, message: Message, request: Callable[[Message], Awaitable[M]], stays_laid_out: bool
    ) -> Sent[M]:
        """A message that is up in components can never be plain, so it loses its files first, and then its frame."""
        try:
            made = await request(message)
        except discord.HTTPException as error:
            could_be_plainer = bool(message.colour and not message.files) if stays_laid_out else message.laid_out
            if could_be_plainer and _may_be_the_layout(error):
                plainer = replace(message, colour=None, laid_out=stays_laid_out)
                sent = await self._in_some_form(plainer, request, stays_laid_out)
                self._warn(error)
                return sent
            if message.files and _may_be_the_files(error):
                return await self._in_some_form(message.without_files(), request, stays_laid_out)
            raise
        if isinstance(made, discord.Message):
            self._uploads.note(made, message.files)
        return Sent(made, message)

    async def _edit(self, posted: int, message: Message, request: Callable[..., Awaitable[M]]) -> M:
        """A file that is there already is kept. If Discord refuses that, or loses it, it is uploaded again."""
        kept = self._uploads.to_keep(posted, message.files)
        if not kept:
            self._uploads.forget(posted)
            return await request(**as_edit(message))
        try:
            made = await request(**as_edit(message, kept))
            if made is None:
                return made
            if set(kept) <= set(uploads_on(made)):
                self._uploads.were_kept()
                return made
        except discord.HTTPException as error:
            if not _may_be_the_layout(error):
                raise
        made = await request(**as_edit(message))
        self._uploads.were_not_kept()
        return made

    def _warn(self, error: discord.HTTPException) -> None:
        if not self._has_warned:
            self._has_warned = True
            log.warning("Discord refused a card's layout, so it went plain. This is logged once: %s", reason(error))


def _may_be_the_layout(error: discord.HTTPException) -> bool:
    return error.status == BAD_REQUEST and error.code not in (*OBSTACLES, *FILTERS)


def _may_be_the_files(error: discord.HTTPException) -> bool:
    return error.status in OUTRIGHT and (error.code == MISSING_PERMISSIONS or error.code not in OBSTACLES)
