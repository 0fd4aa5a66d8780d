"""What Discord refuses: its OpenAPI schemas, and the documented rules that they do not express."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any

from tests.fake_discord.protocol import (
    BUTTON,
    CONTAINER,
    FILE,
    GALLERY,
    LABEL,
    ROW,
    SECTION,
    SEPARATOR,
    STRING_SELECT,
    TEXT,
    TEXT_INPUT,
    THUMBNAIL,
    V2,
    Json,
    embed_text,
    walk,
)

LOCALES = {
    "bg", "cs", "da", "de", "el", "en-GB", "en-US", "es-419", "es-ES", "fi", "fr", "hi", "hr", "hu", "id", "it", "ja",
    "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr", "uk", "vi", "zh-CN", "zh-TW",
}  # fmt: skip


class ApiError(Exception):
    def __init__(self, status: int, code: int, message: str):
        super().__init__(message)
        self.status, self.code = status, code


def require(ok: Any, why: str) -> None:
    if not ok:
        raise ApiError(400, 50035, f"Invalid Form Body: {why}")


class Spec:
    """Discord's OpenAPI request schemas. `raw=True` skips the one fix discord.py needs."""

    def __init__(self, path: str | Path, raw: bool = False):
        self.components = _components(Path(path), raw)
        self._validators: dict[str, Any] = {}

    def errors(self, name: str, body: Any) -> list[str]:
        if name not in self._validators:
            from jsonschema import Draft202012Validator

            schema = self._inline(self.components["schemas"][name])
            self._validators[name] = Draft202012Validator({**schema, "components": self.components})
        return [self._explain(e) for e in self._validators[name].iter_errors(body)]

    def _inline(self, node: Any, within: tuple[str, ...] = ()) -> Any:
        """Follow each $ref once, here, rather than for every request."""
        if isinstance(node, list):
            return [self._inline(item, within) for item in node]
        if not isinstance(node, dict):
            return node
        if set(node) == {"$ref"} and (name := node["$ref"].rpartition("/")[2]) not in within:
            return self._inline(self.components["schemas"][name], (*within, name))
        return {key: self._inline(value, within) for key, value in node.items()}

    @staticmethod
    def _explain(error: Any) -> str:
        while error.context:  # in a union, follow the branch whose `type` tag matched
            wrong = {
                e.relative_schema_path[0]
                for e in error.context
                if list(e.relative_path) == ["type"] or e.validator_value == "null"
            }
            right = [e for e in error.context if e.relative_schema_path[0] not in wrong]
            error = max(right or error.context, key=lambda e: len(e.absolute_path))
        rule = f"{error.validator}={str(error.validator_value)[:40]}"
        return f"{error.json_path}: fails {rule} with {repr(error.instance)[:30]}"


@cache
def _components(path: Path, raw: bool) -> Json:
    components = json.loads(path.read_text(encoding="utf-8"))["components"]
    if not raw:  # attachment and mention ids are sent as numbers
        components["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
    return components


def check_ids(components: list[Json]) -> None:
    ids = [c["custom_id"] for c in walk(components) if c.get("custom_id")]
    require(len(ids) == len(set(ids)), "custom_id used twice")
    require(all(len(i) <= 100 for i in ids), "custom_id over 100 characters")


def check_message(m: Json) -> None:
    parts = list(walk(m["components"]))
    if not (m["content"].strip() or m["embeds"] or parts or m["attachments"]):
        raise ApiError(400, 50006, "Cannot send an empty message")
    require(len(m["content"]) <= 2000, "content over 2000 characters")
    require(sum(len(t.strip()) for e in m["embeds"] for t in embed_text(e)) <= 6000, "embeds over 6000 characters")
    check_ids(m["components"])
    if m["flags"] & V2:
        require(not m["content"] and not m["embeds"], "content or embeds on a Components V2 message")
        require(len(parts) <= 40, "over 40 components")
        require(
            sum(len(c["content"]) for c in parts if c["type"] == 10) <= 4000, "over 4000 characters of text"
        )  # ASSUMED (discord.py's docs)
        check_layout(m["components"], {ROW, SECTION, TEXT, GALLERY, FILE, SEPARATOR, CONTAINER})
    else:
        require(
            len(m["components"]) <= 5 and all(c["type"] == 1 for c in m["components"]),
            "at most 5 action rows",
        )
    for c in parts:
        check_select(c)
        if c["type"] == 1:
            require(1 <= len(c["components"]) <= 5, "a row holds 1-5 components")
            require(
                len(c["components"]) == 1 or all(x["type"] == 2 for x in c["components"]),
                "a select needs its own row",
            )
        if c["type"] == 2 and c["style"] != 6:
            link = c["style"] == 5
            require(
                bool(c.get("url")) == link and bool(c.get("custom_id")) != link,
                "button needs custom_id or url",
            )
            require(not link or re.fullmatch(r"(https?|discord)://[!-~]{1,504}", c["url"]), "not a button's url")


def check_layout(components: list[Json], allowed: set[int]) -> None:
    for c in components:
        require(c["type"] in allowed, f"a component of type {c['type']} cannot go there")
        if c["type"] == CONTAINER:
            require(c["components"], "an empty container")
            check_layout(c["components"], allowed - {CONTAINER})
        elif c["type"] == SECTION:
            require(1 <= len(c["components"]) <= 3, "a section holds 1-3 texts")
            check_layout(c["components"], {TEXT})
            check_layout([c["accessory"]], {BUTTON, THUMBNAIL})
        elif c["type"] == TEXT:
            require(c["content"].strip(), "an empty text")
        elif c["type"] == GALLERY:
            require(1 <= len(c["items"]) <= 10, "a gallery holds 1-10 items")
            require(all(len(item.get("description") or "") <= 1024 for item in c["items"]), "alt text over 1024")


def check_command(c: Json, is_option: bool = False) -> None:
    if is_option or c["type"] == 1:  # context menus have looser names and no description
        require(
            re.fullmatch(r"[-_'\w]{1,32}", c["name"]) and c["name"] == c["name"].lower(),
            f"bad name {c['name']!r}",
        )
        require(
            all(1 <= len(text) <= 100 for text in _in_every_language(c, "description")),
            f"{c['name']}: description must be 1-100 characters",
        )
        require(set(c.get("description_localizations") or ()) <= LOCALES, f"{c['name']}: not a locale")
    options = c.get("options") or []
    needed = [bool(o.get("required")) for o in options]
    require(needed == sorted(needed, reverse=True), f"{c['name']}: required options must come first")
    require(len({o["name"] for o in options}) == len(options), f"{c['name']}: option name used twice")
    require(not (c.get("choices") and c.get("autocomplete")), f"{c['name']}: both choices and autocomplete")
    for option in options:
        check_command(option, is_option=True)


def command_size(c: Json) -> int:
    own = sum(max(map(len, _in_every_language(c, k))) for k in ("name", "description", "value"))
    return own + sum(command_size(x) for k in ("options", "choices") for x in c.get(k) or [])


def _in_every_language(c: Json, field: str) -> list[str]:
    return [str(c.get(field) or ""), *(c.get(f"{field}_localizations") or {}).values()]


def check_modal(modal: Json) -> None:
    require(1 <= len(modal["components"]) <= 5, "a modal holds 1-5 components")
    require(not any(c.get("disabled") for c in walk(modal["components"])), "disabled component in a modal")
    check_ids(modal["components"])
    require(
        1 <= len(modal["title"]) <= 45 and len(modal["custom_id"]) <= 100, "a modal's title or custom_id is too long"
    )
    for c in walk(modal["components"]):
        check_select(c)
        require(c.get("required") is False or c.get("min_values") != 0, "a required field with min_values of 0")
        if c["type"] == LABEL:
            require(1 <= len(c["label"]) <= 45 and len(c.get("description") or "") <= 100, "a label is too long")
        if c["type"] == TEXT_INPUT:  # ASSUMED
            require(len(c.get("value") or "") <= (c.get("max_length") or 4000), "a value longer than its box")


def check_select(c: Json) -> None:
    if c["type"] != STRING_SELECT:
        return
    options = c["options"]
    require(1 <= len(options) <= 25, "a select holds 1-25 options")
    require(len(c.get("placeholder") or "") <= 150, "a placeholder over 150 characters")
    require(len({each["value"] for each in options}) == len(options), "an option's value used twice")  # ASSUMED
    require(sum(bool(each.get("default")) for each in options) <= c.get("max_values", 1), "too many defaults")
    for each in options:
        texts = (each["label"].strip(), each["value"], each.get("description", "-"))
        require(all(1 <= len(text) <= 100 for text in texts), "an option's label, value and description are 1-100")
