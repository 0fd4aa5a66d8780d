"""What a player reads, held as a value until a catalogue puts it into words.

>>> said = phrase("{name} came {place:ordinal}.", name="alice", place=2)
>>> str(said)
'alice came 2nd.'

Write whole sentences, with a named gap for each thing that varies, so that a translator can put them in any order.
A value is never read as a template. After a colon, a gap takes Python's own formats, or one of these:

- `words`: a small number, spelt out
- `ordinal`: 1st, 2nd
- `sentence`: with a capital and a full stop
- `clause`: without them
- `capital`: with a capital
"""

import re
from collections.abc import Callable, Iterable, Iterator
from datetime import date, time
from functools import cache
from string import Formatter
from typing import Any


class Phrase:
    """Its `str` is the English. It is not an ABC, as that would slow the `isinstance` that every span meets."""

    def pieces(self, catalogue: "Catalogue") -> Iterator[Any]:
        """Strings, and any values that are not text, such as a name in bold."""
        raise NotImplementedError

    def __str__(self) -> str:
        return ENGLISH.words(self)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(type(self))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"


Words = str | Phrase  # a string is the same in every language: a name, some tiles, or what somebody typed


class Template(Phrase):
    """English with gaps, and what goes in them. One that has a `code` can be stored; see `coded`."""

    def __init__(self, text: str, values: dict[str, Any], many: str = "", context: str = "", code: str = "") -> None:
        self.text, self.values, self.many, self.context, self.code = text, values, many, context, code

    def of(self, **values: object) -> "Template":
        return Template(self.text, values, self.many, self.context, self.code)

    def pieces(self, catalogue: "Catalogue") -> Iterator[Any]:
        for before, name, spec in gaps_in(catalogue.text_of(self)):
            if before:
                yield before
            if name:
                yield from _filled(self.values[name], spec, catalogue)

    def __hash__(self) -> int:
        return hash(self.text)


class Joined(Phrase):
    """Sentences, or the items of a list, with only spaces or punctuation between. Blank ones are left out."""

    def __init__(self, separator: Words, parts: Iterable[object]) -> None:
        self.separator, self.parts = separator, tuple([part for part in parts if part is not None and part != ""])

    def pieces(self, catalogue: "Catalogue") -> Iterator[Any]:
        separator = catalogue.words(self.separator)
        if all(type(part) is str for part in self.parts):  # as a list of words is, and this is much quicker
            yield separator.join(map(str, self.parts))
            return
        for index, part in enumerate(self.parts):
            if index:
                yield separator
            yield from _filled(part, "", catalogue)

    def __bool__(self) -> bool:
        return bool(self.parts)


class Catalogue:
    """One language's way of putting phrases into words. This one is English; see `bot/translation.py` for others."""

    language = "en"

    def words(self, said: Words) -> str:
        return said if isinstance(said, str) else "".join(said.pieces(self))

    def text_of(self, template: Template) -> str:
        return template.many if template.many and abs(template.values["n"]) != 1 else template.text

    def formatted(self, value: float | date | time, spec: str) -> str:
        return format(value, spec)

    def ordinal_form(self, number: int) -> str:
        """As Unicode's plural rules name it."""
        return "other" if number % 100 in (11, 12, 13) else {1: "one", 2: "two", 3: "few"}.get(number % 10, "other")


ENGLISH = Catalogue()
CODED: dict[str, Template] = {}


def phrase(text: str, /, **values: object) -> Template:
    """`text` must be written out in the call, where `tools/messages.py` can find it."""
    return Template(text, values)


def plural(one: str, many: str, /, **values: object) -> Template:
    """Which it is depends on the value `n`."""
    return Template(one, values, many)


def phrase_as(context: str, text: str, /, **values: object) -> Template:
    """For a word or two that could mean more than one thing. Only a translator sees the context."""
    return Template(text, values, context=context)


def coded(code: str, template: Template) -> Template:
    """For one that is stored, as this code and its values. So a code never changes, though its words may."""
    assert code not in CODED, code
    CODED[code] = Template(template.text, {}, template.many, template.context, code)
    return CODED[code]


def sentence(said: Words) -> Phrase:
    return Template("{it:sentence}", {"it": said})


def capital(said: Words) -> Phrase:
    return Template("{it:capital}", {"it": said})


def clause(said: Words) -> Phrase:
    return Template("{it:clause}", {"it": said})


@cache
def gaps_in(text: str) -> list[tuple[str, str, str]]:
    """What comes before each, its name and its format."""
    return [(before, name or "", spec or "") for before, name, spec, _ in Formatter().parse(text)]


def _filled(value: Any, spec: str, catalogue: Catalogue) -> Iterable[Any]:
    if type(value) is str and not spec:
        return (value,)
    if spec in _RECASTS:
        return _RECASTS[spec]([piece for piece in _filled(value, "", catalogue) if piece != ""] or [""])
    if spec == "words":
        value, spec = (_HOW_MANY[value] if value < len(_HOW_MANY) else value), ""
    elif spec == "ordinal":
        value, spec = _ORDINALS[catalogue.ordinal_form(value)].of(n=value), ""
    if isinstance(value, Phrase):
        return value.pieces(catalogue)
    if isinstance(value, _FORMATTED):
        return (catalogue.formatted(value, spec),)
    return (value,)


def _with_a_capital(pieces: list[Any]) -> list[Any]:
    if isinstance(pieces[0], str):
        pieces[0] = pieces[0][:1].upper() + pieces[0][1:]
    return pieces


def _as_a_sentence(pieces: list[Any]) -> list[Any]:
    pieces = _with_a_capital(pieces)
    return pieces if isinstance(pieces[-1], str) and pieces[-1].endswith((".", "?", "!")) else [*pieces, "."]


def _as_a_clause(pieces: list[Any]) -> list[Any]:
    """I, and a word in capitals, stay as they are."""
    if isinstance(pieces[0], str) and (pieces[0][1:2].islower() or re.match(r"A ", pieces[0])):
        pieces[0] = pieces[0][0].lower() + pieces[0][1:]
    if isinstance(pieces[-1], str):
        pieces[-1] = pieces[-1].rstrip(".")
    return pieces


_FORMATTED = (int, float, date, time)
_RECASTS: dict[str, Callable[[list[Any]], list[Any]]] = {
    "sentence": _as_a_sentence,
    "clause": _as_a_clause,
    "capital": _with_a_capital,
}
_HOW_MANY = (
    *(phrase_as("how many", "no"), phrase_as("how many", "one"), phrase("two"), phrase("three"), phrase("four")),
    *(phrase("five"), phrase("six"), phrase("seven"), phrase("eight"), phrase("nine"), phrase("ten")),
    *(phrase("eleven"), phrase("twelve")),
)
_ORDINALS = {"one": phrase("{n}st"), "two": phrase("{n}nd"), "few": phrase("{n}rd"), "other": phrase("{n}th")}
