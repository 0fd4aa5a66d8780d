"""One interaction: who asked, where, and the one way to reply to it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

import aiohttp
import discord

from bot.discord_app.refusals import refusal
from bot.discord_app.widgets import files_of, modal_of, view_of
from bot.errors import Fault
from bot.game.events import Who
from bot.game.starting import Place
from bot.render.cards import Card, File, Form
from bot.render.plain import plain
from bot.services.services import Services

log = logging.getLogger(__name__)

PROMPT_SECONDS = 1
ALREADY_ACKNOWLEDGED = 40060
MOST_MESSAGES = 4


def who_is(user: discord.abc.User, permissions: discord.Permissions | None = None) -> Who:
    held = permissions or discord.Permissions.none()
    return Who(user.id, user.display_name, held.manage_messages or held.manage_guild or held.administrator)


class Ask:
    """`private` is whether only the asker sees the reply; `update`, whether it replaces the pressed message."""

    def __init__(self, interaction: discord.Interaction, services: Services, *, private: bool, update: bool) -> None:
        self.interaction, self.services, self.private, self.update = interaction, services, private, update
        self.who = who_is(interaction.user, interaction.permissions)
        pictures = not interaction.guild_id or interaction.app_permissions.attach_files
        self.place = Place(interaction.guild_id or 0, interaction.channel_id or 0, pictures)
        self.user, self.channel, self.home = self.who.id, self.place.channel, self.place.home
        self.stamp = interaction.created_at.timestamp()
        self._deferral: asyncio.Task[None] | None = None
        self._deferred_in_private = private
        self._replied = False
        self._timer = asyncio.get_running_loop().call_later(PROMPT_SECONDS, self._defer)

    async def show(self, card: Card) -> None:
        """In one call if it is in time, else by editing the "thinking" message."""
        self._timer.cancel()
        first, *rest = self._parts(card)
        if self._deferral:
            await self._deferral
        if self._replied:
            rest.insert(0, first)
        elif self._deferral is None:
            await self._respond(first)
        elif self.update or self.private <= self._deferred_in_private:
            await self.interaction.edit_original_response(**_as_edit(first))
        else:  # "thinking" is public, and would make its first follow-up public too
            await self.interaction.delete_original_response()
            rest.insert(0, first)
        self._replied = True
        for part in rest:
            await self.interaction.followup.send(**_as_message(part), ephemeral=self.private)

    async def open(self, form: Form) -> None:
        self._timer.cancel()
        if self._deferral:
            raise Fault("I was too slow to open the form; press the button again, or use /answer")
        await _once(self.interaction.response.send_modal(modal_of(form)))
        self._replied = True

    async def acknowledge(self) -> None:
        """Say nothing, for a press whose effect shows in the channel."""
        self._timer.cancel()
        if self._deferral:
            await self.show(Card("Done."))
        else:
            await _once(self.interaction.response.defer())
        self._replied = True

    async def refuse(self, card: Card) -> None:
        self._timer.cancel()
        if self.update and self._deferral:
            self._replied = True  # leave the pressed message as it is
        self.private, self.update = True, False
        await self.show(card)

    def _defer(self) -> None:
        self._deferred_in_private = self.private
        response = self.interaction.response
        deferring = response.defer() if self.update else response.defer(ephemeral=self.private, thinking=True)
        self._deferral = asyncio.create_task(_once(deferring))

    async def _respond(self, card: Card) -> None:
        response = self.interaction.response
        if self.update:
            await _once(response.edit_message(**_as_edit(card)))
        else:
            await _once(response.send_message(**_as_message(card), ephemeral=self.private))

    def _parts(self, card: Card) -> list[Card]:
        if not self.place.pictures:
            card = replace(card, files=tuple(file for file in card.files if not file.name.endswith(".png")))
        parts = card.messages()
        if len(parts) <= MOST_MESSAGES:
            return parts
        whole = File("in-full.txt", plain(card.text).encode())
        return [parts[0], Card("That is long, so all of it is in this file.", card.buttons, files=(whole, *card.files))]


async def handle(ask: Ask, work: Callable[[], Awaitable[Card | None]], example: str | None = None) -> None:
    """Do the work and show its card. Whatever goes wrong, the asker is told, in private."""
    try:
        try:
            if card := await work():
                await ask.show(card)
        except (discord.HTTPException, aiohttp.ClientError):
            raise
        except Exception as error:
            await ask.refuse(refusal(error, example))
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        log.error("A reply did not reach Discord: %s", getattr(error, "text", None) or type(error).__name__)


async def _once(first_response: Awaitable[object]) -> None:
    """When Discord does the work and then reports a fault, discord.py's retry finds it already done."""
    try:
        await first_response
    except discord.HTTPException as error:
        if error.code != ALREADY_ACKNOWLEDGED:
            raise


def _as_message(card: Card) -> dict[str, Any]:
    extras = {"view": view_of(card) if card.buttons else None, "files": files_of(card)}
    return {"content": card.text} | {name: value for name, value in extras.items() if value}


def _as_edit(card: Card) -> dict[str, Any]:
    return {"content": card.text, "view": view_of(card), "attachments": files_of(card)}
