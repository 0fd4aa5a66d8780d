"""Logging to standard error, with secrets struck out of every line."""

import contextlib
import logging
import re
from collections.abc import Callable

from bot.errors import CannotStart
from bot.settings import Settings
from bot.storage.address import Server, read_address

# discord.py's debug lines carry interaction tokens, in addresses and in payloads.
_INTERACTION_TOKEN = re.compile(r"""(/(?:interactions|webhooks)/\d+/|['"](?:webhook_)?token['"]: ?['"])[\w.-]+""")
# The debug lines of the first two hold secret answers. The last announces a login that may yet be refused.
_CHATTY = ("aiosqlite", "sqlalchemy", "alembic", "filelock", "discord.client")


class _Redacting(logging.Formatter):
    def __init__(self, hide: Callable[[str], str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._hide = hide

    def format(self, record: logging.LogRecord) -> str:
        return self._hide(super().format(record))


def hiding_secrets(settings: Settings) -> Callable[[str], str]:
    secrets = {settings.token}
    with contextlib.suppress(CannotStart):  # an address that cannot be read is never repeated
        if isinstance(address := read_address(settings.database_url), Server):
            secrets |= address.passwords
    longest_first = sorted(filter(None, secrets), key=len, reverse=True)

    def hide(line: str) -> str:
        line = _INTERACTION_TOKEN.sub(r"\1[hidden]", line)
        for secret in longest_first:
            line = line.replace(secret, "[hidden]")
        return line

    return hide


def start_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(hiding_secrets(settings)))
    logging.basicConfig(level=settings.log_level, handlers=[handler], force=True)
    for chatty in _CHATTY:
        logging.getLogger(chatty).setLevel(max(logging.WARNING, logging.getLogger().level))
    logging.getLogger("discord.shard").addFilter(_in_one_line)


def _in_one_line(record: logging.LogRecord) -> bool:
    """A lost connection is no bug, but discord.py gives each attempt to mend it a traceback."""
    if record.exc_info:
        record.msg, record.args, record.exc_info = "%s (%r)", (record.getMessage(), record.exc_info[1]), None
    return True
