"""Expands a Hunspell dictionary: each stem alone, with one suffix, with one prefix, and with both."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from solvers.errors import Unreadable

_NOT_ALONE = ("NEEDAFFIX", "PSEUDOROOT")
_NOT_AT_ALL = ("ONLYINCOMPOUND", "FORBIDDENWORD")
_NOTES = re.compile(r"\t| +(?=\w\w:|#)")  # what follows is about the word, as in "feet st:foot"


class Affix(NamedTuple):
    strip: str
    add: str
    condition: re.Pattern[str]
    combines: bool
    """Whether it may share a stem with an affix at the other end."""


class Affixes:
    """The rules of an .aff file. With no text there are none, and a stem gives only itself."""

    def __init__(self, aff: str = "") -> None:
        self.prefixes: dict[str, list[Affix]] = defaultdict(list)
        self.suffixes: dict[str, list[Affix]] = defaultdict(list)
        self.has_chains = False
        """Whether some affix allows a further one. Those are not followed."""
        self._options: dict[str, str] = {}
        self._aliases: list[str] = []  # the first is their count, so a dictionary numbers them from 1
        self._combines: dict[tuple[str, str], bool] = {}
        for number, line in enumerate(aff.splitlines(), 1):
            try:
                self._read(line.split())
            except (ValueError, re.error):
                raise Unreadable(f"Line {number} of the .aff file is not a rule that Hunspell allows.") from None

    def _read(self, fields: list[str]) -> None:
        match fields:
            case ["PFX" | "SFX" as end, flag, *rest] if (end, flag) not in self._combines:
                combines, _count, *_ = rest
                self._combines[end, flag] = combines == "Y"
            case ["PFX" | "SFX" as end, flag, *rest]:
                strip, added, condition, *_ = [*rest, "."]
                add, _, chained = added.partition("/")
                self.has_chains |= bool(chained)
                strip, add = ("" if part == "0" else part for part in (strip, add))
                pattern = _pattern(condition) if end == "PFX" else rf"(?<={_pattern(condition)})\Z"
                rules = self.prefixes if end == "PFX" else self.suffixes
                rules[flag].append(Affix(strip, add, re.compile(pattern), self._combines[end, flag]))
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

    def marks(self, flags: list[str], options: tuple[str, ...]) -> bool:
        return any(self._options.get(option) in flags for option in options)

    def forms(self, stem: str, flags: list[str]) -> Iterator[str]:
        if self.marks(flags, _NOT_AT_ALL):
            return
        if not self.marks(flags, _NOT_ALONE):
            yield stem
        open_to_a_prefix = []
        for suffix in (rule for flag in flags for rule in self.suffixes.get(flag, ())):
            if stem.endswith(suffix.strip) and suffix.condition.match(stem, len(stem)):
                yield (form := stem.removesuffix(suffix.strip) + suffix.add)
                if suffix.combines:
                    open_to_a_prefix.append(form)
        for prefix in (rule for flag in flags for rule in self.prefixes.get(flag, ())):
            if stem.startswith(prefix.strip) and prefix.condition.match(stem):
                for form in (stem, *open_to_a_prefix) if prefix.combines else (stem,):
                    yield prefix.add + form.removeprefix(prefix.strip)


def expand(dic: str, affixes: Affixes) -> Iterator[str]:
    """Every form of every stem, in the dictionary's own case and spelling. A form may come more than once."""
    stems = [(stem, affixes.flags(flags)) for stem, flags in _entries(dic)]
    forbidden = {stem for stem, flags in stems if affixes.marks(flags, ("FORBIDDENWORD",))}
    for stem, flags in stems:
        yield from (form for form in affixes.forms(stem, flags) if form not in forbidden)


def _entries(dic: str) -> Iterator[tuple[str, str]]:
    for line in dic.strip().splitlines():
        entry = _NOTES.split(line, maxsplit=1)[0].strip()
        if entry and not entry.isdecimal() and not entry.startswith("#"):  # the first line is a count
            stem, _, flags = entry.replace("\\/", "∕").partition("/")
            yield stem, flags.partition(" ")[0]


def _pattern(condition: str) -> str:
    """A condition has letters, dots and [sets], and nothing else is special in it."""
    return "".join(part if part in ".[]" else re.escape(part) for part in condition).replace(r"[\^", "[^")
