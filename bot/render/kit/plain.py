"""A card as plain text, for terminals and text files. It has no tips, buttons or pictures."""

import re
from dataclasses import dataclass

from bot.render.kit.cards import Block, Card, Heading, Listing, LongForm, Note, Subheading
from bot.render.kit.spans import Bold, Channel, Code, Command, Link, Moment, Ping, Role, Span, Text

_UNSEEN = re.compile(r"[\x00-\x1f\x7f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


@dataclass(frozen=True)
class Style:
    bold: str = ""
    dim: str = ""
    reset: str = ""


UNSTYLED, ANSI = Style(), Style("\033[1m", "\033[2m", "\033[0m")


def plain(card: Card, style: Style = UNSTYLED) -> str:
    return "\n".join(line for block in card.blocks for line in _lines(block, style))


def on_one_line(text: str) -> str:
    """With a space for each character that could start a line, turn text round or drive a terminal."""
    return _UNSEEN.sub(" ", text)


def _lines(block: Block, style: Style) -> list[str]:
    match block:
        case Text():
            return [_line(block, style)]
        case Heading() | Subheading():
            return [_span(Bold(block.text), style)]
        case Note():
            return [style.dim + _line(Text(block.text), UNSTYLED) + style.reset]
        case Listing(first=int(first)):
            return [f"{number}. {_line(item, style)}" for number, item in enumerate(block.items, first)]
        case Listing():
            return [f"  {_line(item, style)}" if block.quoted else _line(item, style) for item in block.items]
        case LongForm():
            return plain(block.card, style).splitlines()
    return []


def _line(text: Text, style: Style) -> str:
    return "".join([_span(span, style) for span in text.spans])


def _span(span: Span, style: Style) -> str:
    match span:
        case str():
            return on_one_line(span)
        case Bold() | Code():
            return style.bold + on_one_line(span.text) + style.reset
        case Moment():
            return span.otherwise
        case Ping():
            return on_one_line(span.name)
        case Command():
            return f"/{span.name}"
        case Role() | Channel():
            return str(span.id)
        case Link():
            return span.url
