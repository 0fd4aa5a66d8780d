"""The English recipe: SCOWL and the British dictionary for Hunspell, with WordNet's definitions."""

import gzip
from collections.abc import Container, Mapping
from pathlib import Path

from solvers.languages import Language
from solvers.letters import bundled
from solvers.letters.conundrums import FAMILIAR
from solvers.letters.lexicon import MOST_SENSES
from solvers.letters.word_file import pack_words
from tools.words.american import american_spellings
from tools.words.inflect import with_ending, with_s
from tools.words.labels import LISTS
from tools.words.meanings import Definition, Meanings
from tools.words.recipe import OBSCURE_LEVEL, OFFERED_UP_TO, Made, Recipe, write_list
from tools.words.refusals import refusals
from tools.words.spellers import as_a_word, hunspell_entries, looks_like_a_word, scowl_levels

ADDITIONS = frozenset(bundled.listed(LISTS / "additions.txt"))
ADDED_LEVEL = 50


def offensive_words() -> set[str]:
    """The offensive list, with its inflections written out."""
    words = set()
    for entry in bundled.listed(LISTS / "offensive.txt"):
        forms = {stem := entry.removesuffix("+")}
        if entry.endswith("+"):
            for ending in ("ED", "ING", "ER", "Y", "IER", "IEST"):
                forms |= with_ending(stem, ending)
        words |= forms
        words.update(*(with_s(form) for form in forms if not form.endswith(("*", "ED", "IER", "IEST"))))
    return words


def word_levels(scowl: Path) -> dict[str, int]:
    """SCOWL's words and our additions, each with its lowest level."""
    levels = scowl_levels(scowl)
    for word in ADDITIONS:
        levels[word] = min(ADDED_LEVEL, levels.get(word, ADDED_LEVEL))
    return levels


def final_level(word: str, listed: Mapping[str, int], current: Container[str], defined: Container[str]) -> int:
    """`listed` is from `word_levels`, and `current` is Hunspell's words. Sources that agree make a word commoner."""
    level = listed.get(word, OBSCURE_LEVEL)
    if level <= FAMILIAR or word in ADDITIONS:
        return level
    if word not in current:
        return OFFERED_UP_TO if level <= OFFERED_UP_TO and word in defined else OBSCURE_LEVEL
    if word not in listed and word not in defined:
        return OBSCURE_LEVEL
    return level if level <= 60 else 65 if level == 70 else OFFERED_UP_TO


def _is_plural_or_strained(word: str, definition: Definition) -> bool:
    """DINNERING is strained, and so are most words in -ER and -EST."""
    if definition.form in ("comparative", "superlative"):
        return not word.endswith(("IER", "IEST"))
    if definition.form == "plural" or (definition.form and definition.sense.is_marginal):
        return True
    return word.endswith("S") and not word.endswith(("SS", "OUS"))


def _make(share: Path, data: Path) -> Made:
    write_list(data / bundled.OFFENSIVE_WORDS, offensive_words())  # first, as every later step reads it
    scowl, entries = share / "dict/scowl", hunspell_entries(share / "hunspell")
    listed = word_levels(scowl)
    current = {word for word in map(as_a_word, entries) if word and (word in listed or looks_like_a_word(word))}
    debris = bundled.listed(LISTS / "debris.txt")
    accepted = {word: listed.get(word, OBSCURE_LEVEL) for word in (listed.keys() | current).difference(debris)}
    spellings = american_spellings(scowl, accepted)
    meanings = Meanings(accepted, share / "wordnet", spellings)
    definitions = meanings.definitions()
    levels = {word: final_level(word, listed, current, definitions) for word in accepted}
    fit = {word for word, found in definitions.items() if not _is_plural_or_strained(word, found[0])}
    for word, derived in meanings.derived_definitions().items():  # a guess from its root does not get a word offered
        if levels[word] <= OFFERED_UP_TO:
            definitions.setdefault(word, derived)
    senses = {word: list(dict.fromkeys(map(str, found)))[:MOST_SENSES] for word, found in definitions.items()}

    (data / bundled.WORDS).write_bytes(pack_words(levels, obscure_above=OFFERED_UP_TO))
    notice = gzip.decompress((share / "doc/hunspell-en-gb/README_en_GB.txt.gz").read_bytes())
    (data / "NOTICE-HUNSPELL-EN-GB.txt").write_bytes(notice)
    return Made(levels, senses, refusals(accepted, spellings, scowl, entries), fit)


ENGLISH = Recipe(
    Language.EN,
    _make,
    LISTS,
    packages={"scowl": "dict/scowl", "wordnet-base": "wordnet", "hunspell-en-gb": "hunspell/en_GB.dic"},
    licences={
        "LICENSE-SCOWL.txt": "doc/scowl/copyright",
        "LICENSE-WORDNET.txt": "doc/wordnet-base/copyright",
        "LICENSE-LGPL-3.txt": "common-licenses/LGPL-3",
        "LICENSE-GPL-3.txt": "common-licenses/GPL-3",  # the LGPL is written as additions to it
    },
)
