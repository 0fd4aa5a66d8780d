"""A card as Discord messages: Markdown that fits, with rows of buttons and files."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.render.cards import Block, Button, Buttons, Card, File, Heading, Listing, Note, Subheading, Tip
from bot.render.plain import on_one_line, plain
from bot.render.spans import Bold, Channel, Code, Link, Moment, Role, Span, Text

MESSAGE_LIMIT = 2000
ROW_LIMIT = 5
_MARKUP = re.compile(r"[\\*_~`|\[\]<>]")
_PINGS_AND_LINKS = re.compile(r"@|:(?=//)|(?<=\.gg)/")
_MIGHT_NEED_ESCAPING = re.compile(f"{_MARKUP.pattern}|[@/]")
_ZERO_WIDTH = "\u200b"


@dataclass(frozen=True)
class Message:
    text: str
    rows: tuple[tuple[Button, ...], ...] = ()
    files: tuple[File, ...] = ()


def markdown(card: Card) -> str:
    return "\n".join(line for block in card.blocks for line in _lines(block))


def messages(card: Card) -> list[Message]:
    """Cut between lines to fit. Buttons and files go with the last."""
    texts = [""]
    for line in _short_lines(card):
        if _size(texts[-1] + line) >= MESSAGE_LIMIT:
            texts.append("")
        texts[-1] += line + "\n"
    *first, last = (text.strip() for text in texts)
    return [*map(Message, first), Message(last, _rows(card), tuple(card.all(File)))]


def in_at_most(most: int, card: Card) -> list[Message]:
    """The same, but if that takes more messages than this, the start of it and a file with the whole."""
    parts = messages(card)
    if len(parts) <= most:
        return parts
    last = replace(parts[-1], files=(File("in-full.txt", plain(card).encode()), *parts[-1].files))
    if most == 1:
        return [replace(last, text=parts[0].text)]
    return [parts[0], replace(last, text="That is long, so all of it is in this file.")]


def _lines(block: Block) -> list[str]:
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
    return []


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
            return f"{span.lead}<t:{round(span.at)}:R>"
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


def _short_lines(card: Card) -> Iterator[str]:
    for block in card.blocks:
        for line in _lines(block):
            if _size(line) < MESSAGE_LIMIT:
                yield line
            else:
                yield from textwrap.wrap(line, MESSAGE_LIMIT // 2 - 1)


def _rows(card: Card) -> tuple[tuple[Button, ...], ...]:
    groups = [block.buttons for block in card.all(Buttons)]
    return tuple(group[start : start + ROW_LIMIT] for group in groups for start in range(0, len(group), ROW_LIMIT))


def _size(text: str) -> int:
    """In UTF-16 units, the strictest way that Discord might count."""
    return len(text.encode("utf-16-le")) // 2
