"""Makes the files of a language that has no definitions, from its words as they are spelt and their base forms."""

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from solvers.languages import Language
from solvers.letters import bundled
from solvers.letters.accents import pack_accents
from solvers.letters.entries import ABBREVIATION, CONJUGATED, NAME
from solvers.letters.lexicon import MOST_SENSES
from solvers.letters.offensive import offensive_among
from solvers.letters.rack import MAX_TILES, MIN_TILES
from solvers.letters.word_file import pack_levels, pack_words, read_words
from tools.words.labels import LISTS
from tools.words.recipe import OBSCURE_LEVEL, OFFERED_UP_TO, Made, write_list

_LEVELS = ((4, 20), (3, 35), (2, 50), (0, 60))  # the least Zipf value for each
_CAUSES = ("", CONJUGATED, NAME, ABBREVIATION)  # VA is a verb before it is a volt-ampere
_ON_THE_TILES = str.maketrans({"œ": "oe", "æ": "ae", "-": ""})


class Spelling(NamedTuple):
    text: str
    base: str
    is_obscure: bool = False
    refused_as: str = ""

    def __str__(self) -> str:
        return self.text if self.base == self.text else f"{self.text} ({self.base})"


def unfit_words(name: str, forms: Mapping[str, set[str]], language: Language) -> set[str]:
    """One of our lists in tiles, with the forms of each base written out. Its head gives the format."""
    entries = bundled.listed(LISTS / language / name)
    spared = {language.fold(entry[1:]) for entry in entries if entry.startswith("-")}
    words = set()
    for entry in (entry for entry in entries if not entry.startswith("-")):
        word = language.fold(entry.removeprefix("="))
        words.add(word)
        if entry.isalpha():
            words |= forms.get(entry.lower(), set()) | _plural(word, language)
    return words - spared


def _plural(word: str, language: Language) -> set[str]:
    """Good enough for slang that the dictionary lacks."""
    if word.endswith(("S", "X", "Z", "AR", "ER", "IR")):
        return set()
    return {word + ("ES" if language is Language.ES and word[-1] not in "AEIOU" else "S")}


def make_from(spellings: Iterable[Spelling], language: Language, data: Path) -> Made:
    accepted, refused, forms = _sorted_out(spellings, language)
    for name in (bundled.OFFENSIVE_WORDS, bundled.SENSITIVE_WORDS, bundled.DELICATE_WORDS):  # later steps read these
        write_list(data / name, unfit_words(name, forms, language))
    flat = {word: OBSCURE_LEVEL if found[0].is_obscure else OFFERED_UP_TO for word, found in accepted.items()}
    levels = {word: _level(found[0], language) for word, found in accepted.items()}
    (data / bundled.WORDS).write_bytes(pack_words(flat, language, obscure_above=OFFERED_UP_TO))
    (data / bundled.LEVELS).write_bytes(pack_levels(read_words(data / bundled.WORDS).shelves, levels))
    printed = {word: found[0].text.translate(_ON_THE_TILES).upper() for word, found in accepted.items()}
    (data / bundled.ACCENTS).write_bytes(pack_accents(printed))

    offensive = offensive_among([*accepted, *refused], language)
    senses = {word: _senses(found) for word, found in accepted.items() if word not in offensive}
    refusals = {word: _refusal(found[0], language) for word, found in refused.items() if word not in offensive}
    delicate = set(bundled.listed(data / bundled.DELICATE_WORDS))
    bases = {word for word, found in accepted.items() if found[0].base == found[0].text and word not in delicate}
    return Made(levels, senses, refusals, bases)


def _sorted_out(
    spellings: Iterable[Spelling], language: Language
) -> tuple[dict[str, list[Spelling]], dict[str, list[Spelling]], dict[str, set[str]]]:
    """The spellings of each accepted word and of each refused one, the likeliest first; and the forms of each base."""
    debris = {entry.lower() for entry in bundled.listed(LISTS / language / "debris.txt")}
    accepted: dict[str, list[Spelling]] = defaultdict(list)
    refused: dict[str, list[Spelling]] = defaultdict(list)
    forms = defaultdict(set)
    for spelling in spellings:
        if unicodedata.normalize("NFKC", spelling.text) != spelling.text:  # a raised letter, as in 2ᵉ
            continue
        word = language.fold(spelling.text).replace("-", "")
        if not language.is_word(word) or f"-{spelling.base}" in debris:
            continue
        forms[spelling.base].add(word)
        if spelling.base in debris:
            spelling = spelling._replace(refused_as=ABBREVIATION)
        if MIN_TILES <= len(word) <= MAX_TILES:
            (refused if spelling.refused_as else accepted)[word].append(spelling)
    frequencies = _frequencies(language)

    def likeliest(one: Spelling) -> tuple[object, ...]:
        often, base_often = frequencies.get(one.text.lower(), 0), frequencies.get(one.base, 0)
        return one.is_obscure, -often, _CAUSES.index(one.refused_as), one.base != one.text, -base_often, one

    return (
        {word: sorted(found, key=likeliest) for word, found in accepted.items()},
        {word: sorted(found, key=likeliest) for word, found in refused.items() if word not in accepted},
        forms,
    )


@cache
def _frequencies(language: Language) -> dict[str, float]:
    from wordfreq import get_frequency_dict

    frequencies: dict[str, float] = get_frequency_dict(language.value, "large")
    return frequencies


def _level(spelling: Spelling, language: Language) -> int:
    if spelling.is_obscure:
        return OBSCURE_LEVEL
    if not (frequency := _frequencies(language).get(spelling.text)):
        return OFFERED_UP_TO
    zipf = round(math.log10(frequency) + 9, 2)
    return next(level for least, level in _LEVELS if zipf >= least)


def _senses(spellings: Iterable[Spelling]) -> list[str]:
    """Each spelling once, with its likeliest base."""
    first: dict[str, Spelling] = {}
    for spelling in spellings:
        first.setdefault(spelling.text, spelling)
    return list(map(str, first.values()))[:MOST_SENSES]


def _refusal(spelling: Spelling, language: Language) -> list[str]:
    cause = spelling.refused_as
    return [cause, language.fold(spelling.base).replace("-", "")] if cause == CONJUGATED else [cause]


def name_or_abbreviation(text: str) -> str:
    """Why a stem with a capital is refused."""
    return NAME if re.search("[a-zà-ÿ]{2}", text) else ABBREVIATION
