"""The files that are on the bot's recent messages, so that an edit can keep one and need not send it again."""

import logging
from collections import OrderedDict
from collections.abc import Sequence

import discord

from bot.discord_app.widgets import Upload, uploads_on
from bot.render.kit.cards import File

log = logging.getLogger(__name__)

REMEMBERED_MESSAGES = 5000


class Uploads:
    """Discord does not document that a component can go on showing an upload, so the first edit finds out."""

    def __init__(self) -> None:
        self._by_message: OrderedDict[int, dict[int, Upload]] = OrderedDict()  # by the file's hash; the oldest first
        self._are_kept: bool | None = None

    def note(self, sent: discord.Message, files: Sequence[File]) -> None:
        self.forget(sent.id)
        if files:
            held = {upload.name: upload for upload in uploads_on(sent)}
            self._by_message[sent.id] = {hash(file): held[file.name] for file in files if file.name in held}
        if len(self._by_message) > REMEMBERED_MESSAGES:
            self._by_message.popitem(last=False)

    def forget(self, message: int) -> None:
        self._by_message.pop(message, None)

    def to_keep(self, message: int, files: Sequence[File]) -> list[Upload]:
        held = {} if self._are_kept is False else self._by_message.get(message, {})
        return [held[hash(file)] for file in files if hash(file) in held]

    def were_kept(self) -> None:
        self._are_kept = True

    def were_not_kept(self) -> None:
        """Once any has been, this means only that another edit got there first."""
        if self._are_kept is None:
            self._are_kept = False
            log.warning("Discord did not keep a picture through an edit, so each edit uploads it. This is logged once")
