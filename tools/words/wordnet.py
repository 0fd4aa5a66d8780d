"""One short definition for each word, from WordNet 3.0."""

import re
import textwrap
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from solvers.letters.offensive import is_offensive
from tools.words.inflect import with_ending, with_s

LONGEST_GLOSS = 110
_PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
_PART_IN_SENSE_KEY = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
# Pointers to the usage domains for ethnic slurs, obscenity and disparagement.
_COARSE_DOMAIN = re.compile(r";u (06718862|07124340|06717170)")
_COARSE_GLOSS = re.compile(
    r"(offensive|derogatory|disparaging|obscene|vulgar|pejorative) (terms?|names?|slang|words?)"
    r"|\((offensive|derogatory|pejorative|vulgar|obscene)|ethnic slur"
    r"|slang for sexual|^have sexual intercourse|subnormal intelligence",
    re.IGNORECASE,
)
_AMERICAN = (("IS(E|ER|ATION)$", r"IZ\1"), ("YSE$", "YZE"), ("OUR", "OR"))


class Sense(NamedTuple):
    lemma: str
    part: str
    gloss: str
    uses: int
    """How often WordNet's tagged texts use the lemma as this part of speech."""


class Definition(NamedTuple):
    sense: Sense
    form: str | None = None
    """How the word comes from the sense's lemma, such as "plural"; None for the lemma itself."""

    def __str__(self) -> str:
        lemma, part, gloss, _ = self.sense
        return f"{self.form} of {lemma}: {gloss}" if self.form else f"{_PARTS[part]}: {gloss}"


def define_all(levels: Mapping[str, int], folder: Path) -> dict[str, Definition]:
    """A definition for each inoffensive word that WordNet has, itself or as an inflection."""
    senses = _first_senses(folder)
    irregular = _irregular_forms(folder)
    choices = defaultdict(list)
    for lemma in sorted(levels):
        if is_offensive(lemma):
            continue
        spellings = [lemma, *(re.sub(british, american, lemma) for british, american in _AMERICAN)]
        for sense in next((senses[spelling] for spelling in spellings if spelling in senses), ()):
            sense = sense._replace(lemma=lemma)
            choices[lemma].append(Definition(sense))
            odd_forms = irregular[lemma, sense.part]
            for word, form in _inflections(sense, odd_forms, levels):
                if word in levels and (word in odd_forms or not _is_own_word(word, sense, senses, levels)):
                    choices[word].append(Definition(sense, form))
    return {word: max(found, key=_weight) for word, found in choices.items() if not is_offensive(word)}


def _weight(definition: Definition) -> float:
    """A word's own entry wins unless it is far rarer: ARE is a form of BE before it is a unit of area."""
    return (definition.sense.uses + 1) / (100 if definition.form else 1)


def _is_own_word(word: str, sense: Sense, entries: Container[str], levels: Mapping[str, int]) -> bool:
    """Whether a regular ending is a coincidence. SEED has its own entry, and HIS is commoner than HI."""
    return word in entries or (len(word) <= 4 and levels[word] < levels[sense.lemma])


def _inflections(sense: Sense, irregular: list[str], levels: Mapping[str, int]) -> Iterator[tuple[str, str]]:
    lemma = sense.lemma
    if sense.part == "noun":
        men = [lemma.removesuffix("MAN") + "MEN"] if lemma.endswith("MAN") else []
        yield from ((word, "plural") for word in (*irregular, *men, *with_s(lemma)))
    elif sense.part == "verb":
        regular = with_s(lemma) | with_ending(lemma, "ING")
        if not irregular or lemma + "E" not in levels:  # SINGED is no form of SING
            regular |= with_ending(lemma, "ED")
        yield from ((word, "form") for word in (*irregular, *regular))
    elif sense.part == "adj":
        graded = {*irregular, *with_ending(lemma, "ER"), *with_ending(lemma, "EST")}
        if any(word.endswith("ST") and word in levels for word in graded):
            yield from ((word, "superlative" if word.endswith("ST") else "comparative") for word in graded)


def _first_senses(folder: Path) -> dict[str, list[Sense]]:
    """For each lemma and part of speech, the first sense that is neither a name nor offensive."""
    uses: Counter[tuple[str, str]] = Counter()
    for key, _, count in _rows(folder / "cntlist.rev"):
        lemma, _, code = key.partition("%")
        uses[lemma, _PART_IN_SENSE_KEY[code[0]]] += int(count)
    senses = defaultdict(list)
    for part in _PARTS:
        synsets = {row[0]: row for row in _rows(folder / f"data.{part}")}
        for lemma, _, count, *rest in _rows(folder / f"index.{part}"):
            if lemma.isalpha():
                glosses = (_gloss(lemma, synsets[offset]) for offset in rest[-int(count) :])
                if gloss := next(filter(None, glosses), None):
                    senses[lemma.upper()].append(Sense(lemma.upper(), part, gloss, uses[lemma, part]))
    return senses


def _gloss(lemma: str, synset: list[str]) -> str | None:
    members = [member.partition("(")[0] for member in synset[4 : 4 + 2 * int(synset[3], 16) : 2]]
    pointers, _, text = " ".join(synset).partition(" | ")
    meaning = text.partition('"')[0]
    if lemma not in members or _COARSE_DOMAIN.search(pointers) or _COARSE_GLOSS.search(meaning):
        return None
    clauses = re.split(r"; ?(?![^(]*\))", meaning)
    first_clause = next((clause for clause in clauses if clause and not clause.startswith("used of ")), clauses[0])
    first_clause = re.sub(r"[ :,(]*(e\.g\.,? ?)?$", "", first_clause).replace("`", "'")
    return None if is_offensive(first_clause) else textwrap.shorten(first_clause, LONGEST_GLOSS, placeholder="…")


def _irregular_forms(folder: Path) -> dict[tuple[str, str], list[str]]:
    forms = defaultdict(list)
    for part in _PARTS:
        for word, *lemmas in _rows(folder / f"{part}.exc"):
            for lemma in lemmas:
                forms[lemma.upper(), part].append(word.upper())
    return forms


def _rows(path: Path) -> list[list[str]]:
    """The fields of each line. The licence at the top of a file is indented."""
    return [line.split() for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith(" ")]
