"""Whether an answer is the key, in any of the ways that score."""

import re
from collections.abc import Iterable
from enum import IntEnum
from itertools import product

from bot.game.trivia.numerals import roman_value
from bot.game.trivia.plain import plainly
from bot.game.trivia.terms import Reading, Terms, readings, run_together
from bot.game.trivia.wordings import WORDINGS
from solvers.languages import Language
from solvers.letters.accents import base_form
from solvers.letters.entries import british_spelling, is_a_word_or_name, is_plural_of, slips
from solvers.letters.lexicon import Lexicon
from solvers.letters.spelling import is_plain_word
from solvers.rewording import unaccented

SHORTEST_FOR_A_SLIP = 6
MOST_THAT_DIFFER = 3  # words, as each costs a look in the dictionary

# Korea (South) and Bush (Senior) need what is in their brackets.
_TELLS_APART = r".(?:[IVX]+|(?i:(?:the )?(?:north|south|east|west|senior|junior|sr|jr|elder|younger)))\.?[)\]]"
_NOTE = rf"(?<!\S)(?!{_TELLS_APART})(?:\([^()]*\)|\[[^\[\]]*\])(?![^\s.,!?])"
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
    PLURAL = 1  # or singular
    RESPELT = 2  # with a slip, an abbreviation or an American spelling
    REWRITTEN = 3  # with a number or a sign in another form
    SAME = 4


def likeness(typed: str, key: str, lexicon: Lexicon) -> Likeness:
    """A player's exclamation mark may be only high spirits."""
    language = lexicon.language
    if _differ_in_gender(typed, key, language):
        return Likeness.NONE
    pairs = product(
        _readings_of([typed, re.sub(r"(?<=\d)!+\W*$", "", typed)], language),
        _readings_of(with_and_without_notes(key, language), language),
    )
    return max(_compared(said, right, key, lexicon) for said, right in pairs)


def with_and_without_notes(key: str, language: Language) -> set[str]:
    """In a formula, what is in brackets is no note."""

    def unless_it_tells_apart(note: re.Match[str]) -> str:
        is_kept = language in WORDINGS and re.fullmatch(
            WORDINGS[language].tells_apart, unaccented(note[0][1:-1].lower())
        )
        return note[0] if is_kept else ""

    without = re.sub(_NOTE, unless_it_tells_apart, key)
    return {key, without} if re.search(r"\w", without) and not re.search("[=+*^]", key) else {key}


def _differ_in_gender(typed: str, key: str, language: Language) -> bool:
    """Le tour is not la tour."""
    if language not in WORDINGS:
        return False
    articles = {plainly(text, language).article for text in (typed, key)}
    return bool(articles & WORDINGS[language].masculine and articles & WORDINGS[language].feminine)


def _readings_of(texts: Iterable[str], language: Language) -> set[Reading]:
    return {reading for text in texts for reading in readings(text, language)}


def _compared(said: Reading, right: Reading, key: str, lexicon: Lexicon) -> Likeness:
    def are_one(one: Terms, other: Terms) -> bool:
        spaces_are_idle = said.may_be_run_together and right.may_be_run_together
        return one == other or (spaces_are_idle and run_together(one) == run_together(other))

    if are_one(said.written, right.written):
        return Likeness.SAME
    if are_one(said.meant, right.meant):
        return Likeness.REWRITTEN
    differing = [(word, wanted) for word, wanted in zip(said.meant, right.meant, strict=False) if word != wanted]
    if len(said.meant) != len(right.meant) or len(differing) > MOST_THAT_DIFFER:
        return Likeness.NONE
    if lexicon.language in WORDINGS:  # whose word lists have no names, to tell a slip from another answer
        no_names = {lexicon.language.fold(word) for word in re.findall(r"\w+", key) if word.islower()}  # Paris, pari
        are_plurals = all(
            wanted in no_names
            and (_is_a_regular_plural(word, wanted, lexicon) or _is_a_regular_plural(wanted, word, lexicon))
            for word, wanted in differing
        )
        return Likeness.PLURAL if are_plurals else Likeness.NONE
    forms = [_as_a_form(word, wanted, lexicon, is_alone=len(right.meant) == 1) for word, wanted in differing]
    match [pair for pair, form in zip(differing, forms, strict=True) if not form]:
        case []:
            return min(forms)
        case [(word, wanted)] if _is_a_slip(word, wanted, {*re.findall(r"\b[A-Z]+\b", key)}, lexicon):
            return Likeness.PLURAL if word == f"{wanted}S" or Likeness.PLURAL in forms else Likeness.RESPELT
    return Likeness.NONE


def _is_a_regular_plural(singular: str, plural: str, lexicon: Lexicon) -> bool:
    language, wording = lexicon.language, WORDINGS[lexicon.language]
    if len(singular) < 3 or plural not in (re.sub(*rule, singular) for rule in wording.plurals):
        return False
    if wording.plurals_name_their_singular and plural in map(language.fold, map(base_form, lexicon.senses(plural))):
        return False
    return singular in lexicon and plural in lexicon


def _as_a_form(word: str, wanted: str, lexicon: Lexicon, *, is_alone: bool) -> Likeness:
    """Plurals are the dictionary's, as Williams is not William. Alone, Mt is an element."""
    if not is_alone and (word in _IN_FULL.get(wanted, ()) or wanted in _IN_FULL.get(word, ())):
        return Likeness.RESPELT
    if word[0] != wanted[0] or min(len(word), len(wanted)) < 3 or not is_plain_word(word + wanted):
        return Likeness.NONE
    if is_plural_of(word, wanted, lexicon) or is_plural_of(wanted, word, lexicon):
        return Likeness.PLURAL
    return Likeness.RESPELT if british_spelling(word, lexicon) == british_spelling(wanted, lexicon) else Likeness.NONE


def _is_a_slip(word: str, wanted: str, in_capitals: set[str], lexicon: Lexicon) -> bool:
    """Or the plural of a word that no dictionary has. In a numeral, or a code such as EADGBE, every letter counts."""
    if abs(len(word) - len(wanted)) > 1 or len({*word} ^ {*wanted}) > 2 or not is_plain_word(word + wanted):
        return False
    if roman_value(wanted) or (wanted in in_capitals and not is_a_word_or_name(wanted, lexicon)):
        return False
    is_close = (
        word in slips(wanted, lexicon.language)
        if len(wanted) >= SHORTEST_FOR_A_SLIP
        else len(wanted) > 2 and word == f"{wanted}S"
    )
    return is_close and not lexicon.knows(word)
