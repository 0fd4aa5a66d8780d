"""Answers that are not the key, but that a host might allow. To miss one costs more than to raise one too many."""

import re
import unicodedata
from difflib import SequenceMatcher, get_close_matches
from functools import lru_cache
from itertools import product
from string import ascii_uppercase

from bot.game.trivia.likeness import with_and_without_notes
from bot.game.trivia.numerals import NUMBER_WORDS, roman_value
from bot.game.trivia.terms import Reading, Terms, is_a_number, readings, run_together
from bot.game.trivia.wordings import WORDINGS
from solvers.languages import Language
from solvers.letters.spelling import plain_letters

NEAR = 0.7  # the share of their letters that two answers have in common
NEAR_WORD = 0.82  # the same, for one of their words
TELLING_WORD, LOOKED_AT = 3, 30  # letters

_SMALL_WORDS = {"THE", "A", "AN", "OF", "AND", "IN", "ON", "TO", "FOR"}
# To share one of these is to share nothing: the Atlantic Ocean is not nearly the Pacific Ocean.
_COMMON = _SMALL_WORDS | {"OCEAN", "SEA", "RIVER", "LAKE", "MOUNT", "KING", "QUEEN", "SAINT", "NEW", "CITY", "ISLAND"}
_SIGNS = {"+", "-", "#", "♭", "*"}
_CHANGE_A_NUMBER = {"%", "/", "^", ":", "K", "M", "BN", "AM", "PM"}
_AS_GOOD = ({"TRUE", "T", "YES", "Y", "CORRECT"}, {"FALSE", "F", "NO", "N", "INCORRECT"})


def is_near(typed: str, key: str, language: Language) -> bool:
    ways = {readings(typed, language)[0], readings(_with_numbers_respelt(typed), language)[0]}
    keys = [readings(each, language)[0] for each in with_and_without_notes(key, language)]
    return any(_is_near(said, right, language) for said, right in product(ways, keys))


@lru_cache(maxsize=16)
def _with_numbers_respelt(typed: str) -> str:
    """Twelv is nearly 12."""
    words = typed.upper().split()
    return (
        " ".join([*get_close_matches(word, NUMBER_WORDS, 1, 0.8), word][0] for word in words)
        if len(words) < 5
        else typed
    )


def _is_near(said: Reading, right: Reading, language: Language) -> bool:
    ours, theirs = (re.sub(r"\.(?=\d{3}\b)", "", run_together(each.written)) for each in (said, right))
    if ours == theirs or _is_the_name_of(ours, theirs) or _is_the_name_of(theirs, ours):
        return True
    if language.rules.more_letters and plain_letters(ours) == plain_letters(theirs):  # a keyboard may have no Ñ
        return True
    if _as_typed(said.meant) == _as_typed(right.meant):
        return True
    one, other = _with_lone_romans(said.meant), _with_lone_romans(right.meant)
    unsigned = [term for term in one if term not in _SIGNS]
    if one != other and len(unsigned) == 1 and unsigned == [term for term in other if term not in _SIGNS]:
        return False
    if _are_other_numbers(one, other):
        return False
    common, as_good = _COMMON, list(_AS_GOOD)
    if wording := WORDINGS.get(language):
        common, as_good = common | wording.common, [as_good[0] | wording.true, as_good[1] | wording.false]
    return (
        _share_words(one, other, common)
        or _share_words(said.written, right.written, common)
        or _is_short_for(one, other)
        or _is_short_for(other, one)
        or all(terms and is_a_number(terms[0]) for terms in (one, other))  # in other units, perhaps
        or any({*said.meant, *right.meant} <= words for words in as_good)  # as they were, since V is 5 by now
        or _look_alike(ours, theirs, NEAR)
    )


def _look_alike(one: str, other: str, share: float) -> bool:
    """Of a long answer, the start will do: this runs on the event loop."""
    if 2 * min(len(one), len(other)) < share * (len(one) + len(other)):
        return False
    return SequenceMatcher(None, one[:LOOKED_AT], other[:LOOKED_AT]).ratio() >= share


def _as_typed(terms: Terms) -> str:
    """On a phone, E♭ is Eb, and WWII is ww2."""
    return re.sub(r"(?<=[A-Z]{2})(?<!I)I{1,3}$", lambda ones: str(len(ones[0])), run_together(terms).replace("♭", "B"))


def _is_the_name_of(word: str, sign: str) -> bool:
    """PI for π, or AMPERSAND."""
    return len(sign) == 1 and sign not in ascii_uppercase and word in unicodedata.name(sign, "").split()


def _with_lone_romans(terms: Terms) -> Terms:
    return (str(value),) if len(terms) == 1 and (value := roman_value(terms[0])) else terms


def _are_other_numbers(one: Terms, other: Terms) -> bool:
    """1967 is not nearly 1966, nor Henry VII nearly Henry VIII."""
    ours, theirs = ([term.removesuffix("th") for term in terms if is_a_number(term)] for terms in (one, other))
    our_words, their_words = ({term for term in terms if not is_a_number(term)} for terms in (one, other))
    if {*ours} <= {*theirs} or {*theirs} <= {*ours} or ".".join(ours) == ".".join(theirs):
        return False
    if not (our_words <= their_words or their_words <= our_words) or (our_words | their_words) & _CHANGE_A_NUMBER:
        return False
    return not any(_is_cut_from(*sorted(pair, key=len)) for pair in product({*ours} - {*theirs}, {*theirs} - {*ours}))


def _is_cut_from(short: str, long: str) -> bool:
    """3.14 from 3.14159, 66 from 1966, or 7 from 007."""
    if long.count(".") == 1 and short.count(".") < 2:
        return abs(float(long) - float(short)) < 0.1 ** len(short.partition(".")[2])
    return long.lstrip("0") == short or (len(long) == 4 and long[:2] in ("18", "19", "20") and long[2:] == short)


def _share_words(one: Terms, other: Terms, common: set[str]) -> bool:
    ours, theirs = {*one} - _SMALL_WORDS or {*one}, {*other} - _SMALL_WORDS or {*other}
    if (
        {*one} <= {*other}
        or {*other} <= {*one}
        or ours <= theirs
        or theirs <= ours
        or any(map(is_a_number, ours & theirs))
    ):
        return True
    telling = [[word for word in words - common if len(word) >= TELLING_WORD] for words in (ours, theirs)]
    return any(
        word.startswith(whole)
        or whole.startswith(word)
        or (word[:2] == whole[:2] and _look_alike(word, whole, NEAR_WORD))
        for word, whole in product(*telling)
    )


def _is_short_for(short: Terms, long: Terms) -> bool:
    """USA, WW2 or JFK. The one may have a word more than the other, as NYC has."""
    letters = _as_typed(tuple(term for term in short if term != "AND"))
    initials = "".join(term if is_a_number(term) else term[0] for term in long if term not in _SMALL_WORDS)
    fewer, more = sorted((letters, initials), key=len)
    return letters == "".join(term[0] for term in long) != long[0][0] or (
        len(fewer) > 1 and more.startswith(fewer) and len(more) <= len(fewer) + 1
    )
