"""A line of text, in pieces. A string is only ever text, whoever wrote it: what draws a line escapes it."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from solvers.phrases import Catalogue, Phrase, Words, phrase

_IN_AN_ADDRESS = r"[\w\-.~:/?#&=+%,;!$'*]|@(?!everyone|here)"
_AN_INVITATION = r"\S*discord(?:\.gg|(?:app)?\.com/invite)"
_ADDRESS = rf"(https?://(?!{_AN_INVITATION})(?:{_IN_AN_ADDRESS}|\((?:{_IN_AN_ADDRESS})*\))+(?<![.,;:!?'*]))"
SOON = phrase("soon")


@dataclass(frozen=True)
class Bold:
    text: Words


@dataclass(frozen=True)
class Code:
    """Tiles or a command, to be copied. Never a user's own text."""

    text: str


@dataclass(frozen=True)
class Moment:
    """A time that Discord counts down to, as in "in 20 seconds"."""

    at: float
    otherwise: Words = SOON  # where nothing can count down
    in_full: bool = False  # as a date and a time on the reader's own clock, in place of a countdown


@dataclass(frozen=True)
class Ping:
    """The only way to notify anybody."""

    id: int
    name: Words
    is_a_role: bool = False


@dataclass(frozen=True)
class Command:
    """A slash command to tap, or with no id, to copy."""

    name: str
    id: int | None = None


@dataclass(frozen=True)
class Role:
    id: int


@dataclass(frozen=True)
class Channel:
    id: int


@dataclass(frozen=True)
class Link:
    url: str


Worded = str | Bold | Code | Moment | Ping | Command | Role | Channel | Link
Span = Worded | Phrase  # whose values may be spans or lines in their turn


@dataclass(frozen=True, init=False)
class Text:
    """One line. It takes in the spans of any other, and leaves out what is None or blank."""

    spans: tuple[Span, ...]

    def __init__(self, *parts: "Span | Text | None") -> None:
        spans: list[Span] = []
        for part in parts:
            if isinstance(part, Text):
                spans += part.spans
            elif part:
                spans.append(part)
        object.__setattr__(self, "spans", tuple(spans))

    def __bool__(self) -> bool:
        return bool(self.spans)

    def worded(self, catalogue: Catalogue) -> Iterator[Worded]:
        for span in self.spans:
            if not isinstance(span, Phrase):
                yield span
                continue
            for piece in span.pieces(catalogue):
                yield from piece.worded(catalogue) if isinstance(piece, Text) else (piece,)


def joined(separator: str, parts: Iterable[Span | Text | None]) -> Text:
    spaced: list[Span | Text] = []
    for part in filter(None, parts):
        spaced += (separator, part)
    return Text(*spaced[1:])


def with_links(line: str, words: Callable[[str], Span] = str) -> Text:
    """For a host's own words, in which a web address is meant to be followed. An invitation stays text."""
    pieces = enumerate(re.split(_ADDRESS, line, flags=re.IGNORECASE))
    return joined(" ", (Link(piece) if at % 2 else piece.strip() and words(piece.strip()) for at, piece in pieces))
