"""Reading stored JSON that may be damaged, where there is a way to do without it."""

import logging
from functools import lru_cache
from typing import TypeVar

import msgspec

log = logging.getLogger(__name__)
T = TypeVar("T")


def decoded(stored: object, kind: type[T], what: str) -> T | None:
    """None if it is damaged. The row is left as it is."""
    try:
        return msgspec.convert(stored, kind)
    except msgspec.ValidationError as error:
        _log_once(f"Passing over damage in {what}: {error}")
        return None


@lru_cache(maxsize=256)
def _log_once(message: str) -> None:
    log.error("%s", message)
