"""Telling Discord about the slash commands, but only when they differ from what it holds."""

import logging
from typing import Any

import discord
from discord import app_commands

log = logging.getLogger(__name__)

_COMPARED = (
    "name", "description", "type", "required", "autocomplete", "value", "channel_types",
    "min_value", "max_value", "min_length", "max_length", "default_member_permissions",
)  # fmt: skip
_GLOBAL_ONLY = ("contexts", "integration_types")


async def sync_commands(tree: app_commands.CommandTree[Any], dev_guild: int | None) -> None:
    client, guild = tree.client, discord.Object(dev_guild) if dev_guild else None
    if guild:
        tree.copy_global_to(guild=guild)
        held = await client.http.get_guild_commands(client.application_id, guild.id)
    else:
        held = await client.http.get_global_commands(client.application_id)
    wanted = [command.to_dict(tree) for command in tree.get_commands(guild=guild)]
    keys = _COMPARED if guild else _COMPARED + _GLOBAL_ONLY
    if {c["name"]: _essence(c, keys) for c in held} != {c["name"]: _essence(c, keys) for c in wanted}:
        await tree.sync(guild=guild)
        log.info("Synced %d commands %s", len(wanted), f"to server {guild.id}" if guild else "globally")


def _essence(part: Any, keys: tuple[str, ...]) -> dict[str, object]:
    """Discord adds ids, leaves out defaults, and sends permissions as text."""
    essence: dict[str, object] = {
        key: str(sorted(value) if isinstance(value, list) else value)
        for key in keys
        if (value := part.get(key)) is not None and value is not False and value != []
    }
    return essence | {key: [_essence(each, keys) for each in part.get(key) or ()] for key in ("options", "choices")}
