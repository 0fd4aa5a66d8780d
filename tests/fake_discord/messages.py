"""Write, edit and delete messages, and tell the gateway."""

import copy
from typing import Any

from tests.fake_discord import payloads
from tests.fake_discord.protocol import (
    DIRECT_MESSAGES,
    FILE_LIMIT,
    GUILD_MESSAGES,
    LOADING,
    V2,
    Json,
    number_components,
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
    new, files, body = {**m.data, "attachments": [*m.data["attachments"]]}, dict(m.files), copy.deepcopy(body)
    for key, empty in (("content", ""), ("embeds", []), ("components", [])):
        if key in body:
            new[key] = body[key] or empty
    # Ephemeral and V2 never come off.
    new["flags"] = new["flags"] & ~LOADING | (body.get("flags") or 0) & V2
    if "attachments" in body:
        kept = {str(a["id"]) for a in body["attachments"] or []}
        new["attachments"] = [a for a in new["attachments"] if a["id"] in kept]
    for name, content in call.files.values():
        if len(content) > FILE_LIMIT:
            raise ApiError(413, 40005, "Request entity too large")
        if not content:
            world.problems.append(f"{name} was uploaded empty (buffer not rewound, or File reused?)")
        url = f"{world.url}/cdn/attachments/{(number := world.new_id())}/{name}"
        new["attachments"].append({"id": number, "filename": name, "size": len(content), "url": url, "proxy_url": url})
        files[name] = content
    attached = {a["filename"]: a["url"] for a in new["attachments"]}
    media = [e.get(k) for e in new["embeds"] for k in ("image", "thumbnail")]
    media += [x.get(k) for c in walk(new["components"]) for x in [c, *c.get("items", [])] for k in ("media", "file")]
    for item in media:
        if item and item.get("url", "").startswith("attachment://"):
            name = item["url"].removeprefix("attachment://")
            # ASSUMED: an embed may only lose its image
            require(name in attached, f"{item['url']} is not attached")
            item.update(id=world.new_id(), url=attached[name], proxy_url=attached[name])
    check_message(new)
    number_components(new["components"])
    fresh = new["id"] not in world.messages
    new["edited_timestamp"] = None if fresh else payloads.timestamp(world)
    m.data, m.files = new, {n: files[n] for n in attached}
    m.history.append((call.at, new))
    world.messages[new["id"]] = m
    announce(world, "MESSAGE_CREATE" if fresh else "MESSAGE_UPDATE", m)
    return m


def announce(world: World, event: str, m: Message, **changes: Any) -> None:
    if m.place.installed and not m.ephemeral:
        guild_id = m.place.guild_id
        data = {**m.data, **changes, **({"guild_id": guild_id} if guild_id else {})}
        world.gateway.dispatch(event, data, guild_id, intent=GUILD_MESSAGES if guild_id else DIRECT_MESSAGES)


def delete(world: World, m: Message) -> None:
    m.deleted = True
    announce(world, "MESSAGE_DELETE", m)
