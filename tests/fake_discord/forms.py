"""Fill in a modal's text boxes as the Discord client would, refusing what it would refuse."""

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
        if c["type"] != 4:
            raise NotImplementedError("only text boxes are modelled")
        out["custom_id"] = c["custom_id"]
        given = left.pop(c["custom_id"] if c["custom_id"] in left else label, None)
        text, optional = (c.get("value") or "") if given is None else given, c.get("required") is False
        if (text or not optional) and not (c.get("min_length") or 1) <= len(text) <= (c.get("max_length") or 4000):
            raise Impossible(f"{label}: the client would refuse {len(text)} characters")
        return {**out, "value": text}

    data = {"custom_id": modal["custom_id"], "components": [fill(c) for c in modal["components"]]}
    if left:
        raise Impossible(f"the modal has no field {list(left)}")
    return data
