"""One interaction: who asked, where, and the one way to reply to it."""

import asyncio
import contextlib
import functools
import logging
import math
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import replace
from typing import Any, Protocol, TypeVar

import aiohttp
import discord
from discord.http import Route
from discord.webhook.async_ import async_context, interaction_message_response_params

from bot.discord_app.causes import REQUEST_FAILURES
from bot.discord_app.discord_time import DiscordTime
from bot.discord_app.forms import modal_of
from bot.discord_app.refusals import refusal
from bot.discord_app.sending import Sender, Sent
from bot.discord_app.widgets import as_it_is, custom_ids
from bot.errors import Fault
from bot.game.events import Who
from bot.game.play.starting import Place
from bot.render.actions import Action, read_action
from bot.render.kit.cards import Card, Form, Picture
from bot.render.kit.layout import Message, in_at_most
from bot.services.console.desks import Desk
from bot.services.services import Services
from bot.services.stage import Shown
from solvers.languages import Language
from solvers.phrases import Catalogue, Phrase, phrase

log = logging.getLogger(__name__)
T = TypeVar("T")

PROMPT_SECONDS = 1
ALREADY_ACKNOWLEDGED = 40060
CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"
MOST_MESSAGES = 4
TOKEN_SECONDS = 14 * 60  # of the 15 minutes that an interaction can be replied to
_ONLY_OFFICIALS = phrase("only an official can use /manage")


def who_is(user: discord.abc.User, permissions: discord.Permissions | None = None) -> Who:
    held = permissions or discord.Permissions.none()
    return Who(user.id, user.display_name, held.manage_messages or held.manage_guild or held.administrator)


def may_write(who: discord.Member | discord.Role, channel: discord.abc.GuildChannel) -> bool:
    held = channel.permissions_for(who)
    return held.view_channel and held.send_messages


class Switchboard(Protocol):
    """The client, as a reply sees it."""

    services: Services
    time: DiscordTime
    sender: Sender


class Ask:
    """`private` is whether only the asker sees the reply; `update`, whether it replaces the pressed message."""

    def __init__(self, interaction: discord.Interaction, client: Switchboard, *, private: bool, update: bool) -> None:
        self.interaction, self.services, self._private, self.update = interaction, client.services, private, update
        self.is_barred = False  # games are not allowed in this channel, so every reply is private
        self.who = who_is(interaction.user, interaction.permissions)
        pictures = not interaction.guild_id or interaction.app_permissions.attach_files
        self.place = Place(interaction.guild_id or 0, interaction.channel_id or 0, pictures)
        self.user, self.channel, self.home = self.who.id, self.place.channel, self.place.home
        self.stamp = interaction.created_at.timestamp()
        self._lasts_until = self.stamp + TOKEN_SECONDS
        self._clock, self._sender, self._languages = client.time, client.sender, client.services.context.languages
        if not self.place.guild:
            self._languages.note_direct_message(self.home, interaction.locale.value)
        self._clock.saw(self.stamp)
        self.has_replied = False  # with a message or a nod, after which there can be follow-ups; a form is neither
        self._last: Sent[Any] | None = None
        self._deferral: asyncio.Task[object] | None = None
        self._deferred_in_private = private
        self._timer = asyncio.get_running_loop().call_later(PROMPT_SECONDS, self._defer)

    @property
    def private(self) -> bool:
        return self._private or self.is_barred

    @private.setter
    def private(self, private: bool) -> None:
        self._private = private

    @property
    def language(self) -> Language:
        """That is played here, unless they ask for another."""
        return self._languages.played_in(self.home)

    @property
    def own_catalogue(self) -> Catalogue:
        """For what only the asker sees, whatever the reply is."""
        return self._languages.for_a_reader(self.home, self.interaction.locale.value)

    @property
    def catalogue(self) -> Catalogue:
        """The reply's: the asker's own if only they will see it, and otherwise the channel's."""
        pressed = self.interaction.message
        is_theirs_alone = pressed.flags.ephemeral if self.update and pressed else self.private
        return self.own_catalogue if is_theirs_alone else self._languages.for_the_channel(self.home)

    @property
    def parent(self) -> int | None:
        """The channel that a thread is in."""
        channel = self.interaction.channel
        return channel.parent_id if isinstance(channel, discord.Thread) else None

    @property
    def member(self) -> Who:
        """The asker with their roles, which may make them an official or let them start games."""
        user = self.interaction.user
        roles = user.roles if isinstance(user, discord.Member) else []
        return replace(self.who, roles=frozenset(role.id for role in roles if role))

    @property
    def pressed_message(self) -> int:
        assert self.interaction.message
        return self.interaction.message.id

    @property
    def pressed_actions(self) -> list[Action]:
        assert self.interaction.message
        return list(filter(None, map(read_action, custom_ids(self.interaction.message.components))))

    def can_see(self, channel: int) -> bool:
        """A thread is known only from inside it, as nothing tells us who is in a private one."""
        guild, user = self.interaction.guild, self.interaction.user
        other = guild.get_channel(channel) if guild else None
        may_view = other is not None and isinstance(user, discord.Member) and other.permissions_for(user).view_channel
        return channel == self.channel or may_view

    async def desk(self, refusal: Phrase = _ONLY_OFFICIALS) -> Desk:
        """Raises, unless the asker is an official."""
        return await self.services.desks.of(self.member, self.place, self.parent, refusal)

    def channel_name(self, channel: int) -> str:
        """For a list, where a channel cannot be mentioned. It is blank if we do not know it."""
        guild = self.interaction.guild
        found = guild.get_channel_or_thread(channel) if guild else None
        return f"#{found.name}" if found else ""

    async def show(self, card: Card) -> Shown | None:
        """In one call if it is in time, else by editing the "thinking" message."""
        card = await self._painted(card)
        self._timer.cancel()
        first, *rest = self._parts(card)
        if self._deferral:
            await self._deferral
        is_new = False
        if self.has_replied:
            rest.insert(0, first)
        elif self.update:
            self._last = await self._update(first)
        elif self._deferral is None:
            self._last, is_new = await self._sender.send(first, self._respond), True
        elif self.private <= self._deferred_in_private and not first.pings:
            editing = self._sender.edit(0, first, self.interaction.edit_original_response, stays_laid_out=False)
            self._last, is_new = await editing, True
        else:  # "thinking" is public, and would make its first follow-up public too; and an edit pings nobody
            await self.interaction.delete_original_response()
            rest.insert(0, first)
        self.has_replied = True
        for part in rest:
            self._last = await self._follow_up(part, private=self.private)
        if rest or not (is_new and self._last and self._last.message):
            return None
        ids = (self._last.message.id,)
        return Shown(ids, ids if self._last.form.laid_out else ())

    async def revise(self, card: Card) -> None:
        first, *rest = self._parts(await self._painted(card))
        if await self._while_it_lasts(lambda: self._edit_last(first)):
            for part in rest:
                await self._while_it_lasts(functools.partial(self._follow_up, part, private=True))

    async def whisper(self, card: Card) -> bool:
        (message,) = in_at_most(1, card, self.own_catalogue)
        return await self._while_it_lasts(lambda: self._follow_up(message, private=True))

    async def open(self, form: Form) -> None:
        self._timer.cancel()
        if self._deferral:
            raise Fault(phrase("I was too slow to open the form; press the button again, or use /answer"))
        await _once(self.interaction.response.send_modal(modal_of(form, self.own_catalogue)))

    async def acknowledge(self) -> None:
        """Say nothing, for a press whose effect shows in the channel."""
        self._timer.cancel()
        if self._deferral:
            await self.show(Card(phrase("Done.")))
        else:
            await _once(self.interaction.response.defer())
        self.has_replied = True

    @contextlib.asynccontextmanager
    async def emptying_the_chooser(self) -> AsyncIterator[None]:
        """Until its message is edited, choosing the same again sends nothing. So the replies are follow-ups."""
        assert self.interaction.message
        pressed = as_it_is(self.interaction.message)
        self._timer.cancel()
        self.update = True
        self._defer()
        self._reply_apart()
        yield
        await self._while_it_lasts(lambda: self.interaction.edit_original_response(**pressed))

    def keep_private(self) -> None:
        """A public message that was pressed is left as it is."""
        pressed = self.interaction.message
        if pressed and not pressed.flags.ephemeral:
            self._reply_apart()
        self.private = True

    async def refuse(self, card: Card) -> None:
        self._timer.cancel()
        self._reply_apart()
        self.private = True
        await self.show(card)

    def _reply_apart(self) -> None:
        """In a new message, and not in the place of the pressed one."""
        if self.update and self._deferral:
            self.has_replied = True
        self.update = False

    def _defer(self) -> None:
        self._deferred_in_private = self.private
        response = self.interaction.response
        deferring = response.defer() if self.update else response.defer(ephemeral=self.private, thinking=True)
        self._deferral = asyncio.create_task(_once(deferring))

    async def _update(self, message: Message) -> Sent[discord.Message | None]:
        """A public message keeps its form, as its game may edit it too."""
        pressed = self.interaction.message
        assert pressed
        flags = pressed.flags
        message = replace(message, laid_out=flags.components_v2 or (flags.ephemeral and message.laid_out))
        return await self._sender.edit(pressed.id, message, self._edit_pressed, stays_laid_out=flags.components_v2)

    async def _respond(self, **fields: Any) -> discord.Message | None:
        asked_at = time.monotonic()
        sent = _message_in(await _once(self.interaction.response.send_message(**fields, ephemeral=self.private)))
        if sent:
            self._clock.saw(sent.created_at.timestamp(), asked_at)
        return sent

    async def _edit_pressed(self, **fields: Any) -> discord.Message | None:
        if self._deferral or self.interaction.response.is_done():
            return await self.interaction.edit_original_response(**fields)
        if fields["attachments"]:
            return _message_in(await _once(self.interaction.response.edit_message(**fields)))
        await _once(_update_without_an_echo(self.interaction, fields))
        return None

    async def _edit_last(self, message: Message) -> None:
        assert self._last
        shown, laid_out = self._last.message, self._last.form.laid_out
        edit = shown.edit if isinstance(shown, discord.WebhookMessage) else self.interaction.edit_original_response
        message = replace(message, laid_out=laid_out)
        await self._sender.edit(shown.id if shown else 0, message, edit, stays_laid_out=laid_out)

    async def _follow_up(self, message: Message, *, private: bool) -> Sent[discord.Message]:
        """Discord's docs say that a follow-up in components can have no files."""

        async def request(**fields: Any) -> discord.Message:
            sent: discord.Message = await self.interaction.followup.send(**fields, ephemeral=private, wait=True)
            return sent

        return await self._sender.send(replace(message, laid_out=False) if message.files else message, request)

    async def _while_it_lasts(self, request: Callable[[], Awaitable[object]]) -> bool:
        """Whether it went. A token that has been refused is not used again, as that counts towards a ban."""
        if self._clock.now() > self._lasts_until:
            return False
        try:
            await request()
        except REQUEST_FAILURES as error:
            log.info("A later reply did not reach Discord: %s", getattr(error, "text", None) or type(error).__name__)
            if getattr(error, "status", None) in (401, 403, 404):
                self._lasts_until = -math.inf
            return False
        return True

    async def _painted(self, card: Card) -> Card:
        if not self.place.pictures:
            return card.without(Picture)
        return await self.services.context.painted(card, self.user, self.catalogue)

    def _parts(self, card: Card) -> list[Message]:
        parts = in_at_most(MOST_MESSAGES, card, self.catalogue)
        return parts if self.place.pictures else [part.without_files(lambda file: file.is_picture) for part in parts]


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
    except REQUEST_FAILURES as error:
        log.error("A reply did not reach Discord: %s", getattr(error, "text", None) or type(error).__name__)


async def _update_without_an_echo(interaction: discord.Interaction, fields: dict[str, Any]) -> None:
    """discord.py's own way has the whole message sent back, and reading that is an eighth of the work of a tap."""
    kind, mentions = discord.InteractionResponseType.message_update, interaction.client.allowed_mentions
    made = interaction_message_response_params(type=kind.value, previous_allowed_mentions=mentions, **fields)
    route = Route("POST", CALLBACK, webhook_id=interaction.id, webhook_token=interaction.token)
    await async_context.get().request(route, interaction._session, payload=made.payload)
    interaction.response._response_type = kind


def _message_in(response: discord.InteractionCallbackResponse[Any] | None) -> discord.Message | None:
    return response.resource if response and isinstance(response.resource, discord.Message) else None


async def _once(first_response: Awaitable[T]) -> T | None:
    """When Discord does the work and then reports a fault, discord.py's retry finds it already done."""
    try:
        return await first_response
    except discord.HTTPException as error:
        if error.code != ALREADY_ACKNOWLEDGED:
            raise
        return None
