"""Logging to standard error, with secrets struck out of every line."""

import logging
import re
from urllib.parse import unquote

from bot.settings import Settings

# discord.py's debug lines carry interaction tokens, in addresses and in payloads.
_INTERACTION_TOKEN = re.compile(r"""(/(?:interactions|webhooks)/\d+/|['"]token['"]: ?['"])[\w.-]+""")
_PASSWORD = re.compile(r"://[^:/@]*:(.+)@|[?&]password=([^&]+)")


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
    passwords = {found for match in _PASSWORD.findall(settings.database_url) for found in match}
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting({settings.token, *passwords, *map(unquote, passwords)}))
    logging.basicConfig(level=settings.log_level, handlers=[handler], force=True)
    for chatty in ("aiosqlite", "alembic", "filelock"):  # aiosqlite's debug lines hold secret answers
        logging.getLogger(chatty).setLevel(logging.WARNING)
