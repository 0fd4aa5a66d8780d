"""Fill in a modal as the Discord client would, refusing what it would refuse."""

import copy
from typing import Any

from tests.fake_discord.commands import resolve_role, resolve_upload, resolve_user
from tests.fake_discord.protocol import (
    FILE_UPLOAD,
    LABEL,
    ROLE_SELECT,
    ROW,
    STRING_SELECT,
    TEXT_INPUT,
    USER_SELECT,
    Json,
    number_components,
)
from tests.fake_discord.records import Impossible, Place
from tests.fake_discord.world import World


def filled_in(world: World, modal: Json, values: Json, at: Place) -> Json:
    modal, left = copy.deepcopy(modal), dict(values)
    number_components(modal["components"])
    data = {"custom_id": modal["custom_id"]}

    def fill(c: Json, label: str | None = None) -> Json:
        out = {"type": c["type"], "id": c["id"]}
        if c["type"] == ROW:
            return {**out, "components": [fill(x, x.get("label")) for x in c["components"]]}
        if c["type"] == LABEL:
            return {**out, "component": fill(c["component"], c["label"])}
        out["custom_id"] = c["custom_id"]
        given = left.pop(c["custom_id"] if c["custom_id"] in left else label, None)
        if c["type"] == TEXT_INPUT:
            return {**out, "value": _typed(c, given, label)}
        chosen = _chosen(world, c, given, at, data)
        if len(chosen) > c.get("max_values", 1) or (not chosen and c.get("required") is not False):
            raise Impossible(f"{label}: the client would refuse {len(chosen)} values")
        return {**out, "values": chosen}

    data["components"] = [fill(c) for c in modal["components"]]
    if left:
        raise Impossible(f"the modal has no field {list(left)}")
    return data


def option_called(select: Json, wanted: str) -> Json:
    """By its value or its label, or else the first whose label or description has these words."""
    options = select["options"]
    exact = (each for each in options if wanted in (each["value"], each["label"]))
    like = (each for each in options if wanted in f"{each['label']}\n{each.get('description', '')}")
    if found := next(exact, None) or next(like, None):
        return found
    raise Impossible(f"no option {wanted!r} among {[each['label'] for each in options]}")


def _typed(c: Json, given: str | None, label: str | None) -> str:
    text, optional = (c.get("value") or "") if given is None else given, c.get("required") is False
    if (text or not optional) and not (c.get("min_length") or 1) <= len(text) <= (c.get("max_length") or 4000):
        raise Impossible(f"{label}: the client would refuse {len(text)} characters")
    return text


def _chosen(world: World, c: Json, given: Any, at: Place, data: Json) -> list[str]:
    """What is not given stays as the form had it. An empty list clears it."""
    defaults = [each["id"] for each in c.get("default_values", ())]
    several = given if isinstance(given, list) else None if given is None else [given]
    if c["type"] == STRING_SELECT:
        ticked = [each["value"] for each in c["options"] if each.get("default")]
        return ticked if several is None else [option_called(c, each)["value"] for each in several]
    if c["type"] == USER_SELECT:
        users = [world.users[each] for each in defaults] if several is None else several
        return [resolve_user(world, each, at, data) for each in users]
    if c["type"] == ROLE_SELECT:
        return [resolve_role(world, each, data) for each in (defaults if several is None else several)]
    if c["type"] == FILE_UPLOAD:
        return [resolve_upload(world, each, data) for each in several or ()]
    raise NotImplementedError(f"a component of type {c['type']} is not modelled")
