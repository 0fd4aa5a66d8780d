"""Fill in a modal or a select as the Discord client would, refusing what it would refuse."""

import copy

from tests.fake_discord.protocol import Json, number_components
from tests.fake_discord.records import Impossible


def filled_in(modal: Json, values: Json) -> Json:
    modal, left = copy.deepcopy(modal), dict(values)
    number_components(modal["components"])

    def fill(c: Json, label: str | None = None) -> Json:
        out = {"type": c["type"], "id": c["id"]}
        if c["type"] == 1:
            return {**out, "components": [fill(x, x.get("label")) for x in c["components"]]}
        if c["type"] == 18:
            return {**out, "component": fill(c["component"], c["label"])}
        if c["type"] == 10:
            return out
        out["custom_id"] = c["custom_id"]
        given = left.pop(c["custom_id"] if c["custom_id"] in left else label, None)
        optional = c.get("required") is False
        if c["type"] == 4:
            text = (c.get("value") or "") if given is None else given
            if (text or not optional) and not (c.get("min_length") or 1) <= len(text) <= (c.get("max_length") or 4000):
                raise Impossible(f"{label}: the client would refuse {len(text)} characters")
            return {**out, "value": text}
        if c["type"] in (21, 23):  # radio group, checkbox
            return {**out, "value": bool(given) if c["type"] == 23 else given}
        if given is None:
            given = [o["value"] for o in c.get("options", []) if o.get("default")]
        return {**out, "values": [] if optional and not given else chosen(c, given)}

    data = {"custom_id": modal["custom_id"], "components": [fill(c) for c in modal["components"]]}
    if left:
        raise Impossible(f"the modal has no field {list(left)}")
    return data


def chosen(c: Json, values: list[str]) -> list[str]:
    if "options" not in c:
        raise NotImplementedError("user, role and channel selects and file uploads are not modelled")
    allowed = {o["value"] for o in c["options"]}
    most = c.get("max_values") or (len(allowed) if c["type"] == 22 else 1)
    if not set(values) <= allowed or not c.get("min_values", 1) <= len(values) <= most:
        raise Impossible(f"cannot choose {values} from {sorted(allowed)}")
    return values
