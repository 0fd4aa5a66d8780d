"""A card's words as Discord's Markdown."""

import re

from bot.render.kit.cards import Beside, Block, Card, Heading, Listing, LongForm, Note, Subheading, Tip
from bot.render.kit.plain import on_one_line
from bot.render.kit.spans import Bold, Channel, Code, Command, Link, Moment, Ping, Role, Text, Worded
from solvers.phrases import ENGLISH, Catalogue, Words

_MARKUP = re.compile(
    r"""[\\*_~`|\[\]<>]
    | :(?=[^\s:]+:)  # an emoji's name
    | (?<=:)/(?=/) | (?<=:/)/ | (?<=\.gg)/ | (?<=\.com)/  # a link or an invitation
    """,
    re.VERBOSE | re.IGNORECASE,
)
_PINGS = re.compile(r"(?<=<)@|@(?=everyone|here)")  # Discord looks for these whatever the Markdown says
_MIGHT_NEED_ESCAPING = re.compile(r"[\\*_~`|\[\]<>:/@]")
_STARTS_A_BLOCK = re.compile(r"(?=[#-])|\d+(?=\.)")  # up to the mark that would make it a heading or a list
_ZERO_WIDTH = "\u200b"


def markdown(card: Card, catalogue: Catalogue = ENGLISH) -> str:
    return "\n".join(line for block in card.blocks for line in lines_of(block, catalogue))


def lines_of(block: Block, catalogue: Catalogue) -> list[str]:
    def line(text: Words | Text) -> str:
        return _line(text if isinstance(text, Text) else Text(text), catalogue)

    match block:
        case Text():
            return [line(block)]
        case Heading():
            return [f"## {line(block.text)}"]
        case Subheading():
            return [f"### {line(block.text)}"]
        case Note() | Tip():
            return [f"-# {line(block.text)}"]
        case Listing(first=int(first)):
            return [f"{number}. {line(item)}" for number, item in enumerate(block.items, first)]
        case Listing():
            return [f"> {line(item)}" if block.quoted else line(item) for item in block.items]
        case LongForm(short=card) | Beside(lines=card):
            return markdown(card, catalogue).splitlines()
    return []


def mention(ping: Ping) -> str:
    return f"<@{'&' if ping.is_a_role else ''}{ping.id}>"


def cut_up(line: str, longest: int) -> list[str]:
    """At a space if there is one, and never in the middle of an escape."""
    pieces = re.findall(rf"(?:\\.|[^\\]){{1,{longest // 2}}}(?: |$)|(?:\\.|[^\\]){{1,{longest // 2}}}", line)
    return [pieces[0].strip(), *(_starting_a_line(piece.strip()) for piece in pieces[1:])]


def _line(text: Text, catalogue: Catalogue) -> str:
    """Strings that are side by side are escaped as one, as together they may spell something."""
    drawn, words = "", ""
    for span in text.worded(catalogue):
        if isinstance(span, str):
            words += span
        else:
            drawn, words = drawn + _escaped(words) + _span(span, catalogue), ""
    return _starting_a_line((drawn + _escaped(words)).strip())


def _starting_a_line(line: str) -> str:
    found = _STARTS_A_BLOCK.match(line)
    return f"{found[0]}\\{line[found.end() :]}" if found else line


def _span(span: Worded, catalogue: Catalogue) -> str:
    match span:
        case str():
            return _escaped(span)
        case Bold():
            return f"**{_starting_a_line(_escaped(catalogue.words(span.text)).strip())}**"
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
    return _MARKUP.sub(r"\\\g<0>", _PINGS.sub(f"@{_ZERO_WIDTH}", on_one_line(text)))
