"""What every language's recipe has in common."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from solvers.languages import Language

OFFERED_UP_TO = 70
OBSCURE_LEVEL = 80


class Made(NamedTuple):
    levels: Mapping[str, int]
    senses: Mapping[str, Sequence[str]]
    refusals: Mapping[str, Sequence[str]]
    fit_for_a_conundrum: Container[str]
    """By their grammar alone."""


class Recipe(NamedTuple):
    language: Language
    make: Callable[[Path, Path], Made]
    """Given where the packages put their files, and the data folder. It writes the words there."""
    lists: Path
    """Our own, which adjust the result."""
    packages: Mapping[str, str]
    """Debian's, each with something that it installs."""
    licences: Mapping[str, str]
    """The texts to copy, each with where it is installed."""


def write_list(path: Path, entries: Iterable[str]) -> None:
    lines = ["# Written by tools/build_words.py", *sorted(entries)]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
