"""Reads racks and words as people type them, and holds a word to its rack."""

import re
from collections import Counter

from solvers.errors import AgainstTheRules, Unreadable
from solvers.languages import Language, read_language
from solvers.letters.spelling import is_plain_word
from solvers.phrases import Phrase, coded, phrase, phrase_as, plural
from solvers.wording import listed_to_store, shortage

BLANK = "?"
MIN_TILES = 2
MAX_TILES = 12
MAX_BLANKS = 2
SHOW_TILES = 9  # in the English show's rack, and in every language's conundrum
MAX_TEXT = 500
MAX_WORD = 45

_WRAPPING = "\"'`‘’“”„«»()[]{}<>|~"
_BETWEEN_TILES = str.maketrans(dict.fromkeys(_WRAPPING + ",;./-–—·•", " "))
_AROUND_A_WORD = _WRAPPING + "*_.,;:!?¡¿=-–— "
_LABEL = r"^\W*(?:LETTERS|RACK|TILES|LETTRES|TIRAGE|LETRAS)\W*:\**"
_EMPHASIS = r"(\*+|_+)([^*_]+)\1"
_LETTERS = "(?:LETTER|LETTRE|LETRA)S?"
_DECLARED_LENGTH = rf"^\d\d?\b(?: {_LETTERS}\b(?=.))?|\b\d\d?(?: {_LETTERS})?$"

# Why a word is turned down is stored with the answer, so each of these has a code.
_TOO_LONG = coded("word-too-long", phrase("That is far too long for a word."))
_NO_WORD = coded("no-word", phrase("There is no word in that."))
_SEVERAL_WORDS = coded("several-words", phrase("Give just one word."))
_JOINED_WORD = coded("joined-word", phrase("Words with hyphens or apostrophes are not allowed."))
_NOT_LETTERS = coded("not-letters", phrase("A word holds only the letters A to Z, not {others}."))
_NOT_ITS_LETTERS = coded("not-its-letters", phrase("A word holds only the letters A to Z and {more}, not {others}."))
_DIGITS = coded("digits", phrase_as("characters that are not letters", "numbers"))
_UNSEEN = coded("unseen", phrase("hidden characters"))
_CHARACTER = coded("character", phrase('"{character}"'))
_TOO_FEW_BLANKS = coded("too-few-blanks", plural("there is only one blank", "there are only {n:words} blanks"))


def read_rack(text: str, language: str | None = None) -> str:
    """The tiles in the order given, as capitals, with ? for a blank."""
    rack = text.upper() if is_plain_word(text) else _tiles_in(text, read_language(language))
    if not MIN_TILES <= len(rack) <= MAX_TILES:
        raise Unreadable(_wrong_size(len(rack)))
    if (blanks := rack.count(BLANK)) > MAX_BLANKS:
        raise Unreadable(phrase("A rack has at most {most} blanks (?), and that has {n}.", most=MAX_BLANKS, n=blanks))
    return rack


def _wrong_size(size: int) -> Phrase:
    if not size:
        return phrase("A rack has {least} to {most} letters, and that has none.", least=MIN_TILES, most=MAX_TILES)
    return phrase("A rack has {least} to {most} letters, and that has {n}.", least=MIN_TILES, most=MAX_TILES, n=size)


def _tiles_in(text: str, language: Language) -> str:
    if len(text) > MAX_TEXT:
        raise Unreadable(phrase("That is far too long for a rack, which has at most {most} letters.", most=MAX_TILES))
    text = re.sub(_EMPHASIS, r"\2", re.sub(_LABEL, "", language.fold(text)))
    rack = "".join(text.translate(_BETWEEN_TILES).split())
    for tile in rack:
        if tile != BLANK and tile not in language.alphabet:
            refusal = phrase("A rack holds the letters A to Z, or ? for a blank, not {others}.")
            if language.rules.more_letters:
                refusal = phrase("A rack holds the letters A to Z and {more}, or ? for a blank, not {others}.")
            raise Unreadable(refusal.of(more=language.rules.more_letters, others=_named(tile)))
    return rack


def read_word(text: str, language: str | None = None) -> str:
    """The one word a player typed, in tiles. A declared length, as in "7 related", is dropped."""
    if len(text) > MAX_TEXT:
        raise Unreadable(_TOO_LONG)
    language = read_language(language)
    line = " ".join(language.fold(text).split()).strip(_AROUND_A_WORD)
    line = re.sub(_DECLARED_LENGTH, "", line, count=1).strip(_AROUND_A_WORD)
    spelt_out = re.split(r"[ ,.-]+", line)
    word = "".join(spelt_out) if all(len(letter) == 1 for letter in spelt_out) else line
    if not word:
        raise Unreadable(_NO_WORD)
    if " " in word:
        raise Unreadable(_SEVERAL_WORDS)
    for letter in word:
        if letter in "-'’":
            raise Unreadable(_JOINED_WORD)
        if letter not in language.alphabet:
            more, others = language.rules.more_letters, _named(letter)
            raise Unreadable(_NOT_ITS_LETTERS.of(more=more, others=others) if more else _NOT_LETTERS.of(others=others))
    if len(word) > MAX_WORD:
        raise Unreadable(_TOO_LONG)
    return word


def _named(character: str) -> Phrase:
    if character.isdigit():
        return _DIGITS
    return _CHARACTER.of(character=character) if character.isprintable() else _UNSEEN


def fits(word: str, rack: str) -> bool:
    """Whether the rack's tiles, each used once, spell the word."""
    return sum(max(0, word.count(letter) - rack.count(letter)) for letter in set(word)) <= rack.count(BLANK)


def check_fits(word: str, rack: str) -> None:
    """Raise AgainstTheRules, naming the letters that are short, unless the rack spells the word."""
    if fits(word, rack):
        return
    reasons = [shortage(letter, rack.count(letter)) for letter in Counter(word) - Counter(rack)][:3]
    if BLANK in rack:
        reasons.append(_TOO_FEW_BLANKS.of(n=rack.count(BLANK)))
    raise AgainstTheRules(listed_to_store(reasons))


def word_points(word: str, language: str | None = None) -> int:
    """A point a letter. English doubles it from nine letters up, so that a longer word never scores less."""
    language = read_language(language)
    return points_for(len(word), language.rules.tiles, language)


def points_for(length: int, full_rack: int, language: Language) -> int:
    if length < language.rules.fewest_to_score:
        return 0
    return length * (2 if language.rules.doubles and length >= full_rack else 1)
