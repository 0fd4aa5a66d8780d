"""Act as a person would in the Discord client."""

import asyncio
import secrets
from collections.abc import Iterator
from typing import Any

from tests.fake_discord import messages, payloads
from tests.fake_discord.commands import command_data, read_pasted, resolve_user
from tests.fake_discord.forms import filled_in, option_called
from tests.fake_discord.protocol import (
    ACK_SECONDS,
    AUTOCOMPLETE,
    BUTTON,
    COMMAND,
    COMPONENT,
    GUILDS,
    MESSAGE_CONTENT,
    MODAL_SUBMIT,
    SEND,
    SEND_IN_THREADS,
    STRING_SELECT,
    USER_SELECT,
    Json,
    walk,
)
from tests.fake_discord.records import Impossible, Interaction, Message, Place
from tests.fake_discord.world import World


class People(World):
    """Each interaction returns once it is acknowledged, or once the 3 s have gone.

    `stamped_ago` backdates its snowflake, as if it had taken that long to reach the bot. The 3 s still
    run from when the bot is sent it.
    """

    async def slash(
        self,
        name: str,
        /,
        *,
        by: Json | None = None,
        at: Place | None = None,
        stamped_ago: float = 0,
        **options: Any,
    ) -> Interaction:
        """`name` may be "game start". Pass a file as (name, bytes), and the rest as add_*() returned it."""
        by, at = by or self.user, at or self.channel
        data = command_data(self, name, options, by, at, None)
        return await self._interact(COMMAND, f"/{name}", data, by, at, stamped_ago=stamped_ago)

    async def paste(self, text: str, *, by: Json | None = None, at: Place | None = None) -> Interaction:
        """Paste a whole command, such as "/letters rack:stpbuaers", and send it."""
        name, options = read_pasted(self, text, by or self.user, at or self.channel)
        return await self.slash(name, by=by, at=at, **options)

    async def autocomplete(
        self, name: str, focused: str, /, *, by: Json | None = None, at: Place | None = None, **options: Any
    ) -> Interaction:
        by, at = by or self.user, at or self.channel
        data = command_data(self, name, {focused: "", **options}, by, at, focused)
        return await self._interact(AUTOCOMPLETE, f"/{name}", data, by, at)

    async def click(
        self,
        message: Message,
        custom_id: str | None = None,
        *,
        label: str | None = None,
        by: Json | None = None,
        stale: bool = False,
        stamped_ago: float = 0,
    ) -> Interaction:
        """Press a button. `stale=True`: on a client that has missed edits."""
        by = await self._looking_at(message, by)
        versions = [v for _, v in reversed(message.history)] if stale else [message.data]

        def offered() -> Iterator[Json]:
            """A link sends the bot nothing."""
            buttons = (c for v in versions for c in walk(v["components"]) if c["type"] == BUTTON)
            return (c for c in buttons if "custom_id" in c and not c.get("disabled"))

        c = next((c for c in offered() if c["custom_id"] == custom_id or (label and c.get("label") == label)), None)
        if c is None:
            raise Impossible(f"no enabled {custom_id or label!r} among {[c['custom_id'] for c in offered()]}")
        last = message.presses.get(by["id"])
        if self.drops_quick_taps and last and not last.callback and self.clock() - last.sent_at < ACK_SECONDS:
            return self._dropped(c["custom_id"], by, message)
        data = {"id": c["id"], "custom_id": c["custom_id"], "component_type": c["type"]}
        return await self._interact(
            COMPONENT, c["custom_id"], data, by, message.place, message, stamped_ago=stamped_ago
        )

    async def choose(self, message: Message, member: Json, *, by: Json | None = None) -> Interaction:
        """Pick somebody in a message's user select. The client sends nothing if it still shows them as picked."""
        by = await self._looking_at(message, by)
        c = next((c for c in walk(message.data["components"]) if c["type"] == USER_SELECT), None)
        if c is None:
            raise Impossible("that message has no user select")
        if message.chosen.get(by["id"]) == member["id"]:
            return self._dropped(c["custom_id"], by, message)
        message.chosen[by["id"]] = member["id"]
        data = {"id": c["id"], "custom_id": c["custom_id"], "component_type": c["type"], "values": [member["id"]]}
        resolve_user(self, member, message.place, data)
        return await self._interact(COMPONENT, c["custom_id"], data, by, message.place, message)

    async def select(self, message: Message, option: str, *, among: str = "", by: Json | None = None) -> Interaction:
        """Pick from a message's string select, by a value or by words of a label. `among` is in its placeholder."""
        by = await self._looking_at(message, by)
        lists = (c for c in walk(message.data["components"]) if c["type"] == STRING_SELECT)
        options = [{**each, "in": c} for c in lists if among in c.get("placeholder", "") for each in c["options"]]
        chosen = option_called({"options": options}, option)
        c = chosen["in"]
        if message.chosen.get(by["id"]) == chosen["value"]:
            return self._dropped(c["custom_id"], by, message)
        message.chosen[by["id"]] = chosen["value"]
        data = {"id": c["id"], "custom_id": c["custom_id"], "component_type": c["type"], "values": [chosen["value"]]}
        return await self._interact(COMPONENT, chosen["value"], data, by, message.place, message)

    def _dropped(self, name: str, by: Json, message: Message) -> Interaction:
        return Interaction(self, "", "", COMPONENT, name, by, message.place, message, self.clock(), dropped=True)

    async def _looking_at(self, message: Message, by: Json | None) -> Json:
        by = by or self.user
        await asyncio.sleep(self.think)
        if message.deleted or (message.ephemeral and message.viewer != by["id"]):
            raise Impossible("that user cannot see that message")
        return by

    async def submit(self, shown: Interaction, values: Json, *, stamped_ago: float = 0) -> Interaction:
        """Fill in the modal that `shown` opened. Keys are custom_ids or labels.

        A list takes an option's value or words of its label. Users, roles and files are given as for `slash`.
        """
        if not shown.callback or shown.callback["type"] != 9:
            raise Impossible(f"{shown.name} did not open a modal")
        await asyncio.sleep(self.think)
        data = filled_in(self, shown.callback["data"], values, shown.place)
        return await self._interact(
            MODAL_SUBMIT, data["custom_id"], data, shown.user, shown.place, shown.source, shown, stamped_ago
        )

    async def _interact(
        self,
        kind: int,
        name: str,
        data: Json,
        by: Json,
        at: Place,
        source: Message | None = None,
        opened_by: Interaction | None = None,
        stamped_ago: float = 0,
    ) -> Interaction:
        _must_exist(at)
        number, token = self.new_id(stamped_ago), secrets.token_urlsafe(48)
        i = Interaction(self, number, token, kind, name, by, at, source, self.clock(), opened_by)
        i.has_upload = "attachments" in data.get("resolved", {})
        self.interactions[token] = i
        if kind == COMPONENT:
            source.presses[by["id"]] = i
        self.gateway.dispatch("INTERACTION_CREATE", payloads.interaction(self, i, data), at.guild_id)
        await self.until(
            lambda: i.callback or self.clock() - i.sent_at > ACK_SECONDS,
            ACK_SECONDS + 2,
            f"an answer to {name}",
            wake=i.changed,
        )
        return i

    async def say(self, content: str, *, by: Json | None = None, at: Place | None = None) -> Message:
        """Type in a channel. Without the message content intent the bot gets an empty string."""
        by, at = by or self.user, at or self.channel
        _must_exist(at)
        m, mentioned = payloads.blank_message(self, at, 0), f"<@{self.me['id']}>" in content
        m.data.update(author=by, content=content, mentions=[self.me] if mentioned else [])
        self.messages[m.data["id"]] = m
        readable = mentioned or not at.guild_id or self.gateway.has_intent(MESSAGE_CONTENT)
        member = {"member": payloads.member(self, by)} if at.guild_id else {}
        messages.announce(self, "MESSAGE_CREATE", m, content=content if readable else "", **member)
        return m

    async def delete(self, message: Message) -> None:
        """Remove a message, as a moderator would."""
        messages.delete(self, message)

    async def delete_channel(self, place: Place) -> None:
        """Delete a channel or thread with all that is in it. The bot then gets 10003 there."""
        for thread in self.threads_of(place):
            await self.delete_channel(thread)
        place.deleted = True
        for message in self.messages.values():
            message.deleted |= message.place is place
        if place.guild_id and place.installed:
            event = "THREAD_DELETE" if place.parent else "CHANNEL_DELETE"
            self.gateway.dispatch(event, payloads.channel(self, place), place.guild_id, GUILDS)

    async def mute(self, place: Place, muted: bool = True) -> None:
        """Deny @everyone Send Messages, which denies the bot too."""
        sending = SEND | SEND_IN_THREADS
        place.bot_permissions = place.bot_permissions & ~sending if muted else place.bot_permissions | sending

    async def lock_thread(self, thread: Place, locked: bool = True) -> None:
        thread.locked = locked
        self.gateway.dispatch("THREAD_UPDATE", payloads.channel(self, thread), thread.guild_id, GUILDS)

    async def add_bot_to_thread(self, thread: Place) -> None:
        """As mentioning it in a private thread does."""
        thread.has_bot = True
        self.gateway.dispatch("THREAD_CREATE", payloads.channel(self, thread), thread.guild_id, GUILDS)

    async def remove_bot(self, guild_id: str) -> None:
        """Kick the bot from a server. It then gets 50001 in every channel there."""
        self._install(guild_id, installed=False)
        self.gateway.dispatch("GUILD_DELETE", {"id": guild_id}, guild_id, GUILDS)

    async def add_bot(self, guild_id: str) -> None:
        self._install(guild_id, installed=True)
        joined = payloads.guild(self, guild_id)
        del joined["unavailable"]  # its absence tells a join from the end of an outage
        self.gateway.dispatch("GUILD_CREATE", joined, guild_id, GUILDS)

    def _install(self, guild_id: str, *, installed: bool) -> None:
        for place in self.places.values():
            if place.guild_id == guild_id:
                place.installed = installed


def _must_exist(place: Place) -> None:
    if place.deleted:
        raise Impossible("that channel has been deleted")
