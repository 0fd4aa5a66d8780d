"""Logging to standard error, with secrets struck out of every line."""

import logging
import re

from bot.settings import Settings
from bot.storage.address import Server, read_address

# discord.py's debug lines carry interaction tokens, in addresses and in payloads.
_INTERACTION_TOKEN = re.compile(r"""(/(?:interactions|webhooks)/\d+/|['"](?:webhook_)?token['"]: ?['"])[\w.-]+""")
# The debug lines of the first two hold secret answers. The last announces a login that may yet be refused.
_CHATTY = ("aiosqlite", "sqlalchemy", "alembic", "filelock", "discord.client")


class _Redacting(logging.Formatter):
    def __init__(self, secrets: set[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = sorted(filter(None, secrets), key=len, reverse=True)

    def format(self, record: logging.LogRecord) -> str:
        line = _INTERACTION_TOKEN.sub(r"\1[hidden]", super().format(record))
        for secret in self._secrets:
            line = line.replace(secret, "[hidden]")
        return line


def start_logging(settings: Settings) -> None:
    address = read_address(settings.database_url)
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting({settings.token, *(address.passwords if isinstance(address, Server) else ())}))
    logging.basicConfig(level=settings.log_level, handlers=[handler], force=True)
    for chatty in _CHATTY:
        logging.getLogger(chatty).setLevel(max(logging.WARNING, logging.getLogger().level))
    logging.getLogger("discord.shard").addFilter(_in_one_line)


def _in_one_line(record: logging.LogRecord) -> bool:
    """A lost connection is no bug, but discord.py gives each attempt to mend it a traceback."""
    if record.exc_info:
        record.msg, record.args, record.exc_info = "%s (%r)", (record.getMessage(), record.exc_info[1]), None
    return True
