"""Telling Discord about the slash commands, but only when they differ from what it holds."""

import json
import logging
from collections.abc import Mapping
from typing import Any, NamedTuple

import discord
from discord import app_commands
from discord.http import Route

from bot.translation import read_catalogue, spoken_as
from solvers.languages import Language
from solvers.phrases import Catalogue, Template

log = logging.getLogger(__name__)

SLASH_COMMAND = 1
LONGEST_DESCRIPTION = 100
_COMPARED = (
    "name", "description", "description_localizations", "type", "required", "autocomplete", "value", "channel_types",
    "min_value", "max_value", "min_length", "max_length", "default_member_permissions",
)  # fmt: skip
_GLOBAL_ONLY = ("contexts", "integration_types")
_LOCALES = {
    locale.value: language
    for locale in discord.Locale
    if (language := spoken_as(locale.value)) and language is not Language.EN
}


class Commands(NamedTuple):
    """As Discord holds them, and as the bot would have them."""

    held: list[dict[str, Any]]
    wanted: list[dict[str, Any]]
    out_of_step: list[str]  # their names


def our_commands(
    tree: app_commands.CommandTree[Any], guild: discord.Object | None, own_messages: str | None
) -> list[dict[str, Any]]:
    catalogues = {language: read_catalogue(language, own_messages) for language in Language}
    return [_described(command.to_dict(tree), catalogues) for command in tree.get_commands(guild=guild)]


async def compare_commands(
    tree: app_commands.CommandTree[Any], dev_guild: int | None, own_messages: str | None
) -> Commands:
    http, application = tree.client.http, tree.client.application_id
    guild = discord.Object(dev_guild) if dev_guild else None
    route = Route("GET", "/applications/{application_id}/commands", application_id=application)
    if guild:
        tree.copy_global_to(guild=guild)
        path = "/applications/{application_id}/guilds/{guild_id}/commands"
        route = Route("GET", path, application_id=application, guild_id=guild.id)
    held = await http.request(route, params={"with_localizations": "true"})  # which discord.py cannot ask for
    wanted = our_commands(tree, guild, own_messages)
    keys = _COMPARED if guild else _COMPARED + _GLOBAL_ONLY
    theirs = {command["name"]: _essence(command, keys) for command in held if command["type"] == SLASH_COMMAND}
    ours = {command["name"]: _essence(command, keys) for command in wanted}
    return Commands(held, wanted, [name for name in ours | theirs if ours.get(name) != theirs.get(name)])


async def sync_commands(
    tree: app_commands.CommandTree[Any], dev_guild: int | None, own_messages: str | None
) -> dict[str, int]:
    """Returns each one's id. Only slash commands are ours: any other is kept, as Enable Activities makes one."""
    held, wanted, out_of_step = await compare_commands(tree, dev_guild, own_messages)
    if not out_of_step:
        return _ids(held)
    http, application = tree.client.http, tree.client.application_id
    others = [_as_sent(command) for command in held if command["type"] != SLASH_COMMAND]
    if dev_guild:
        held = await http.bulk_upsert_guild_commands(application, dev_guild, wanted + others)
    else:
        held = await http.bulk_upsert_global_commands(application, wanted + others)
    log.info("Synced %d commands %s", len(wanted), f"to server {dev_guild}" if dev_guild else "globally")
    return _ids(held)


def _described(part: dict[str, Any], catalogues: Mapping[Language, Catalogue]) -> dict[str, Any]:
    """A command or an option, with its description in each language. Names stay, as they are what is typed."""

    def description(language: Language) -> str:
        return catalogues[language].words(Template(part["description"], {}))[:LONGEST_DESCRIPTION]

    localized = {locale: description(language) for locale, language in _LOCALES.items()}
    part = part | {"description": description(Language.EN), "description_localizations": localized}
    if "options" in part:
        part["options"] = [_described(option, catalogues) for option in part["options"]]
    return part


def _ids(held: list[dict[str, Any]]) -> dict[str, int]:
    return {command["name"]: int(command["id"]) for command in held if command["type"] == SLASH_COMMAND}


def _as_sent(held: dict[str, Any]) -> dict[str, Any]:
    """Less what Discord adds, and with permissions as a number again."""
    command = {key: value for key, value in held.items() if key not in ("application_id", "guild_id", "version")}
    if command.get("default_member_permissions") is not None:
        command["default_member_permissions"] = int(command["default_member_permissions"])
    return command


def _essence(part: Any, keys: tuple[str, ...]) -> dict[str, object]:
    """Discord adds ids, leaves out defaults, and sends permissions as text."""
    essence: dict[str, object] = {
        key: json.dumps(sorted(value) if isinstance(value, list) else value, sort_keys=True).strip('"')
        for key in keys
        if (value := part.get(key)) is not None and value is not False and value not in ([], {})
    }
    return essence | {key: [_essence(each, keys) for each in part.get(key) or ()] for key in ("options", "choices")}
