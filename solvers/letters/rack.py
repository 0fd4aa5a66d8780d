"""Reads racks and words as people type them, and holds a word to its rack."""

import re
from collections import Counter

from solvers.errors import AgainstTheRules, Unreadable
from solvers.letters.spelling import is_plain_word, plain_letters
from solvers.wording import shortage

BLANK = "?"
MIN_TILES = 2
MAX_TILES = 12
MAX_BLANKS = 2
SHOW_TILES = 9
MAX_TEXT = 500
MAX_WORD = 45

_WRAPPING = "\"'`‘’“”„«»()[]{}<>|~"
_BETWEEN_TILES = str.maketrans(dict.fromkeys(_WRAPPING + ",;./-–—·•", " "))
_AROUND_A_WORD = _WRAPPING + "*_.,;:!?=-–— "
_LABEL = r"^\W*(?:LETTERS|RACK|TILES)\W*:\**"
_EMPHASIS = r"(\*+|_+)([^*_]+)\1"
_DECLARED_LENGTH = r"^\d\d?\b(?: LETTERS?\b(?=.))?|\b\d\d?(?: LETTERS?)?$"


def read_rack(text: str) -> str:
    """The tiles in the order given, as capitals, with ? for a blank."""
    rack = text.upper() if is_plain_word(text) else _tiles_in(text)
    if not MIN_TILES <= len(rack) <= MAX_TILES:
        raise Unreadable(f"A rack has {MIN_TILES} to {MAX_TILES} letters, and that has {len(rack) or 'none'}.")
    if rack.count(BLANK) > MAX_BLANKS:
        raise Unreadable(f"A rack has at most {MAX_BLANKS} blanks (?), and that has {rack.count(BLANK)}.")
    return rack


def _tiles_in(text: str) -> str:
    if len(text) > MAX_TEXT:
        raise Unreadable(f"That is far too long for a rack, which has at most {MAX_TILES} letters.")
    text = re.sub(_EMPHASIS, r"\2", re.sub(_LABEL, "", plain_letters(text)))
    rack = "".join(text.translate(_BETWEEN_TILES).split())
    for tile in rack:
        if tile != BLANK and not is_plain_word(tile):
            raise Unreadable(f"A rack holds the letters A to Z, or ? for a blank, not {_named(tile)}.")
    return rack


def read_word(text: str) -> str:
    """The one word a player typed, in capitals. A declared length, as in "7 related", is dropped."""
    if len(text) > MAX_TEXT:
        raise Unreadable("That is far too long for a word.")
    line = " ".join(plain_letters(text).split()).strip(_AROUND_A_WORD)
    line = re.sub(_DECLARED_LENGTH, "", line, count=1).strip(_AROUND_A_WORD)
    spelt_out = re.split(r"[ ,.-]+", line)
    word = "".join(spelt_out) if all(len(letter) == 1 for letter in spelt_out) else line
    if not word:
        raise Unreadable("There is no word in that.")
    if " " in word:
        raise Unreadable("Give just one word.")
    for letter in word:
        if letter in "-'’":
            raise Unreadable("Words with hyphens or apostrophes are not allowed.")
        if not is_plain_word(letter):
            raise Unreadable(f"A word holds only the letters A to Z, not {_named(letter)}.")
    if len(word) > MAX_WORD:
        raise Unreadable("That is far too long for a word.")
    return word


def _named(character: str) -> str:
    if character.isdigit():
        return "numbers"
    return f'"{character}"' if character.isprintable() else "hidden characters"


def fits(word: str, rack: str) -> bool:
    """Whether the rack's tiles, each used once, spell the word."""
    return sum(max(0, word.count(letter) - rack.count(letter)) for letter in set(word)) <= rack.count(BLANK)


def check_fits(word: str, rack: str) -> None:
    """Raise AgainstTheRules, naming the letters that are short, unless the rack spells the word."""
    if fits(word, rack):
        return
    reasons = [shortage(letter, rack.count(letter)) for letter in Counter(word) - Counter(rack)][:3]
    if BLANK in rack:
        reasons.append(shortage("blank", rack.count(BLANK)))
    *others, last = reasons
    reason = f"{', '.join(others)} and {last}" if others else last
    raise AgainstTheRules(reason)


def word_points(word: str) -> int:
    """A point a letter, doubled from nine letters up so that a longer word never scores less."""
    return len(word) * (2 if len(word) >= SHOW_TILES else 1)
