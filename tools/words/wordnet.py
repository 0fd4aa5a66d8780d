"""Short senses of each word, from WordNet 3.0."""

import re
import textwrap
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

from solvers.languages import Language
from solvers.letters.offensive import is_offensive

LONGEST_GLOSS = 110
TOO_BARE = 20  # a first clause as short as "very large" takes the next one too
PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_PART_IN_SENSE_KEY = dict(zip("12345", "nvara", strict=True))
# Pointers to the usage domains for ethnic slurs, obscenity and disparagement.
_COARSE_DOMAIN = re.compile(r";u (06718862|07124340|06717170)")
_COARSE_GLOSS = re.compile(
    r"(offensive|derogatory|disparaging|obscene|vulgar|pejorative) (terms?|names?|slang|words?)"
    r"|\((offensive|derogatory|pejorative|vulgar|obscene)|ethnic slur"
    r"|slang for sexual|^have sexual intercourse|subnormal intelligence|street names? for",
    re.IGNORECASE,
)
_BEFORE_AN_ASIDE = re.compile(
    r"[;:] |,? (which|who|whose|where|but|especially|usually|often|typically|including|such as|having|used) "
)
_LEFT_HANGING = re.compile(
    r"(\b(an?|the|and|or|but|of|to|in|on|by|is|are|that|which|with|as|so|such|not|\w+ly|\w+ed)|\bbetween( \S+){1,4})$"
)


class Sense(NamedTuple):
    part: str
    """A key of `PARTS`, or the name of a part of speech that WordNet lacks."""
    gloss: str
    number: int = 0
    """WordNet's, among the word's senses in this part of speech. 0 for one of our own."""
    uses: int = 0
    """How often WordNet's tagged texts use the word as this part of speech."""
    is_marginal: bool = False
    """Whether we wrote it only to account for a form such as DINNERING."""

    @property
    def key(self) -> str:
        return f"{self.part}{self.number}"


def read_senses(folder: Path) -> dict[str, list[Sense]]:
    """For each word, the senses that are neither names nor offensive, in WordNet's order."""
    uses: Counter[tuple[str, str]] = Counter()
    for key, _, count in _rows(folder / "cntlist.rev"):
        lemma, _, code = key.partition("%")
        uses[lemma, _PART_IN_SENSE_KEY[code[0]]] += int(count)
    senses = defaultdict(list)
    for part, name in PARTS.items():
        synsets = {row[0]: row for row in _rows(folder / f"data.{name}")}
        for lemma, _, count, *rest in _rows(folder / f"index.{name}"):
            for number, offset in enumerate(rest[-int(count) :], 1):
                if lemma.isalpha() and (gloss := _gloss(lemma, synsets[offset])):
                    senses[lemma.upper()].append(Sense(part, gloss, number, uses[lemma, part]))
    return dict(senses)


def read_irregular_forms(folder: Path) -> dict[tuple[str, str], list[str]]:
    """By the word that they come from, and its part of speech."""
    forms = defaultdict(list)
    for part, name in PARTS.items():
        for word, *lemmas in _rows(folder / f"{name}.exc"):
            for lemma in lemmas:
                forms[lemma.upper(), part].append(word.upper())
    return dict(forms)


def _gloss(lemma: str, synset: list[str]) -> str | None:
    members = [member.partition("(")[0] for member in synset[4 : 4 + 2 * int(synset[3], 16) : 2]]
    pointers, _, text = " ".join(synset).partition(" | ")
    meaning = text.partition('"')[0]
    if lemma not in members or _COARSE_DOMAIN.search(pointers) or _COARSE_GLOSS.search(meaning):
        return None
    gloss = _first_clause(lemma, meaning)
    return None if is_offensive(gloss, Language.EN) else shortened(gloss, LONGEST_GLOSS)


def _first_clause(lemma: str, meaning: str) -> str:
    """With the next one too, if the first is bare or leans on the word's own root."""
    clauses = [re.sub(r"[ :,(]*(e\.g\.,? ?)?$", "", clause) for clause in re.split(r"; ?(?![^(]*\))", meaning)]
    first, *rest = [clause for clause in clauses if clause and not clause.startswith("used of ")] or clauses
    first = re.sub(rf"^{lemma} or (?=\w+ \w)", "", first)
    if rest and (len(first) < TOO_BARE or lemma[:5] in first) and len(first + rest[0]) < LONGEST_GLOSS - 20:
        first = f"{first}; {rest[0]}"
    return first.replace("`", "'")


def shortened(gloss: str, most: int) -> str:
    """It loses its asides first, and stops in the middle of a phrase only if it must."""
    if len(gloss) > most:
        gloss = re.sub(r" \([^()]*\)", "", gloss)
    if len(gloss) <= most:
        return gloss
    openings = (gloss[: aside.start()] for aside in _BEFORE_AN_ASIDE.finditer(gloss))
    whole = [opening for opening in openings if most / 3 <= len(opening) <= most and not _LEFT_HANGING.search(opening)]
    return whole[-1] if whole else textwrap.shorten(gloss, most, placeholder="…")


def _rows(path: Path) -> list[list[str]]:
    """The fields of each line. The licence at the top of a file is indented."""
    return [line.split() for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith(" ")]
