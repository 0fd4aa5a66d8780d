"""Phrases that the refusals of both rounds share."""

from collections.abc import Sequence
from functools import reduce

from solvers.phrases import (
    Joined,
    Phrase,
    Words,
    phrase,
    plural,
)

QUOTE_LENGTH = 32
_HOW_MANY = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


def clip(text: object) -> str:
    """Short enough to quote."""
    whole = str(text)
    return whole if len(whole) <= QUOTE_LENGTH else whole[: QUOTE_LENGTH - 1].rstrip() + "…"


def shortage(tile: object, held: int) -> str:
    """Why a tile cannot be used as often as it was."""
    if held == 0:
        return f"there is no {tile}"
    if held == 1:
        return f"there is only one {tile}"
    return f"there are only {in_words(held)} {tile}s"


def in_words(number: int) -> str:
    return _HOW_MANY[number] if number < len(_HOW_MANY) else str(number)


def listed(items: Sequence[object], most: int | None = None) -> Phrase:
    """ "A, B and C", or past `most` of them, "A, B and 7 more"."""
    if most is not None and len(items) > most:
        more = plural("{n:,} more", "{n:,} more", n=len(items) - most)
        items = [*items[:most], more]
    if len(items) < 2:
        return Joined("", items)
    return phrase("{some} and {last}", some=Joined(", ", items[:-1]), last=items[-1])


def each_of(items: Sequence[object]) -> Words:
    """ "A and B and C"."""
    return reduce(lambda some, last: phrase("{some} and {last}", some=some, last=last), items[1:], listed(items[:1]))


def any_of(items: Sequence[object]) -> Words:
    """ "A or B or C"."""
    return reduce(lambda some, last: phrase("{some} or {last}", some=some, last=last), items[1:], listed(items[:1]))
