"""A card's words as Discord's Markdown."""

import re

from bot.render.cards import Beside, Block, Card, Heading, Listing, LongForm, Note, Subheading, Tip
from bot.render.plain import on_one_line
from bot.render.spans import Bold, Channel, Code, Command, Link, Moment, Ping, Role, Span, Text

_MARKUP = re.compile(r"[\\*_~`|\[\]<>]")
_PINGS_AND_LINKS = re.compile(r"@|:(?=//)|(?<=\.gg)/")
_MIGHT_NEED_ESCAPING = re.compile(f"{_MARKUP.pattern}|[@/]")
_ZERO_WIDTH = "\u200b"


def markdown(card: Card) -> str:
    return "\n".join(line for block in card.blocks for line in lines_of(block))


def lines_of(block: Block) -> list[str]:
    match block:
        case Text():
            return [_line(block)]
        case Heading():
            return [f"## {_line(Text(block.text))}"]
        case Subheading():
            return [f"### {_line(Text(block.text))}"]
        case Note() | Tip():
            return [f"-# {_line(Text(block.text))}"]
        case Listing(first=int(first)):
            return [f"{number}. {_line(item)}" for number, item in enumerate(block.items, first)]
        case Listing():
            return [f"> {_line(item)}" if block.quoted else _line(item) for item in block.items]
        case LongForm(short=card) | Beside(lines=card):
            return markdown(card).splitlines()
    return []


def mention(ping: Ping) -> str:
    return f"<@{'&' if ping.is_a_role else ''}{ping.id}>"


def _line(text: Text) -> str:
    line = "".join(map(_span, text.spans)).strip()
    return f"\\{line}" if line.startswith(("#", "-")) else line


def _span(span: Span) -> str:
    match span:
        case str():
            return _escaped(span)
        case Bold():
            return f"**{_escaped(span.text).strip()}**"
        case Code():
            return f"`{span.text}`"
        case Moment():
            return f"<t:{round(span.at)}:{'F' if span.in_full else 'R'}>"
        case Ping():
            return mention(span)
        case Command():
            return f"</{span.name}:{span.id}>" if span.id else f"`/{span.name}`"
        case Role():
            return f"<@&{span.id}>"
        case Channel():
            return f"<#{span.id}>"
        case Link():
            return f"<{span.url}>"


def _escaped(text: str) -> str:
    """Unable to format, link or ping."""
    if text.isprintable() and not _MIGHT_NEED_ESCAPING.search(text):
        return text
    text = _MARKUP.sub(lambda mark: f"\\{mark[0]}", on_one_line(text))
    return _PINGS_AND_LINKS.sub(lambda sign: sign[0] + _ZERO_WIDTH, text)
