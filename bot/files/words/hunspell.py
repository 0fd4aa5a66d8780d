"""Expands a Hunspell dictionary: each stem with up to one prefix and two suffixes. It makes no compounds."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from solvers.errors import Unreadable

_NOT_ALONE = ("NEEDAFFIX", "PSEUDOROOT")
_NOT_AT_ALL = ("ONLYINCOMPOUND", "FORBIDDENWORD")
_NOTES = re.compile(r"\t| +(?=\w\w:|#)")  # what follows is about the word, as in "feet st:foot"


class Stem(NamedTuple):
    text: str
    flags: list[str]
    notes: list[str]


class Affix(NamedTuple):
    flag: str
    strip: str
    add: str
    condition: re.Pattern[str]
    combines: bool
    """Whether it may share a stem with an affix at the other end."""
    flags: list[str]
    """Of the word that it makes, which may take a further affix."""
    notes: list[str]


class Affixed(NamedTuple):
    text: str
    suffixes: tuple[Affix, ...] = ()
    prefix: Affix | None = None


class Affixes:
    """The rules of an .aff file. With no text there are none, and a stem gives only itself."""

    def __init__(self, aff: str = "") -> None:
        self.prefixes: dict[str, list[Affix]] = defaultdict(list)
        self.suffixes: dict[str, list[Affix]] = defaultdict(list)
        self._options: dict[str, str] = {}
        self._aliases: list[str] = []  # the first is their count, so a dictionary numbers them from 1
        self._combines: dict[tuple[str, str], bool] = {}
        self._by_ending: dict[tuple[str, str], list[Affix]] = {}
        lines = list(enumerate(map(str.split, aff.splitlines()), 1))
        for number, fields in sorted(lines, key=lambda line: line[1][:1] in (["PFX"], ["SFX"])):  # options first
            try:
                self._read(fields)
            except (ValueError, re.error):
                raise Unreadable(f"Line {number} of the .aff file is not a rule that Hunspell allows.") from None
        self._not_alone, self._not_at_all, self._halves, self.forbidding = (
            {self._options[option] for option in options if option in self._options}
            for options in (_NOT_ALONE, _NOT_AT_ALL, ["CIRCUMFIX"], ["FORBIDDENWORD"])
        )

    def _read(self, fields: list[str]) -> None:
        match fields:
            case ["PFX" | "SFX" as end, flag, *rest] if (end, flag) not in self._combines:
                combines, _count, *_ = rest
                self._combines[end, flag] = combines == "Y"
            case ["PFX" | "SFX" as end, flag, *rest]:
                strip, added, condition, *notes = [*rest, "."]
                add, _, flags = added.partition("/")
                strip, add = ("" if part == "0" else part for part in (strip, add))
                pattern = re.compile(_pattern(condition) if end == "PFX" else rf"(?<={_pattern(condition)})\Z")
                affix = Affix(flag, strip, add, pattern, self._combines[end, flag], self.flags(flags), notes[:-1])
                if end == "SFX":
                    self.suffixes[flag].append(affix)
                elif not re.search("['’]", add):  # an elision, as in "l'eau", is two words, and French has millions
                    self.prefixes[flag].append(affix)
            case ["AF", flags, *_]:
                self._aliases.append(flags)
            case [option, value, *_]:
                self._options[option] = value

    def flags(self, written: str) -> list[str]:
        if written.isdecimal() and len(written) < 6 and int(written) < len(self._aliases):
            written = self._aliases[int(written)]
        match self._options.get("FLAG"):
            case "long":
                return re.findall("..", written)
            case "num":
                return written.split(",")
        return list(written)

    def forms(self, stem: str, flags: Collection[str]) -> Iterator[Affixed]:
        if not self._not_at_all.isdisjoint(flags):
            return
        if self._not_alone.isdisjoint(flags):
            yield Affixed(stem)
        yield from filter(self._is_whole, self._affixed(stem, flags))

    def _affixed(self, stem: str, flags: Collection[str]) -> Iterator[Affixed]:
        """An affix is allowed by the stem's flags, or by those of another affix."""
        for form in self._suffixed(stem, flags):
            yield form
            for prefix in self._prefixes_of(stem, (flag for suffix in form.suffixes for flag in suffix.flags)):
                yield from _joined(prefix, form)
        for prefix in self._prefixes_of(stem, flags):
            for form in (Affixed(stem), *self._suffixed(stem, (*flags, *prefix.flags))):
                yield from _joined(prefix, form)

    def _suffixed(self, stem: str, flags: Iterable[str]) -> Iterator[Affixed]:
        for form, first in self._with_a_suffix(stem, flags):
            yield Affixed(form, (first,))
            for longer, second in self._with_a_suffix(form, first.flags):
                yield Affixed(longer, (first, second))

    def _with_a_suffix(self, word: str, flags: Iterable[str]) -> Iterator[tuple[str, Affix]]:
        for flag in filter(self.suffixes.__contains__, flags):
            if (key := (flag, word[-3:])) not in self._by_ending:  # a flag may have a thousand rules
                self._by_ending[key] = [rule for rule in self.suffixes[flag] if word.endswith(rule.strip[-3:])]
            for suffix in self._by_ending[key]:
                if word.endswith(suffix.strip) and suffix.condition.match(word, len(word)):
                    yield word.removesuffix(suffix.strip) + suffix.add, suffix

    def _prefixes_of(self, stem: str, flags: Iterable[str]) -> Iterator[Affix]:
        rules = (rule for flag in flags for rule in self.prefixes.get(flag, ()))
        return (prefix for prefix in rules if stem.startswith(prefix.strip) and prefix.condition.match(stem))

    def _is_whole(self, form: Affixed) -> bool:
        """Whether it needs no further affix, nor the other half of one that comes in two."""
        ends = [affix.flags for affix in (form.prefix, *form.suffixes[-1:]) if affix]
        if not any(ends):
            return True
        return (
            all(map(self._not_at_all.isdisjoint, ends))
            and any(map(self._not_alone.isdisjoint, ends))
            and sum(not self._halves.isdisjoint(flags) for flags in ends) != 1
        )


def _joined(prefix: Affix, form: Affixed) -> Iterator[Affixed]:
    if not form.suffixes or (prefix.combines and form.suffixes[0].combines):
        yield Affixed(prefix.add + form.text.removeprefix(prefix.strip), form.suffixes, prefix)


def expand(dic: str, affixes: Affixes) -> Iterator[str]:
    """Every form of every stem, in the dictionary's own case and spelling. A form may come more than once."""
    stems = list(read_stems(dic, affixes))
    forbidden = {stem.text for stem in stems if affixes.forbidding.intersection(stem.flags)}
    for stem in stems:
        yield from (form.text for form in affixes.forms(stem.text, stem.flags) if form.text not in forbidden)


def read_stems(dic: str, affixes: Affixes) -> Iterator[Stem]:
    for line in dic.strip().splitlines():
        entry, *notes = _NOTES.split(line)
        entry = entry.strip()
        if entry and not entry.isdecimal() and not entry.startswith("#"):  # the first line is a count
            stem, _, flags = entry.replace("\\/", "∕").partition("/")
            yield Stem(stem, affixes.flags(flags.partition(" ")[0]), notes)


def _pattern(condition: str) -> str:
    """A condition has letters, dots and [sets], and nothing else is special in it."""
    return "".join(part if part in ".[]" else re.escape(part) for part in condition).replace(r"[\^", "[^")
