"""Builds solvers/letters/data from Debian's `scowl` and `wordnet-base`: python -m tools.build_words"""

import argparse
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

from solvers.letters import bundled
from solvers.letters.conundrums import FAMILIAR
from solvers.letters.definitions import pack_definitions
from solvers.letters.rack import MIN_TILES, SHOW_TILES
from solvers.letters.spelling import is_plain_word, plain_letters
from solvers.letters.word_file import pack_words
from tools.words.inflect import with_ending, with_s
from tools.words.wordnet import Definition, define_all

LISTS = Path(__file__).with_name("words")
SPELLINGS = ("english", "british", "british_z", "british_variant_1", "british_variant_2")
LEVELS = (10, 20, 35, 40, 50, 55, 60, 70, 80)
OFFERED_UP_TO = 70
ADDED_LEVEL = 50
LICENCES = {"scowl": "LICENSE-SCOWL.txt", "wordnet-base": "LICENSE-WORDNET.txt"}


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
    """Each accepted word, with the lowest level at which SCOWL has it."""
    levels = dict.fromkeys(bundled.listed(LISTS / "additions.txt"), ADDED_LEVEL)
    for level in LEVELS:
        for spelling in SPELLINGS:
            for entry in (scowl / f"{spelling}-words.{level}").read_text(encoding="utf-8").split():
                word = plain_letters(entry)
                if entry.islower() and is_plain_word(word) and len(word) >= MIN_TILES:
                    levels[word] = min(level, levels.get(word, level))
    for word in bundled.listed(LISTS / "debris.txt"):
        del levels[word]
    return levels


def conundrum_answers(levels: Mapping[str, int], definitions: Mapping[str, Definition]) -> list[str]:
    """Familiar nines with no other anagram. Needing a definition rules out DINNERING and slurs."""
    nines = [word for word in levels if len(word) == SHOW_TILES]
    sharing_letters = Counter(tuple(sorted(word)) for word in nines)
    weeded = set(bundled.listed(LISTS / "weeded.txt"))
    return [
        word
        for word in nines
        if levels[word] <= FAMILIAR
        and sharing_letters[tuple(sorted(word))] == 1
        and word in definitions
        and word not in weeded
        and not _is_plural_or_strained(word, definitions[word].form)
    ]


def _is_plural_or_strained(word: str, form: str | None) -> bool:
    if form in ("comparative", "superlative"):
        return not word.endswith(("IER", "IEST"))
    return form == "plural" or (word.endswith("S") and not word.endswith(("SS", "OUS")))


def _write_list(path: Path, entries: Iterable[str]) -> None:
    lines = ["# Written by tools/build_words.py", *sorted(entries)]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--share", type=Path, default=Path("/usr/share"), help="where the packages put their files")
    share = parser.parse_args().share
    if not (share / "dict/scowl").is_dir() or not (share / "wordnet").is_dir():
        parser.error(f"SCOWL and WordNet are not both under {share}. Run: apt install scowl wordnet-base")

    _write_list(bundled.OFFENSIVE_WORDS, offensive_words())  # first, as every later step reads it
    levels = word_levels(share / "dict/scowl")
    definitions = define_all(levels, share / "wordnet")
    answers = conundrum_answers(levels, definitions)
    bundled.WORDS.write_bytes(pack_words(levels, obscure_above=OFFERED_UP_TO))
    bundled.DEFINITIONS.write_bytes(pack_definitions({word: str(line) for word, line in definitions.items()}))
    _write_list(bundled.CONUNDRUMS, answers)
    for package, name in LICENCES.items():
        (bundled.DATA / name).write_bytes((share / "doc" / package / "copyright").read_bytes())
    print(f"{len(levels):,} words, {len(definitions):,} definitions, {len(answers):,} conundrums")


if __name__ == "__main__":
    main()
