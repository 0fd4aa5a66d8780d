"""Whether an answer is the key, in any of the ways that score."""

import re
from collections.abc import Iterable
from enum import IntEnum
from itertools import product
from operator import ne

from bot.game.trivia.numerals import roman_value
from bot.game.trivia.terms import Reading, Terms, readings, run_together
from solvers.letters.entries import british_spelling, is_a_word_or_name, is_known, is_plural_of, slips
from solvers.letters.lexicon import Lexicon
from solvers.letters.spelling import is_plain_word

SHORTEST_FOR_A_SLIP = 6
MOST_THAT_DIFFER = 3  # words, as each costs a look in the dictionary

_NOTE = r"(?<!\S)(?:\([^()]*\)|\[[^\[\]]*\])(?![^\s.,!?])"
_IN_FULL = {
    "ST": ("SAINT", "STREET"),
    "MT": ("MOUNT",),
    "DR": ("DOCTOR",),
    "MR": ("MISTER",),
    "JR": ("JUNIOR",),
    "KM": ("KILOMETRE", "KILOMETRES"),
    "CM": ("CENTIMETRE", "CENTIMETRES"),
    "KG": ("KILOGRAM", "KILOGRAMS"),
    "FT": ("FOOT", "FEET"),
    "VS": ("V", "VERSUS"),
    "UTD": ("UNITED",),
    "N": ("AND",),
}


class Likeness(IntEnum):
    NONE = 0
    OTHER_FORM = 1  # the same thing written another way: in figures, as a plural, or with a slip
    SAME = 2


def likeness(typed: str, key: str, lexicon: Lexicon) -> Likeness:
    """A player's exclamation mark may be only high spirits."""
    pairs = product(
        _readings_of([typed, re.sub(r"(?<=\d)!+\W*$", "", typed)]), _readings_of(with_and_without_notes(key))
    )
    in_capitals = {*re.findall(r"\b[A-Z]+\b", key)}
    return max(_compared(said, right, in_capitals, lexicon) for said, right in pairs)


def with_and_without_notes(key: str) -> set[str]:
    """In a formula, what is in brackets is no note."""
    without = re.sub(_NOTE, "", key)
    return {key, without} if re.search(r"\w", without) and not re.search("[=+*^]", key) else {key}


def _readings_of(texts: Iterable[str]) -> set[Reading]:
    return {reading for text in texts for reading in readings(text)}


def _compared(said: Reading, right: Reading, in_capitals: set[str], lexicon: Lexicon) -> Likeness:
    def are_one(one: Terms, other: Terms) -> bool:
        spaces_are_idle = said.may_be_run_together and right.may_be_run_together
        return one == other or (spaces_are_idle and run_together(one) == run_together(other))

    if are_one(said.written, right.written):
        return Likeness.SAME
    if are_one(said.meant, right.meant) or _are_alike_word_for_word(said.meant, right.meant, in_capitals, lexicon):
        return Likeness.OTHER_FORM
    return Likeness.NONE


def _are_alike_word_for_word(said: Terms, right: Terms, in_capitals: set[str], lexicon: Lexicon) -> bool:
    """What the key has in capitals, and is no word, is a code such as EADGBE or HTTP, in which every letter counts."""
    if len(said) != len(right) or sum(map(ne, said, right)) > MOST_THAT_DIFFER:
        return False
    has_slipped = False
    for word, wanted in zip(said, right, strict=True):
        if word == wanted:
            continue
        if not (is_plain_word(word) and is_plain_word(wanted)):
            return False
        if roman_value(wanted) and wanted not in lexicon:
            return False
        is_short_for = len(right) > 1 and (word in _IN_FULL.get(wanted, ()) or wanted in _IN_FULL.get(word, ()))
        if is_short_for or (word[0] == wanted[0] and _is_a_form_of(word, wanted)):
            continue
        if abs(len(word) - len(wanted)) > 1 or len({*word} ^ {*wanted}) > 2:
            return False
        if is_known(word, lexicon) or (wanted in in_capitals and not is_a_word_or_name(wanted, lexicon)):
            return False
        if word == f"{wanted}S" and len(wanted) > 2:
            continue
        if has_slipped or len(wanted) < SHORTEST_FOR_A_SLIP or word not in slips(wanted):
            return False
        has_slipped = True
    return True


def _is_a_form_of(word: str, wanted: str) -> bool:
    """By the dictionary, as Williams is not the plural of William."""
    are_one_and_many = min(len(word), len(wanted)) > 2 and (is_plural_of(word, wanted) or is_plural_of(wanted, word))
    return are_one_and_many or british_spelling(word) == british_spelling(wanted)
