"""A card as plain text, for terminals and text files. It has no tips, buttons or pictures."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from bot.render.kit.cards import Block, Card, Heading, Listing, LongForm, Note, Subheading
from bot.render.kit.spans import Bold, Channel, Code, Command, Link, Moment, Ping, Role, Text, Worded
from solvers.phrases import ENGLISH, Catalogue, Phrase, Words

_UNSEEN = re.compile(r"[\x00-\x1f\x7f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


@dataclass(frozen=True)
class Style:
    bold: str = ""
    dim: str = ""
    reset: str = ""


UNSTYLED, ANSI = Style(), Style("\033[1m", "\033[2m", "\033[0m")


class Plain(Phrase):
    """A line without its emphasis, for where only words will do, as in a picture."""

    def __init__(self, line: Words | Text) -> None:
        self.line = Text(line)

    def pieces(self, catalogue: Catalogue) -> Iterator[str]:
        yield _line(self.line, catalogue, UNSTYLED)


def plain(card: Card, catalogue: Catalogue = ENGLISH, style: Style = UNSTYLED) -> str:
    return "\n".join(line for block in card.blocks for line in _lines(block, catalogue, style))


def on_one_line(text: str) -> str:
    """With a space for each character that could start a line, turn text round or drive a terminal."""
    return _UNSEEN.sub(" ", text)


def _lines(block: Block, catalogue: Catalogue, style: Style) -> list[str]:
    match block:
        case Text():
            return [_line(block, catalogue, style)]
        case Heading() | Subheading():
            return [_span(Bold(block.text), catalogue, style)]
        case Note():
            return [style.dim + _line(Text(block.text), catalogue, UNSTYLED) + style.reset]
        case Listing(first=int(first)):
            return [f"{number}. {_line(item, catalogue, style)}" for number, item in enumerate(block.items, first)]
        case Listing():
            return [
                f"  {_line(item, catalogue, style)}" if block.quoted else _line(item, catalogue, style)
                for item in block.items
            ]
        case LongForm():
            return plain(block.card, catalogue, style).splitlines()
    return []


def _line(text: Text, catalogue: Catalogue, style: Style) -> str:
    return "".join([_span(span, catalogue, style) for span in text.worded(catalogue)])


def _span(span: Worded, catalogue: Catalogue, style: Style) -> str:
    match span:
        case str():
            return on_one_line(span)
        case Bold() | Code():
            return style.bold + on_one_line(catalogue.words(span.text)) + style.reset
        case Moment():
            return catalogue.words(span.otherwise)
        case Ping():
            return on_one_line(catalogue.words(span.name))
        case Command():
            return f"/{span.name}"
        case Role() | Channel():
            return str(span.id)
        case Link():
            return span.url
