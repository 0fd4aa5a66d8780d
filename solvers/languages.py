"""The languages that the game is played in. The French and Spanish rules are our own, after those countries' shows.

The language of a game's tiles is apart from that of its messages, which is a `Catalogue`'s business.
"""

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from string import ascii_uppercase

from solvers.errors import Unreadable
from solvers.letters.spelling import plain_letters
from solvers.phrases import Phrase, phrase, phrase_as
from solvers.variants import Variant
from solvers.wording import clip

_DATA = Path(__file__).with_name("letters") / "data"


@dataclass(frozen=True)
class LanguageRules:
    name: str  # its own
    said: Phrase
    data: Path  # its word list, and the other files in `letters/bundled.py`
    vowel_pile: str
    consonant_pile: str
    tiles: int  # in a rack
    vowel_counts: range
    examples: tuple[str, str, str]  # for the help: a rack, an answer to it, and a word to look up
    more_letters: str = ""  # than A to Z, and at most five. Any other accent is dropped
    fewest_to_score: int = 1
    has_conjugations: bool = True  # in its word list
    doubles: bool = False  # the points for a word that uses every tile
    lacks: tuple[Variant, ...] = ()
    wiktionary: str = ""  # if our list has no definitions


def _pile(counts: str) -> str:
    return "".join(each[0] * int(each[1:]) for each in counts.split())


_RULES = {
    "en": LanguageRules(
        "English",
        phrase_as("a language", "English"),
        _DATA,
        _pile("A15 E21 I13 O13 U5"),
        "RST" * 9 + _pile("N8 D6 L5") + "MP" * 4 + "CG" * 3 + "BFH" * 2 + "JKQVWXYZ",  # seeds depend on the order
        tiles=9,
        vowel_counts=range(3, 6),
        examples=("stpbuaers", "pastures", "abstruse"),
        doubles=True,
    ),
    "fr": LanguageRules(
        "Français",
        phrase_as("a language", "French"),
        _DATA / "fr",
        _pile("A42 E94 I40 O33 U34 Y2"),
        _pile("B8 C16 D20 F8 G8 H6 J2 K1 L26 M14 N34 P14 Q6 R32 S36 T30 V10 W1 X4 Z2"),
        tiles=10,
        vowel_counts=range(3, 8),
        examples=("eeratlnois", "orientales", "élèves"),
        has_conjugations=False,
        lacks=(Variant.OMELETTE,),  # which allows a word of any length, where the list stops at twelve letters
        wiktionary="https://fr.wiktionary.org/wiki/",
    ),
    "es": LanguageRules(
        "Español",
        phrase_as("a language", "Spanish"),
        _DATA / "es",
        _pile("A12 E12 I6 O9 U5"),
        _pile("B2 C4 D5 F1 G2 H2 J1 L4 M2 N5 Ñ1 P2 Q1 R5 S6 T4 V1 X1 Y1 Z1"),
        tiles=10,
        vowel_counts=range(3, 7),
        examples=("ñaeirtosam", "señorita", "mañanas"),
        more_letters="Ñ",
        fewest_to_score=5,
        lacks=(Variant.OMELETTE,),
        wiktionary="https://es.wiktionary.org/wiki/",
    ),
}


class Language(StrEnum):
    """Its code is what is stored. Wherever the library asks for one, its code or its name will do."""

    EN = "en"
    FR = "fr"
    ES = "es"

    @cached_property
    def rules(self) -> LanguageRules:
        return _RULES[self]

    @cached_property
    def alphabet(self) -> str:
        return ascii_uppercase + self.rules.more_letters

    def fold(self, text: str) -> str:
        """In capitals, with no accents but those that make a letter of its own."""
        return plain_letters(text, self.rules.more_letters)

    def is_word(self, text: str) -> bool:
        """Whether folded text is letters, and nothing else."""
        return bool(text) and not text.strip(self.alphabet)

    def vowels_in(self, letters: str) -> int:
        return sum(letter in self.rules.vowel_pile for letter in letters)

    def key(self, text: str) -> str:
        """For what is stored beside other languages', such as a ruling. English has no mark."""
        return text if self is Language.EN else f"{self}:{text}"

    @classmethod
    def of_key(cls, key: str) -> tuple["Language", str]:
        code, _, text = key.rpartition(":")
        return cls(code or cls.EN), text


def read_language(name: str | None) -> Language:
    """As a person might type it: fr, fr-CA, French or français. None or nothing is English."""
    if not name:
        return Language.EN
    if isinstance(name, Language):
        return name
    bare = re.split("[-_]", plain_letters(name).strip())[0]
    for language in Language:
        if bare in map(plain_letters, (language, language.rules.name, str(language.rules.said))):
            return language
    raise Unreadable(phrase('A language is one of {names}, not "{name}".', names=", ".join(Language), name=clip(name)))
