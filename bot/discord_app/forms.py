"""A form as Discord takes it, and what was filled in. Like a view, it is routed by its custom id alone."""

from typing import Any

import discord

from bot.discord_app.widgets import STRING_SELECT, USER_SELECT, Json, option_of, resolved_member
from bot.game.events import Who
from bot.render.kit.cards import AnyField, Field, Form, ListField
from bot.render.kit.layout import worded_option
from solvers import AgainstTheRules
from solvers.phrases import Catalogue, phrase

LONGEST_LABEL, LONGEST_HINT = 45, 100
TEXT_INPUT, ROLE_SELECT, LABEL, FILE_UPLOAD = 4, 6, 18, 19
_PICKERS = {"member": USER_SELECT, "role": ROLE_SELECT, "file": FILE_UPLOAD}


class _Modal(discord.ui.Modal):
    """Ready-made JSON."""

    def __init__(self, title: str, custom_id: str, components: list[Json]) -> None:
        super().__init__(title=title, custom_id=custom_id)
        self._components = components
        self.stop()

    def to_components(self) -> list[Json]:
        return self._components


def modal_of(form: Form, catalogue: Catalogue) -> discord.ui.Modal:
    def labelled(field: AnyField) -> Json:
        label = {"type": LABEL, "label": catalogue.words(field.label)[:LONGEST_LABEL]}
        hint = {"description": catalogue.words(field.description)[:LONGEST_HINT]} if field.description else {}
        component = _input(field, catalogue) | {"custom_id": field.name, "required": field.required}
        return label | hint | {"component": component}

    title = catalogue.words(form.title)[:LONGEST_LABEL]
    return _Modal(title, form.action.custom_id(), list(map(labelled, form.fields)))


def _input(field: AnyField, catalogue: Catalogue) -> Json:
    if isinstance(field, Field):
        box = {"type": TEXT_INPUT, "style": 2 if field.multiline else 1, "max_length": field.max_length}
        words = {"placeholder": catalogue.words(field.placeholder)[:LONGEST_HINT], "value": field.value}
        return box | {name: text for name, text in words.items() if text}
    one = {"min_values": int(field.required), "max_values": 1}
    if isinstance(field, ListField):
        options = (worded_option(each, catalogue) for each in field.options)
        marked = [option_of(each) | {"default": each.value == field.value} for each in options]
        return one | {"type": STRING_SELECT, "options": marked}
    start = {"default_values": [{"id": field.value, "type": "role" if field.name == "role" else "user"}]}
    return one | {"type": _PICKERS[field.name]} | (start if field.value else {})


class Filled(dict[str, str]):
    """What each field of a form was given, by its name. One that was left blank, or that it lacks, is blank."""

    def __init__(self, interaction: discord.Interaction) -> None:
        data: Any = interaction.data
        self._interaction, self._resolved = interaction, data.get("resolved", {})
        for field in (each["component"] for each in data["components"]):
            self[field["custom_id"]] = field.get("value") or "".join(field.get("values") or ())

    def __missing__(self, name: str) -> str:
        return ""

    def without_its_file(self) -> dict[str, str]:
        """A form cannot start with one."""
        return {name: value for name, value in self.items() if name != "file"}

    @property
    def member(self) -> Who | None:
        return as_a_player(*resolved_member(self._interaction, self["member"])) if self["member"] else None

    @property
    def role(self) -> tuple[int, bool] | None:
        """Its id, and whether anyone may mention it. That is known only of one that was in the form."""
        role = self["role"]
        return (int(role), self._resolved.get("roles", {}).get(role, {}).get("mentionable", True)) if role else None

    @property
    def file(self) -> discord.Attachment | None:
        if not self["file"]:
            return None
        return discord.Attachment(data=self._resolved["attachments"][self["file"]], state=self._interaction._state)


def as_a_player(user: int, name: str, is_a_bot: bool) -> Who:
    if is_a_bot:
        raise AgainstTheRules(phrase("that is a bot, and bots don't play"))
    return Who(user, name)


def typed_in(interaction: discord.Interaction) -> str:
    """What was entered in a form that has one box."""
    return Filled(interaction)["text"]
