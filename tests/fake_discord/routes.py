"""What each REST route does."""

from typing import Any

from aiohttp import web

from tests.fake_discord import messages, payloads
from tests.fake_discord.protocol import (
    ACK_SECONDS,
    ATTACH,
    AUTOCOMPLETE,
    COMMAND,
    COMPONENT,
    CONNECTIONS_A_DAY,
    EMBED,
    ENTRY_POINT,
    EPHEMERAL,
    LOADING,
    MANAGE_MESSAGES,
    MANAGE_THREADS,
    MODAL_SUBMIT,
    SEND,
    SEND_IN_THREADS,
    TOKEN_SECONDS,
    V2,
    VIEW,
    Json,
)
from tests.fake_discord.records import Call, Interaction, Message, Place
from tests.fake_discord.validation import ApiError, check_command, check_modal, command_size, require
from tests.fake_discord.world import World

DAY_SECONDS = 86400
CALLBACKS = {COMMAND: {4, 5, 9}, COMPONENT: {4, 5, 6, 7, 9}, AUTOCOMPLETE: {8}, MODAL_SUBMIT: {4, 5, 6, 7}}
CALLBACK_SCHEMA = {
    4: "CreateMessageInteractionCallbackRequest",
    5: "CreateMessageInteractionCallbackRequest",
    6: "UpdateMessageInteractionCallbackRequest",
    7: "UpdateMessageInteractionCallbackRequest",
    8: "ApplicationCommandAutocompleteCallbackRequest",
    9: "ModalInteractionCallbackRequest",
}


class Routes:
    def __init__(self, world: World):
        self.world = world
        self._nonces: dict[str, Message] = {}

    def answer(self, call: Call, request: web.Request) -> Any:
        parts = call.path.strip("/").split("/")
        if (
            parts[0] not in ("interactions", "webhooks")
            and request.headers.get("Authorization") != f"Bot {self.world.token}"
        ):
            raise ApiError(401, 0, "401: Unauthorized")
        match call.method, parts:
            case "GET", ["users", "@me"]:
                return self.world.me
            case "GET", ["oauth2", "applications", "@me"] | ["applications", "@me"]:
                return payloads.application(self.world)
            case "GET", ["gateway"] | ["gateway", "bot"]:
                limit = {"total": CONNECTIONS_A_DAY, "max_concurrency": 1}
                limit["remaining"] = self.world.connections_left
                limit["reset_after"] = round(1000 * (DAY_SECONDS - self.world.now() % DAY_SECONDS))
                url = self.world.gateway.url(request.match_info.get("process"))
                return {"url": url, "shards": self.world.shards, "session_start_limit": limit}
            case "GET" | "PUT", ["applications", _, "commands"]:
                return self._sync(call, request, None)
            case "GET" | "PUT", ["applications", _, "guilds", guild_id, "commands"]:
                return self._sync(call, request, guild_id)
            case "POST", ["interactions", _, token, "callback"]:
                result = self._callback(call, token)
                return result if request.query.get("with_response", "").lower() in ("1", "true") else None
            case "POST", ["webhooks", _, token]:
                return self._followup(call, self._token(token))
            case "GET" | "PATCH" | "DELETE", ["webhooks", _, token, "messages", which]:
                i = self._token(token)
                own = {m.data["id"]: m for m in (i.original, *i.followups) if m} | {"@original": i.original}
                result = self._existing(call, own.get(which), "IncomingWebhookUpdateRequestPartial")
                if call.method == "PATCH":
                    i.note_shown(own[which])
                return result
            case "GET", ["channels", channel]:
                return payloads.channel(self.world, self._reach(channel))
            case "GET", ["guilds", guild_id] if guild_id in self.world.guild_ids():
                whole = payloads.guild(self.world, guild_id)
                return {key: whole[key] for key in whole.keys() - {"members", "channels", "threads"}}
            case "GET", ["guilds", guild_id, "members", user] if guild_id in self.world.guild_ids():
                return payloads.member(self.world, self.world.users[user])
            case "POST", ["channels", channel, "messages"]:
                return self._post(call, self._reach(channel)).as_the_bot_sees_it
            case "GET" | "PATCH" | "DELETE", ["channels", channel, "messages", which]:
                at = self._reach(channel)
                if call.method == "PATCH":
                    _check_unlocked(at)
                    _permit(at, ATTACH if call.files else 0)  # ASSUMED
                return self._existing(call, self._find(at, which), "MessageEditRequestPartial")
        raise ApiError(404, 0, "this route is not modelled by the fake")

    def _validate(self, call: Call, schema: str) -> None:
        call.schema = schema
        for body in (call.body if isinstance(call.body, list) else [call.body]) if self.world.spec else []:
            errors = self.world.spec.errors(schema, body)
            require(not errors, "; ".join(errors))

    def _sync(self, call: Call, request: web.Request, guild_id: str | None) -> list[Json]:
        if call.method == "PUT":
            self._validate(call, "ApplicationCommandUpdateRequest")
            old = {(c["name"], c["type"]): c["id"] for c in self.world.commands.get(guild_id, [])}
            new = [{"type": 1, "description": "", **c} for c in call.body]
            require(len({(c["name"], c["type"]) for c in new}) == len(new), "command name used twice")
            require(sum(c["type"] == 1 for c in new) <= 100, "over 100 commands")
            if any(kind == ENTRY_POINT for _, kind in old.keys() - {(c["name"], c["type"]) for c in new}):
                raise ApiError(400, 50240, "A bulk update cannot remove the Entry Point command")  # ASSUMED: the code
            for c in new:
                check_command(c)
                installs = payloads.application(self.world).get("integration_types_config") or ()
                wanted = map(str, c.get("integration_types") or ())
                require(guild_id or set(wanted) <= set(installs), "an install type that the app does not have")
                require(command_size(c) <= 8000, f"{c['name']}: over 8000 characters")
                c.update(
                    id=old.get((c["name"], c["type"])) or self.world.new_id(),
                    application_id=self.world.me["id"],
                    version=self.world.new_id(),
                )
                c.update({"guild_id": guild_id} if guild_id else {})
                if c.get("default_member_permissions") is not None:
                    c["default_member_permissions"] = str(c["default_member_permissions"])
            self.world.commands[guild_id] = new
        held = self.world.commands.get(guild_id, [])
        is_in_full = call.method == "PUT" or request.query.get("with_localizations") in ("true", "True", "1")
        return held if is_in_full else list(map(_unlocalized, held))

    # ---- channels

    def _reach(self, channel: str) -> Place:
        at = self.world.places.get(channel)
        if not at or at.deleted:
            raise ApiError(404, 10003, "Unknown Channel")
        if not at.installed or not at.bot_permissions & VIEW or self.world.is_shut_out_of(at):
            raise ApiError(403, 50001, "Missing Access")
        return at

    def _find(self, at: Place, message_id: str) -> Message | None:
        m = self.world.messages.get(message_id)
        return m if m and m.place is at and not m.ephemeral and not m.deleted else None

    def _post(self, call: Call, at: Place) -> Message:
        require("message_reference" not in call.body, "replies are not modelled by the fake")
        needs = (SEND_IN_THREADS if at.parent else SEND) | (ATTACH if call.files else 0)
        needs |= EMBED if call.body.get("embeds") else 0  # ASSUMED: they may only be stripped
        _check_unlocked(at)
        _permit(at, needs)
        if not at.takes_dms:
            raise ApiError(403, 50007, "Cannot send messages to this user")
        self._validate(call, "MessageCreateRequest")
        nonce = call.body.get("nonce") if call.body.get("enforce_nonce") and self.world.honours_nonces else None
        if nonce in self._nonces:
            if self._nonces[nonce].deleted:
                raise ApiError(404, 10008, "Unknown Message")
            return self._nonces[nonce]
        m = payloads.blank_message(self.world, at, 0)
        messages.write(self.world, m, call.body, call)
        if nonce:
            self._nonces[nonce] = m
        return m

    def _existing(self, call: Call, m: Message | None, schema: str) -> Json | None:
        if m and m.place.deleted:  # ASSUMED for interaction replies
            raise ApiError(404, 10003, "Unknown Channel")
        if m is None or m.deleted:
            raise ApiError(404, 10008, "Unknown Message")
        if call.method == "PATCH" and m.data["author"]["id"] != self.world.me["id"]:
            raise ApiError(403, 50005, "Cannot edit a message authored by another user")
        if call.method == "DELETE":
            if m.data["author"]["id"] != self.world.me["id"]:
                _permit(m.place, MANAGE_MESSAGES)
            return messages.delete(self.world, m)
        if call.method == "PATCH":
            self._validate(call, schema)
            messages.write(self.world, m, call.body, call)
        return m.as_the_bot_sees_it

    # ---- interactions

    def _callback(self, call: Call, token: str) -> Json:
        i = self.world.interactions.get(token)
        if i and i.callback:
            raise ApiError(400, 40060, "Interaction has already been acknowledged.")
        if i and call.at - i.sent_at > ACK_SECONDS:
            i.too_late = True
        if not i or i.too_late:
            raise ApiError(404, 10062, "Unknown interaction")
        kind, data = call.body.get("type"), call.body.get("data") or {}
        require(
            kind in CALLBACKS[i.type] and (i.source or kind not in (6, 7)),
            f"callback type {kind} cannot answer {i.name}",
        )
        require(len(data.get("choices") or []) <= 25, "over 25 choices")
        self._validate(call, CALLBACK_SCHEMA[kind])
        hidden = (data.get("flags") or 0) & EPHEMERAL
        if kind == 4:
            i.original = messages.write(self.world, payloads.blank_message(self.world, i.place, hidden, i), data, call)
        elif kind == 5:
            i.original = payloads.blank_message(self.world, i.place, hidden | LOADING, i)
            self.world.messages[i.original.data["id"]] = i.original
        elif kind in (6, 7):
            i.original = messages.write(self.world, i.source, data, call) if kind == 7 else i.source
        elif kind == 9:
            check_modal(data)
        i.callback, i.delay = call.body, call.delay
        i.changed.set()
        result: Json = {"interaction": {"id": i.id, "type": i.type}}
        if m := i.original:
            result["interaction"].update(
                response_message_id=m.data["id"],
                response_message_loading=m.loading,
                response_message_ephemeral=m.ephemeral,
            )
        if kind in (4, 7):
            i.note_shown(m)
            result["resource"] = {"type": kind, "message": m.as_the_bot_sees_it}
        return result

    def _token(self, token: str) -> Interaction:
        i = self.world.interactions.get(token)
        if not i or not i.callback:  # ASSUMED: which code goes with which case
            raise ApiError(404, 10015, "Unknown Webhook")
        if self.world.clock() - i.sent_at > TOKEN_SECONDS:
            raise ApiError(401, 50027, "Invalid Webhook Token")
        i.changed.set()  # whoever waits runs only after this request has been dealt with
        return i

    def _followup(self, call: Call, i: Interaction) -> Json:
        self._validate(call, "IncomingWebhookRequestPartial")
        require(not ((call.body.get("flags") or 0) & V2 and call.files), "files in a Components V2 follow-up")
        hidden = (call.body.get("flags") or 0) & EPHEMERAL
        if i.original and i.original.loading and not i.original.deleted:
            if hidden and not i.original.ephemeral:
                self.world.problems.append(
                    f"{i.name}: an ephemeral followup became public, because the defer was public"
                )
            i.note_shown(messages.write(self.world, i.original, call.body, call))
            return i.original.as_the_bot_sees_it
        if not i.place.has_app and len(i.followups) >= 5:
            raise ApiError(400, 40094, "This interaction has hit the maximum number of follow up messages")
        i.followups.append(
            messages.write(self.world, payloads.blank_message(self.world, i.place, hidden, i), call.body, call)
        )
        i.note_shown(i.followups[-1])
        return i.followups[-1].as_the_bot_sees_it


def _check_unlocked(at: Place) -> None:
    if at.locked and not at.bot_permissions & MANAGE_THREADS:
        raise ApiError(403, 160005, "Thread is locked")


def _permit(at: Place, needs: int) -> None:
    if at.guild_id and needs & ~at.bot_permissions:
        raise ApiError(403, 50013, "Missing Permissions")


def _unlocalized(part: Json) -> Json:
    inner = {key: list(map(_unlocalized, part[key])) for key in ("options", "choices") if part.get(key)}
    return {key: value for key, value in part.items() if not key.endswith("_localizations")} | inner
