"""Builds solvers/letters/data from three Debian packages: python -m tools.build_words"""

import argparse
import gzip
from collections import Counter
from collections.abc import Container, Iterable, Mapping
from pathlib import Path

from solvers.letters import bundled
from solvers.letters.book import pack_book
from solvers.letters.conundrums import FAMILIAR
from solvers.letters.lexicon import MOST_SENSES
from solvers.letters.offensive import is_unfit_to_offer
from solvers.letters.rack import MAX_TILES, SHOW_TILES
from solvers.letters.word_file import pack_words
from tools.words.american import american_spellings
from tools.words.inflect import with_ending, with_s
from tools.words.labels import LISTS
from tools.words.meanings import Definition, Meanings
from tools.words.refusals import refusals
from tools.words.spellers import as_a_word, hunspell_entries, looks_like_a_word, scowl_levels

PACKAGES = {"scowl": "dict/scowl", "wordnet-base": "wordnet", "hunspell-en-gb": "hunspell/en_GB.dic"}
ADDITIONS = frozenset(bundled.listed(LISTS / "additions.txt"))
ADDED_LEVEL = 50
OFFERED_UP_TO = 70
OBSCURE_LEVEL = 80
LICENCES = {
    "LICENSE-SCOWL.txt": "doc/scowl/copyright",
    "LICENSE-WORDNET.txt": "doc/wordnet-base/copyright",
    "LICENSE-LGPL-3.txt": "common-licenses/LGPL-3",
    "LICENSE-GPL-3.txt": "common-licenses/GPL-3",  # the LGPL is written as additions to it
}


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


def conundrum_answers(length: int, levels: Mapping[str, int], definitions: Mapping[str, list[Definition]]) -> list[str]:
    """Familiar words with no other anagram."""
    words = [word for word in levels if len(word) == length]
    sharing_letters = Counter(tuple(sorted(word)) for word in words)
    weeded = set(bundled.listed(LISTS / "weeded.txt"))
    return [
        word
        for word in words
        if levels[word] <= FAMILIAR
        and sharing_letters[tuple(sorted(word))] == 1
        and word in definitions
        and word not in weeded
        and not is_unfit_to_offer(word)
        and not _is_plural_or_strained(word, definitions[word][0])
    ]


def _is_plural_or_strained(word: str, definition: Definition) -> bool:
    """DINNERING is strained, and so are most words in -ER and -EST."""
    if definition.form in ("comparative", "superlative"):
        return not word.endswith(("IER", "IEST"))
    if definition.form == "plural" or (definition.form and definition.sense.is_marginal):
        return True
    return word.endswith("S") and not word.endswith(("SS", "OUS"))


def _write_list(path: Path, entries: Iterable[str]) -> None:
    lines = ["# Written by tools/build_words.py", *sorted(entries)]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


def build(share: Path, data: Path) -> str:
    """Write the data files to `data`, and say what is in them."""
    scowl, entries = share / "dict/scowl", hunspell_entries(share / "hunspell")
    listed = word_levels(scowl)
    current = {word for word in map(as_a_word, entries) if word and (word in listed or looks_like_a_word(word))}
    debris = bundled.listed(LISTS / "debris.txt")
    accepted = {word: listed.get(word, OBSCURE_LEVEL) for word in (listed.keys() | current).difference(debris)}
    spellings = american_spellings(scowl, accepted)
    meanings = Meanings(accepted, share / "wordnet", spellings)
    definitions = meanings.definitions()
    levels = {word: final_level(word, listed, current, definitions) for word in accepted}
    nines, twelves = (conundrum_answers(length, levels, definitions) for length in (SHOW_TILES, MAX_TILES))
    for word, derived in meanings.derived_definitions().items():  # a guess from its root does not get a word offered
        if levels[word] <= OFFERED_UP_TO:
            definitions.setdefault(word, derived)
    senses = {word: list(dict.fromkeys(map(str, found)))[:MOST_SENSES] for word, found in definitions.items()}

    (data / bundled.WORDS.name).write_bytes(pack_words(levels, obscure_above=OFFERED_UP_TO))
    (data / bundled.DEFINITIONS.name).write_bytes(pack_book(senses))
    (data / bundled.REFUSALS.name).write_bytes(pack_book(refusals(accepted, spellings, scowl, entries)))
    _write_list(data / bundled.CONUNDRUMS.name, nines)
    _write_list(data / bundled.TWELVES.name, twelves)
    for name, source in LICENCES.items():
        (data / name).write_bytes((share / source).read_bytes())
    notice = gzip.decompress((share / "doc/hunspell-en-gb/README_en_GB.txt.gz").read_bytes())
    (data / "NOTICE-HUNSPELL-EN-GB.txt").write_bytes(notice)
    return f"{len(levels):,} words, {len(senses):,} with definitions, {len(nines):,} and {len(twelves):,} conundrums"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--share", type=Path, default=Path("/usr/share"), help="where the packages put their files")
    share = parser.parse_args().share
    if missing := [package for package, path in PACKAGES.items() if not (share / path).exists()]:
        parser.error(f"Not everything is under {share}. Run: apt install {' '.join(missing)}")
    _write_list(bundled.OFFENSIVE_WORDS, offensive_words())  # first, as every later step reads it
    print(build(share, bundled.DATA))


if __name__ == "__main__":
    main()
