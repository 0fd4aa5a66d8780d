"""The doctor's trial of a channel: each kind of message is posted, edited and deleted as the bot would do it.

None of the bot's plainer forms is tried, as they would hide what Discord refuses.
"""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial

import aiohttp
import discord

from bot.checks import Check
from bot.discord_app.causes import REQUEST_FAILURES, reason
from bot.discord_app.client import PERMISSIONS, CountdownClient
from bot.discord_app.sending import FILTERS, OBSTACLES
from bot.discord_app.widgets import Upload, as_edit, as_new, uploads_on
from bot.game.state import Obstacle
from bot.render import samples
from bot.render.kit.cards import Card
from bot.render.kit.layout import Message, messages
from solvers.phrases import ENGLISH

REPORT_IT = "send this report to the bot's developers"
PATIENCE_SECONDS = 60
PASSING = (discord.DiscordServerError, aiohttp.ClientError, OSError)
_CURES: dict[Obstacle | None, str] = {
    Obstacle.MUTED: "give the bot the permissions that it lacks there",
    Obstacle.LOCKED: "unlock the thread, or choose another channel",
    Obstacle.FILTERED: "exempt the bot's role from the server's AutoMod rules",
    Obstacle.NO_DMS: "that person must allow direct messages, and not block the bot",
}
_NAMES = {"read_messages": "View Channel", "send_messages_in_threads": "Send Messages in Threads"}


async def check_the_channel(client: CountdownClient, channel_id: int) -> list[Check]:
    try:
        channel = await asyncio.wait_for(client.fetch_channel(channel_id), PATIENCE_SECONDS)
    except discord.NotFound:
        cure = "turn on Developer Mode in Discord's settings, right-click the channel and choose Copy Channel ID"
        return [Check("channel", "there is no channel with that id", cure)]
    except discord.Forbidden:
        cure = f"give it View Channel there, or mention it in a private thread, or invite it: {client.invite()}"
        return [Check("channel", "the bot cannot see it", cure)]
    if not isinstance(channel, discord.abc.Messageable):
        return [Check("channel", "it takes no messages of its own", "choose a text channel, or a post in a forum")]
    permissions = await asyncio.wait_for(_permissions(client, channel), PATIENCE_SECONDS)
    return [Check("channel", "the bot can see it"), permissions, *await _Trial(channel).run()]


async def _permissions(client: CountdownClient, channel: discord.abc.Messageable) -> Check:
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        return Check("permissions", "a direct message needs none")
    assert client.user
    guild = await client.fetch_guild(channel.guild.id)  # with its roles
    ruling = await guild.fetch_channel(channel.parent_id if isinstance(channel, discord.Thread) else channel.id)
    held = ruling.permissions_for(await guild.fetch_member(client.user.id))
    lacking = [name for name, is_needed in PERMISSIONS if is_needed and not getattr(held, name)]
    if names := ", ".join(_NAMES.get(name, name.replace("_", " ").title()) for name in lacking):
        return Check("permissions", f"the bot lacks {names}", "allow that in the channel's settings, under Permissions")
    return Check("permissions", "the bot has all that it asks for")


class _Trial:
    def __init__(self, channel: discord.abc.Messageable) -> None:
        self._channel = channel
        self._takes_layouts = True
        self._posted: dict[int, discord.Message] = {}

    async def run(self) -> list[Check]:
        try:
            checks = [await _trying("messages", self._plain, REPORT_IT)]
            if checks[0].ok:
                checks.append(await _trying("layouts", self._layouts, f"the bot goes on in plain text; {REPORT_IT}"))
                self._takes_layouts = checks[-1].ok  # or the rest would fail for that alone
                checks.append(await _trying("pictures", self._pictures, f"the bot goes on without them; {REPORT_IT}"))
                if checks[-1].ok:
                    checks.append(await _trying("uploads", self._kept_upload, f"boards may blink; {REPORT_IT}"))
                checks.append(await _trying("nonces", self._nonce, f"a crash may repeat a post; {REPORT_IT}"))
        finally:
            tidying = await _trying("tidying", self._delete, "delete the doctor's messages by hand")
        return [*checks, tidying]

    async def _plain(self) -> str:
        await self._edit(await self._post(samples.PLAIN), samples.PLAIN)
        return "a plain message was posted and edited"

    async def _layouts(self) -> str:
        await self._edit(await self._post(samples.LAID_OUT), samples.LAID_OUT)
        return "a card with every kind of button was posted and edited"

    async def _pictures(self) -> str:
        card = samples.with_files()
        self._with_files = await self._post(card)
        if {upload.name for upload in uploads_on(self._with_files)} != {file.name for file in _form(card).files}:
            raise _NotSo("Discord took a card's picture and file, but does not show them")
        return "a card with a picture and a file was posted"

    async def _kept_upload(self) -> str:
        kept = uploads_on(self._with_files)
        if uploads_on(await self._edit(self._with_files, samples.with_files(), kept)) != kept:
            raise _NotSo("a picture was lost in an edit")
        return "a picture was kept through an edit"

    async def _nonce(self) -> str:
        nonce = secrets.token_hex(8)
        if await self._post(samples.PLAIN, nonce) != await self._post(samples.PLAIN, nonce):
            raise _NotSo("a message that was sent twice was shown twice")
        return "a message that was sent twice was shown once"

    async def _delete(self) -> str:
        """One that cannot be deleted does not spare the rest."""
        left = 0
        for message in self._posted.values():
            try:
                await message.delete()
            except REQUEST_FAILURES as error:
                left += not isinstance(error, discord.NotFound)
        if left:
            raise _NotSo(f"{left:,} {'message' if left == 1 else 'messages'} could not be deleted")
        return "nothing is left in the channel"

    async def _post(self, card: Card, nonce: str = "") -> discord.Message:
        """A post that seems to fail may have landed, and a second try with its nonce finds it."""
        form = replace(_form(card), laid_out=self._takes_layouts and _form(card).laid_out)
        send = partial(self._channel.send, nonce=nonce or secrets.token_hex(8), silent=True)
        try:
            posted: discord.Message = await send(**as_new(form))
        except PASSING:
            posted = await send(**as_new(form))
        return self._posted.setdefault(posted.id, posted)

    async def _edit(self, posted: discord.Message, card: Card, kept: Sequence[Upload] = ()) -> discord.Message:
        edited = replace(_form(Card(card, "Edited.")), laid_out=posted.flags.components_v2)
        return await posted.edit(**as_edit(edited, kept))


class _NotSo(Exception):
    """Discord took the request, and did something else."""


async def _trying(name: str, trial: Callable[[], Awaitable[str]], cure: str) -> Check:
    """Ctrl-C waits for it, or a message could land that nothing knows to delete."""
    step = asyncio.ensure_future(asyncio.wait_for(trial(), PATIENCE_SECONDS))
    try:
        return Check(name, await asyncio.shield(step))
    except asyncio.CancelledError:
        await asyncio.gather(step, return_exceptions=True)
        raise
    except _NotSo as what_happened:
        return Check(name, str(what_happened), cure)
    except PASSING as error:
        return Check(name, f"Discord did not answer ({type(error).__name__})", "try again in a few minutes")
    except discord.HTTPException as error:
        obstacle = Obstacle.FILTERED if error.code in FILTERS else OBSTACLES.get(error.code)
        return Check(name, f"Discord refused: {reason(error)}", _CURES.get(obstacle, cure))


def _form(card: Card) -> Message:
    return messages(card, ENGLISH)[0]
