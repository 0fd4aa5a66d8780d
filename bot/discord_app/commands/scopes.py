"""Where a command is offered."""

from typing import Any, TypeVar

from discord import app_commands

T = TypeVar("T")

ANYWHERE: dict[str, Any] = {
    "allowed_installs": app_commands.AppInstallationType(guild=True, user=True),
    "allowed_contexts": app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True),
}
IN_SERVERS = app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False)


def anywhere(command: T) -> T:
    """Also for people who have installed the app for themselves. Other commands need the bot to be present."""
    for name, value in ANYWHERE.items():
        setattr(command, name, value)
    return command
