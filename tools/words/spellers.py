"""The entries of the spelling lists: SCOWL, and the dictionaries for Hunspell."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from bot.files.words.hunspell import Affixes, expand
from solvers.letters.rack import MIN_TILES
from solvers.letters.spelling import is_plain_word, plain_letters

BRITISH = ("english", "british", "british_z", "british_variant_1", "british_variant_2")
LEVELS = (10, 20, 35, 40, 50, 55, 60, 70, 80)
_ROMAN_NUMERAL = "M*(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})"


def scowl_entries(
    folder: Path, spellings: Iterable[str], kinds: Iterable[str] = ("words",)
) -> Iterator[tuple[str, int]]:
    """Each entry as it is written, with its level; the commonest first."""
    for level in LEVELS:
        for path in (folder / f"{spelling}-{kind}.{level}" for spelling in spellings for kind in kinds):
            if path.exists():
                yield from ((entry, level) for entry in path.read_text(encoding="utf-8").split())


def scowl_levels(folder: Path, spellings: Iterable[str] = BRITISH) -> dict[str, int]:
    """Each word, with the lowest level at which SCOWL has it."""
    levels: dict[str, int] = {}
    for entry, level in scowl_entries(folder, spellings):
        if word := as_a_word(entry):
            levels.setdefault(word, level)
    return levels


def read_hunspell(folder: Path, name: str) -> tuple[str, Affixes]:
    dic, aff = ((folder / f"{name}.{part}").read_text(encoding="utf-8-sig") for part in ("dic", "aff"))
    return dic, Affixes(aff)


def hunspell_entries(folder: Path) -> set[str]:
    return set(expand(*read_hunspell(folder, "en_GB")))


def as_a_word(entry: str) -> str | None:
    """None for a name, a single letter, or anything with a hyphen or an apostrophe."""
    word = plain_letters(entry)
    return word if entry.islower() and is_plain_word(word) and len(word) >= MIN_TILES else None


def looks_like_a_word(word: str) -> bool:
    """A spelling checker must also pass abbreviations and numerals, and does not mark them."""
    return len(word) >= 4 and bool(re.search("[AEIOUY]", word)) and not re.fullmatch(_ROMAN_NUMERAL, word)
