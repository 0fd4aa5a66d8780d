"""Type a slash command as the Discord client would, refusing what it would refuse."""

import re
from typing import Any

from tests.fake_discord import payloads
from tests.fake_discord.protocol import ADMINISTRATOR, Json
from tests.fake_discord.records import Impossible, Place
from tests.fake_discord.world import World

SUBCOMMAND_GROUP, STRING, INTEGER, BOOLEAN, USER, CHANNEL, ROLE, MENTIONABLE, NUMBER, ATTACHMENT = range(2, 12)


def command_data(world: World, name: str, given: Json, by: Json, at: Place, focused: str | None) -> Json:
    first, *rest = name.split()
    command = _offered(world, first, by, at)
    data = {"id": command["id"], "name": first, "type": 1, "options": []}
    if command.get("guild_id"):
        data["guild_id"] = command["guild_id"]
    node, into = command, data["options"]
    for word in rest:
        node = next(
            (o for o in node.get("options") or [] if o["name"] == word and o["type"] <= SUBCOMMAND_GROUP),
            None,
        )
        if node is None:
            raise Impossible(f"/{name} was never synced")
        into.append({"name": word, "type": node["type"], "options": []})
        into = into[0]["options"]
    declared = {o["name"]: o for o in node.get("options") or []}
    missing = [
        n
        for n, o in declared.items()
        if o["type"] <= SUBCOMMAND_GROUP or (o.get("required") and n not in given and not focused)
    ]
    if missing or set(given) - set(declared):
        raise Impossible(f"/{name} takes {list(declared)}, got {list(given)}")
    for key, value in given.items():
        o = declared[key]
        if key == focused:
            into.append({"name": key, "type": o["type"], "value": str(value), "focused": True})
        else:
            into.append({"name": key, "type": o["type"], "value": _option(world, o, value, at, data)})
    return data


def read_pasted(world: World, text: str, by: Json, at: Place) -> tuple[str, Json]:
    """The command and options that the client makes of a line of text.

    Text before the first `name:` goes to the only option or the first required one, and is otherwise dropped.
    A suggestion is not looked up, so its label is sent as it stands.
    """
    first, _, rest = text.removeprefix("/").partition(" ")
    node, words = _offered(world, first, by, at), [first]
    while any(o["type"] <= SUBCOMMAND_GROUP for o in node.get("options") or []):
        word, _, rest = rest.partition(" ")
        words.append(word)
        if not (node := next((o for o in node["options"] if o["name"] == word), None)):
            raise Impossible(f"/{' '.join(words)} was never synced")
    declared = {o["name"]: o for o in node.get("options") or []}
    bare, *named = re.split(rf"(?:^| )({'|'.join(declared) or '(?!)'}):", rest)
    given = dict(zip(named[::2], named[1::2], strict=True))
    takers = [name for name, o in declared.items() if o.get("required") or len(declared) == 1]
    if bare.strip() and takers:
        given.setdefault(takers[0], bare)
    return " ".join(words), {name: _typed(declared[name], value.strip()) for name, value in given.items()}


def resolve_user(world: World, user: Json, at: Place, data: Json) -> str:
    resolved = data.setdefault("resolved", {})
    resolved.setdefault("users", {})[user["id"]] = user
    if at.guild_id:
        member = {k: v for k, v in payloads.member(world, user).items() if k not in ("user", "deaf", "mute")}
        resolved.setdefault("members", {})[user["id"]] = member
    return user["id"]


def resolve_role(world: World, role: str, data: Json) -> str:
    if role not in world.roles:
        raise Impossible(f"there is no role {role!r}")
    data.setdefault("resolved", {}).setdefault("roles", {})[role] = payloads.named_role(world, role)
    return role


def resolve_upload(world: World, file: tuple[str, bytes], data: Json) -> str:
    (name, content), number = file, world.new_id()
    world.uploads[number], url = content, f"{world.url}/cdn/uploads/{number}/{name}"
    upload = {"id": number, "filename": name, "size": len(content), "url": url, "proxy_url": url}
    data.setdefault("resolved", {}).setdefault("attachments", {})[number] = upload
    return number


def _typed(o: Json, text: str) -> Any:
    if o["type"] == BOOLEAN:
        return {"true": True, "false": False}.get(text.lower(), text)
    return int(text) if o["type"] == INTEGER and re.fullmatch(r"-?\d+", text) else text


def _offered(world: World, first: str, by: Json, at: Place) -> Json:
    known = world.commands.get(None, []) + (world.commands.get(at.guild_id, []) if at.guild_id else [])
    command = next((c for c in known if c["name"] == first and c["type"] == 1), None)
    if command is None:
        raise Impossible(f"/{first} was never synced")
    contexts = command.get("contexts") or ([0, 1, 2] if command.get("dm_permission", True) else [0])
    if at.context not in contexts or (not at.has_app and 1 not in (command.get("integration_types") or [0])):
        raise Impossible(f"/{first} is not offered there")
    needs, has = command.get("default_member_permissions"), world.permissions[by["id"]]
    if at.guild_id and needs is not None and not has & ADMINISTRATOR and (not int(needs) or int(needs) & ~has):
        raise Impossible(f"/{first} is hidden from {by['username']}")
    return command


def _option(world: World, o: Json, value: Any, at: Place, data: Json) -> Any:
    if o["type"] == ROLE or (o["type"] == MENTIONABLE and isinstance(value, str)):
        return resolve_role(world, value, data)
    if o["type"] in (USER, MENTIONABLE):
        return resolve_user(world, value, at, data)
    if o["type"] == CHANNEL:
        if value.kind not in (o.get("channel_types") or [value.kind]):
            raise Impossible(f"the client would not offer that channel for {o['name']}")
        data.setdefault("resolved", {}).setdefault("channels", {})[value.id] = payloads.channel(world, value)
        return value.id
    if o["type"] == ATTACHMENT:
        return resolve_upload(world, value, data)
    types = {STRING: (str,), INTEGER: (int,), BOOLEAN: (bool,), NUMBER: (int, float)}[o["type"]]
    ok = type(value) in types and (not o.get("choices") or value in [c["value"] for c in o["choices"]])
    if ok and o["type"] == STRING:
        ok = (o.get("min_length") or 1) <= len(value) <= (o.get("max_length") or 6000)
    elif ok:
        ok = o.get("min_value", 1 - 2**53) <= value <= o.get("max_value", 2**53 - 1)
    if not ok:
        raise Impossible(f"the client would refuse {o['name']}={value!r}")
    return value
