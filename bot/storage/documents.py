"""Values as the JSON that is stored, and back.

Every document has the version of the schema that gave documents their shape. A field that goes or changes needs
a migration that reshapes those that are stored, so nothing here ever reads an older shape.
"""

import json
import logging
from functools import lru_cache
from typing import Any, TypeVar

import msgspec

from bot.game.modes.registry import MODES
from bot.game.state import Game, Mode
from solvers.phrases import CODED, Template, gaps_in

log = logging.getLogger(__name__)
T = TypeVar("T")

VERSION = 7


def document(value: object) -> dict[str, Any]:
    fields: dict[str, Any] = msgspec.to_builtins(value, enc_hook=_coded)
    if isinstance(value, Game):
        fields["setup"]["mode"]["name"] = value.mode.name
    return {"version": VERSION, **fields}


def read(stored: object, kind: type[T]) -> T:
    """Raises ValueError if it is damaged."""
    if not isinstance(stored, dict) or stored.get("version") != VERSION:
        raise ValueError(f"it is not a document of version {VERSION}")
    try:
        return msgspec.convert(stored, kind, dec_hook=_read_our_own, str_keys=True)
    except msgspec.ValidationError as error:
        raise ValueError(error) from error


def read_if_sound(stored: object, kind: type[T], what: str) -> T | None:
    """For where there is a way to do without it. A damaged row is left as it is."""
    try:
        return read(stored, kind)
    except ValueError as error:
        _log_once(f"Passing over damage in {what}: {error}")
        return None


def phrase_column(said: Template | None) -> str:
    return json.dumps(_coded(said)) if said else ""


@lru_cache(maxsize=256)
def phrase_in(column: str) -> Template | None:
    """Raises ValueError if it is damaged."""
    return _read_phrase(json.loads(column)) if column else None


def _coded(said: Template) -> dict[str, object]:
    """Its code and its values, and none of its English."""
    assert said.code, said
    values = {name: _coded(each) if isinstance(each, Template) else each for name, each in said.values.items()}
    return {"code": said.code, **values}


def _read_phrase(stored: object) -> Template:
    if not isinstance(stored, dict) or stored.get("code") not in CODED:
        raise ValueError("there is no such phrase")
    values = {name: each for name, each in stored.items() if name != "code"}
    if any(gap and gap not in values for _, gap, _ in gaps_in(CODED[stored["code"]].text)):
        raise ValueError("a phrase has lost a value")
    inner = {name: _read_phrase(each) for name, each in values.items() if isinstance(each, dict)}
    return CODED[stored["code"]].of(**values | inner)


def _read_our_own(kind: type, stored: Any) -> object:
    if kind is not Mode:
        return _read_phrase(stored)
    if not isinstance(stored, dict) or stored.get("name") not in MODES:
        raise ValueError("there is no such mode")
    return msgspec.convert(stored, MODES[stored["name"]])


@lru_cache(maxsize=256)
def _log_once(message: str) -> None:
    log.error("%s", message)
