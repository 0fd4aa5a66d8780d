"""The environment and `.env`, read into one frozen value."""

import difflib
import io
import logging
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from dotenv import dotenv_values

from bot.files.text import decode
from bot.files.words.drafts import drafting
from solvers.errors import BadInput, Unreadable

ENV_FILE = Path(".env")
LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")


@dataclass(frozen=True)
class Settings:
    token: str = field(default="", repr=False)
    database_url: str = field(default="sqlite:///countdown.db", repr=False)
    workers: int = field(default_factory=lambda: min(os.cpu_count() or 1, 4))
    words: str | None = None
    messages: str | None = None
    dev_guild: int | None = None
    chat_answers: bool = False
    shard_count: int | None = None
    shard_ids: tuple[int, ...] | None = None
    metrics: tuple[str, int] | None = None
    log_level: str = "INFO"


def load_settings(environ: Mapping[str, str] = os.environ, env_file: Path = ENV_FILE) -> Settings:
    """The environment wins over the file, and a blank value means the default."""
    given = _read_file(env_file) | {name: value for name, value in environ.items() if value.strip()}
    values = {}
    for name, (attribute, read, wanted) in _READERS.items():
        if text := given.get(name, "").strip():
            try:
                values[attribute] = read(text)
            except ValueError:
                raise BadInput(f"{name} must be {wanted}") from None
    settings = Settings(**values)
    if settings.shard_ids and settings.shard_ids[-1] >= (settings.shard_count or 0):
        raise BadInput("COUNTDOWN_SHARD_IDS needs a COUNTDOWN_SHARD_COUNT greater than every id")
    return settings


def read_token(text: str) -> str:
    """A token as it is pasted: perhaps quoted, perhaps after its name or the word Bot."""
    token = text.strip().strip("\"'“”‘’").removeprefix("DISCORD_TOKEN=").removeprefix("Bot ").strip()
    if not re.fullmatch(r"[!-~]+", token):
        raise ValueError("not a token")
    return token


def save_token(token: str, env_file: Path = ENV_FILE) -> None:
    """Add the token to the file, which keeps its other lines and becomes private to its owner."""
    lines = _text_of(env_file).splitlines()
    kept = [line for line in lines if not re.match(r"\s*(export\s+)?DISCORD_TOKEN\b", line, re.IGNORECASE)]
    with drafting(env_file.resolve()) as draft:  # a full disk must not cost the other settings
        draft.touch(mode=0o600)
        draft.write_text("\n".join([*kept, f"DISCORD_TOKEN={token}", ""]), encoding="utf-8")


def _text_of(path: Path) -> str:
    try:
        return decode(path.read_bytes()) if path.is_file() else ""
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None
    except Unreadable:
        raise BadInput(f"cannot read {path}: it is not a text file") from None


def _read_file(path: Path) -> dict[str, str]:
    """Other programs' lines are passed over. One meant for the bot never is, or it might use the wrong database."""
    logging.getLogger("dotenv").setLevel(logging.ERROR)  # it warns of every line that it cannot read, whoever's it is
    values = {}
    # One line at a time, because dotenv does not return what it passed over.
    for number, line in enumerate(io.StringIO(_text_of(path), newline=None), 1):
        if line.lstrip().startswith("#"):
            continue
        found = dotenv_values(stream=io.StringIO(line), interpolate=False)
        name, value = found.popitem() if found else (line, None)
        if name.upper() in _READERS and value is not None:
            values[name.upper()] = value
        elif meant := _setting_meant(name):
            raise BadInput(f"{path}, line {number}, cannot be read; write it as {meant}=value")
    return values


def _setting_meant(text: str) -> str | None:
    found = re.search(r"(?:COUNTDOWN|DISCORD)_\w+", text.upper())
    close = difflib.get_close_matches(found[0], _READERS, cutoff=0.92) if found else []
    return close[0] if close else None


def _between(lowest: int, highest: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not lowest <= int(text) <= highest:
            raise ValueError("out of range")
        return int(text)

    return read


def _switch(text: str) -> bool:
    if text.lower() not in ("on", "true", "yes", "1", "off", "false", "no", "0"):
        raise ValueError("not a switch")
    return text.lower() in ("on", "true", "yes", "1")


def _shard_ids(text: str) -> tuple[int, ...]:
    ids: set[int] = set()
    for part in re.split(r"[\s,;]+", text.strip("[], ")):
        first, _, last = part.partition("-")
        ids.update(range(int(first), _between(int(first), 65535)(last or first) + 1))
    return tuple(sorted(ids))


def _address(text: str) -> tuple[str, int] | None:
    if text.lower() in ("off", "false", "no", "0"):
        return None
    host, _, port = text.rpartition(":")
    return host.strip("[]") or "127.0.0.1", _between(1, 65535)(port)


def _log_level(text: str) -> str:
    return LOG_LEVELS[LOG_LEVELS.index("WARNING" if text.upper() == "WARN" else text.upper())]


# Messages never repeat the value: a misplaced token or password would end up in a log.
_READERS: dict[str, tuple[str, Callable[[str], Any], str]] = {
    "DISCORD_TOKEN": ("token", read_token, "the bot's token, with no spaces in it"),
    "COUNTDOWN_DATABASE_URL": ("database_url", str, "a database address"),
    "COUNTDOWN_WORKERS": ("workers", _between(1, 64), "a whole number from 1 to 64"),
    "COUNTDOWN_WORDS": ("words", str, "a file's path"),
    "COUNTDOWN_MESSAGES": ("messages", str, "a file's path"),
    "COUNTDOWN_DEV_GUILD": ("dev_guild", _between(1, 2**63 - 1), "a server's id, which is a number"),
    "COUNTDOWN_CHAT_ANSWERS": ("chat_answers", _switch, "on or off"),
    "COUNTDOWN_SHARD_COUNT": ("shard_count", _between(1, 65536), "a whole number, 1 or more"),
    "COUNTDOWN_SHARD_IDS": ("shard_ids", _shard_ids, "shard numbers such as 0,1 or 0-3"),
    "COUNTDOWN_METRICS": ("metrics", _address, "a port, or host:port"),
    "COUNTDOWN_LOG_LEVEL": ("log_level", _log_level, f"one of {', '.join(LOG_LEVELS)}"),
}
