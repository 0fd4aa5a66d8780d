"""Small pieces that many messages have."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

from bot.render.kit.cards import Card, Listing
from bot.render.kit.spans import Bold, Code, Ping, Text, joined
from solvers.phrases import (
    Catalogue,
    Phrase,
    Template,
    Words,
    phrase,
)

PINGS_TO_A_LINE = 20
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class Shortened(Phrase):
    """Cut between words to fit, once it has been put into them."""

    def __init__(self, said: Words, width: int) -> None:
        self.said, self.width = said, width

    def pieces(self, catalogue: Catalogue) -> Iterator[str]:
        yield textwrap.shorten(catalogue.words(self.said), self.width, placeholder="…")


def figure(number: float, spec: str = ",") -> Phrase:
    """With its language's own marks for thousands and decimals."""
    return Template(f"{{n:{spec}}}", {"n": number})


def ordinal(number: int) -> Phrase:
    return figure(number, "ordinal")


def place(number: int) -> Words:
    """Never "4.", which Discord would take for a list and renumber."""
    return _MEDALS.get(number) or ordinal(number)


def tiles_line(tiles: Iterable[object], target: int = 0) -> Text:
    """For screen readers, and for pasting into the solver afterwards."""
    line = Text(Code(" ".join(map(str, tiles))))
    return Text(phrase("{tiles} Target {target}", tiles=line, target=Bold(str(target)))) if target else line


def as_typed(command: str, **options: str) -> Code:
    """A slash command with its options, to be pasted."""
    return Code(" ".join([f"/{command}", *(f"{name}:{value}" for name, value in options.items())]))


def calling(pings: Sequence[Ping]) -> Card:
    """In lines that a long message can be cut between."""
    return Card(
        *(joined(" ", pings[first : first + PINGS_TO_A_LINE]) for first in range(0, len(pings), PINGS_TO_A_LINE))
    )


def percent(got: int, best: int) -> Words:
    return figure(got / best, ".0%") if best else "–"


def meaning(words: Sequence[str], definition: str | None) -> Listing | None:
    """Of the first of the words that it goes beneath. That is named again only if there are several."""
    if not (definition := telling(words, definition)):
        return None
    needs_naming = words[1:] and not definition.upper().startswith(f"{words[0]} (")
    return Listing([f"{words[0]}, {definition}" if needs_naming else definition], quoted=True)


def telling(words: Sequence[str], definition: str | None) -> str:
    """Blank if it is only the first word again, as a base form's is in a list that has spellings for definitions."""
    return "" if not definition or definition.upper() == words[0] else definition
