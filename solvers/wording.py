"""Pieces that many sentences share: quotations, shortages and lists."""

from collections.abc import Sequence
from functools import reduce

from solvers.phrases import Joined, Phrase, Template, Words, coded, phrase, phrase_as, plural

QUOTE_LENGTH = 32

# French has a space before each.
COLON, SEMICOLON = phrase_as("after a label", ": "), phrase_as("between the items of a list", "; ")
AND = coded("list-and", phrase("{some} and {last}"))
_COMMA = coded("list-comma", Template("{some}, {last}", {}))
_NO_SUCH_TILE = coded("no-such-tile", phrase("there is no {tile}"))
_TOO_FEW = coded("too-few", plural("there is only one {tile}", "there are only {n:words} {tile}s"))


def clip(text: object) -> str:
    """Short enough to quote."""
    whole = str(text)
    return whole if len(whole) <= QUOTE_LENGTH else whole[: QUOTE_LENGTH - 1].rstrip() + "…"


def shortage(tile: str | int, held: int) -> Template:
    """Why a tile cannot be used as often as it was."""
    return _TOO_FEW.of(tile=tile, n=held) if held else _NO_SUCH_TILE.of(tile=tile)


def listed(items: Sequence[object], most: int | None = None) -> Phrase:
    """ "A, B and C", or past `most` of them, "A, B and 7 more"."""
    if most is not None and len(items) > most:
        more = plural("{n:,} more", "{n:,} more", n=len(items) - most)
        items = [*items[:most], more]
    if len(items) < 2:
        return Joined("", items)
    return AND.of(some=Joined(", ", items[:-1]), last=items[-1])


def listed_to_store(items: Sequence[Words]) -> Words:
    """The same for one item or a few, made only of phrases that have codes."""
    *others, last = items
    return AND.of(some=chained(_COMMA, others), last=last) if others else last


def chained(link: Template, items: Sequence[Words]) -> Words:
    """With the same link between each and the next. It can be stored if they can."""
    return reduce(lambda some, last: link.of(some=some, last=last), items)


def each_of(items: Sequence[object]) -> Words:
    """ "A and B and C"."""
    return reduce(lambda some, last: AND.of(some=some, last=last), items[1:], listed(items[:1]))


def any_of(items: Sequence[object]) -> Words:
    """ "A or B or C"."""
    return reduce(lambda some, last: phrase("{some} or {last}", some=some, last=last), items[1:], listed(items[:1]))
