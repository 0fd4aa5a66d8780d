"""Telling Discord about the slash commands, but only when they differ from what it holds."""

import logging
from typing import Any, NamedTuple

import discord
from discord import app_commands

from solvers.phrases import Catalogue, Template

log = logging.getLogger(__name__)

SLASH_COMMAND = 1
LONGEST_DESCRIPTION = 100
_COMPARED = (
    "name", "description", "type", "required", "autocomplete", "value", "channel_types",
    "min_value", "max_value", "min_length", "max_length", "default_member_permissions",
)  # fmt: skip
_GLOBAL_ONLY = ("contexts", "integration_types")


class Commands(NamedTuple):
    """As Discord holds them, and as the bot would have them."""

    held: list[dict[str, Any]]
    wanted: list[dict[str, Any]]
    out_of_step: list[str]  # their names


async def compare_commands(
    tree: app_commands.CommandTree[Any], dev_guild: int | None, catalogue: Catalogue
) -> Commands:
    http, application = tree.client.http, tree.client.application_id
    guild = discord.Object(dev_guild) if dev_guild else None
    if guild:
        tree.copy_global_to(guild=guild)
        held = await http.get_guild_commands(application, guild.id)
    else:
        held = await http.get_global_commands(application)
    wanted = [_described(command.to_dict(tree), catalogue) for command in tree.get_commands(guild=guild)]
    keys = _COMPARED if guild else _COMPARED + _GLOBAL_ONLY
    theirs = {command["name"]: _essence(command, keys) for command in held if command["type"] == SLASH_COMMAND}
    ours = {command["name"]: _essence(command, keys) for command in wanted}
    return Commands(held, wanted, [name for name in ours | theirs if ours.get(name) != theirs.get(name)])


async def sync_commands(
    tree: app_commands.CommandTree[Any], dev_guild: int | None, catalogue: Catalogue
) -> dict[str, int]:
    """Returns each one's id. Only slash commands are ours: any other is kept, as Enable Activities makes one."""
    held, wanted, out_of_step = await compare_commands(tree, dev_guild, catalogue)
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


def _described(part: dict[str, Any], catalogue: Catalogue) -> dict[str, Any]:
    """A command or an option, with its descriptions in that language. Names stay, as they are what is typed."""
    part = part | {"description": catalogue.words(Template(part["description"], {}))[:LONGEST_DESCRIPTION]}
    if "options" in part:
        part["options"] = [_described(option, catalogue) for option in part["options"]]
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
        key: str(sorted(value) if isinstance(value, list) else value)
        for key in keys
        if (value := part.get(key)) is not None and value is not False and value != []
    }
    return essence | {key: [_essence(each, keys) for each in part.get(key) or ()] for key in ("options", "choices")}
