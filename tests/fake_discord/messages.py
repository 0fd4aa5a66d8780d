"""Write, edit and delete messages, and tell the gateway."""

import json
import re
from typing import Any

from tests.fake_discord import payloads
from tests.fake_discord.protocol import (
    DIRECT_MESSAGES,
    FILE_LIMIT,
    GUILD_MESSAGES,
    LOADING,
    MENTION_EVERYONE,
    V2,
    Json,
    number_components,
    text_of,
    walk,
)
from tests.fake_discord.records import Call, Message
from tests.fake_discord.validation import ApiError, check_message, require
from tests.fake_discord.world import World


def write(world: World, m: Message, body: Json, call: Call) -> Message:
    """Apply a create or an edit; nothing changes if it is refused."""
    if m.place.deleted:  # ASSUMED for interaction replies
        raise ApiError(404, 10003, "Unknown Channel")
    if m.deleted:
        raise ApiError(404, 10008, "Unknown Message")
    new, files = {**m.data, "attachments": [*m.data["attachments"]]}, dict(m.files)
    body = json.loads(json.dumps(body))  # a copy, in a fraction of deepcopy's time
    for key, empty in (("content", ""), ("embeds", []), ("components", [])):
        if key in body:
            new[key] = body[key] or empty
    # Ephemeral and V2 never come off.
    new["flags"] = new["flags"] & ~LOADING | (body.get("flags") or 0) & V2
    if "attachments" in body:
        kept = {str(a["id"]) for a in body["attachments"] or []}
        new["attachments"] = [a for a in new["attachments"] if a["id"] in kept]
        require(not (new["attachments"] and world.kept_uploads == "refused"), "the test refuses to keep an upload")
    lost = {a["filename"] for a in new["attachments"] if world.kept_uploads == "lost"}
    new["attachments"] = [a for a in new["attachments"] if a["filename"] not in lost]
    require(not (world.refuses_layouts and new["flags"] & V2), "the test refuses Components V2")
    described = {str(a["id"]): a.get("description") for a in body.get("attachments") or []}
    for index, (name, content) in call.files.items():
        if len(content) > FILE_LIMIT:
            raise ApiError(413, 40005, "Request entity too large")
        if not content:
            world.problems.append(f"{name} was uploaded empty (buffer not rewound, or File reused?)")
        url = f"{world.url}/cdn/attachments/{(number := world.new_id())}/{name}"
        upload = {"id": number, "filename": name, "size": len(content), "url": url, "proxy_url": url}
        new["attachments"].append(upload | {"description": described.get(index)})
        files[name] = content
    attached = {a["filename"]: a["url"] for a in new["attachments"]}
    ids = {a["filename"]: a["id"] for a in new["attachments"]}
    media = [e.get(k) for e in new["embeds"] for k in ("image", "thumbnail")]
    media += [x.get(k) for c in walk(new["components"]) for x in [c, *c.get("items", [])] for k in ("media", "file")]
    for item in media:
        if item and item.get("url", "").startswith("attachment://"):
            name = item["url"].removeprefix("attachment://")
            if name in lost - attached.keys():
                continue
            # ASSUMED: an embed may only lose its image
            require(name in attached, f"{item['url']} is not attached")
            item.update(id=world.new_id(), url=attached[name], proxy_url=attached[name], attachment_id=ids[name])
    if new["flags"] & V2:
        exposed = {item.get("url") for item in media if item}
        world.problems += [f"no component shows {name}" for name, url in attached.items() if url not in exposed]
    check_message(new)
    allowed = body.get("allowed_mentions")
    for named in ((allowed or {}).get(kind) or () for kind in ("users", "roles")):
        require(len(set(named)) == len(named) <= 100, "allowed_mentions takes at most 100 of each, with no repeats")
    number_components(new["components"])
    fresh = new["id"] not in world.messages
    new["edited_timestamp"] = None if fresh else payloads.timestamp(world)
    m.data, m.files = new, {n: files[n] for n in attached}
    m.uploads += len(call.files)
    m.chosen.clear()
    if fresh:
        m.pinged = _pinged(text_of(new), allowed)
        if not m.place.bot_permissions & MENTION_EVERYONE:
            m.pinged -= world.roles.keys() - world.mentionable
        if m.pinged and m.laid_out:
            world.problems.append("a ping in Components V2 is a blank notification")
    m.history.append((call.at, new))
    world.messages[new["id"]] = m
    announce(world, "MESSAGE_CREATE" if fresh else "MESSAGE_UPDATE", m)
    return m


def _pinged(text: str, allowed: Json | None) -> set[str]:
    allowed = {"parse": ["users", "roles", "everyone"]} if allowed is None else allowed
    pinged = set()
    for kind, pattern in (("users", r"<@!?(\d+)>"), ("roles", r"<@&(\d+)>"), ("everyone", r"@(everyone|here)")):
        named = set(re.findall(pattern, text))
        pinged |= named if kind in (allowed.get("parse") or ()) else named & set(map(str, allowed.get(kind) or ()))
    return pinged


def announce(world: World, event: str, m: Message, **changes: Any) -> None:
    if m.place.installed and not m.ephemeral:
        guild_id = m.place.guild_id
        data = {**m.data, **changes, **({"guild_id": guild_id} if guild_id else {})}
        world.gateway.dispatch(event, data, guild_id, intent=GUILD_MESSAGES if guild_id else DIRECT_MESSAGES)


def delete(world: World, m: Message) -> None:
    m.deleted = True
    announce(world, "MESSAGE_DELETE", m)
