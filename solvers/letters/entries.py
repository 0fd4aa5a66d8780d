"""All that the dictionary can say of a word: its senses and anagrams, or why it is likely to have been refused."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from difflib import get_close_matches

from solvers.languages import Language
from solvers.letters import bundled
from solvers.letters.accents import base_form, wiktionary_page
from solvers.letters.conundrums import anagrams
from solvers.letters.lexicon import Lexicon
from solvers.letters.offensive import is_unfit_to_offer

AMERICAN, NAME, ABBREVIATION, JOINED, CONJUGATED = "american", "name", "abbreviation", "joined", "conjugated"
_MOST_GUESSES = 10


@dataclass(frozen=True)
class Entry:
    word: str
    accepted: bool
    language: Language
    obscure: bool = False
    offensive: bool = False
    senses: tuple[str, ...] = ()
    anagrams: tuple[str, ...] = ()
    cause: str = ""
    """Why it was refused, if it is something that we know."""
    joined: str = ""
    """How it is written, if it needs a hyphen or an apostrophe."""
    meant: tuple[str, ...] = ()
    """An American word's British spelling; or with no cause, the nearest words."""
    page: str = ""
    """In Wiktionary."""

    @property
    def other_words(self) -> tuple[str, ...]:
        return (*self.anagrams, *self.meant, *filter(None, map(self._root_of, self.senses)))

    def without(self, words: Container[str]) -> "Entry":
        anagrams, meant = (tuple(word for word in some if word not in words) for some in (self.anagrams, self.meant))
        senses = tuple(sense for sense in self.senses if self._root_of(sense) not in words)
        page = self.page and wiktionary_page(self.word, self.language, words)
        return replace(self, senses=senses, anagrams=anagrams, meant=meant, page=page)

    def _root_of(self, sense: str) -> str:
        """The word that it names, if it is that of a form of another."""
        if self.language.rules.wiktionary:
            root = self.language.fold(base_form(sense))
            return "" if root == self.word else root
        found = re.search(r"\bof ([A-Z]{2,})\b", sense)
        return found[1] if found else ""


def look_up(word: str, lexicon: Lexicon) -> Entry:
    if lexicon.is_unfit_to_repeat(word):
        return Entry(word, word in lexicon, lexicon.language, offensive=True)
    others = tuple(
        other for other in anagrams(word, lexicon) if other != word and not is_unfit_to_offer(other, lexicon.language)
    )
    entry = Entry(
        word, word in lexicon, lexicon.language, lexicon.is_obscure(word), senses=lexicon.senses(word), anagrams=others
    )
    if entry.accepted:
        return replace(entry, page=wiktionary_page(word, lexicon.language))
    match lexicon.in_book(bundled.REFUSALS, word):
        case [cause, spelling] if cause == JOINED:
            return replace(entry, cause=cause, joined="" if lexicon.is_offensive(spelling) else spelling)
        case [cause, *spellings]:
            meant = (
                other for other in spellings if other in lexicon and not is_unfit_to_offer(other, lexicon.language)
            )
            return replace(entry, cause=cause, meant=tuple(meant))
    return replace(entry, meant=tuple(_nearest_words(word, lexicon)))


def is_a_word_or_name(word: str, lexicon: Lexicon) -> bool:
    return lexicon.knows(word) and lexicon.in_book(bundled.REFUSALS, word) != (ABBREVIATION,)


def is_plural_of(plural: str, singular: str, lexicon: Lexicon) -> bool:
    return any(sense.startswith(f"plural of {singular}:") for sense in lexicon.in_book(bundled.DEFINITIONS, plural))


def british_spelling(word: str, lexicon: Lexicon) -> str:
    match lexicon.in_book(bundled.REFUSALS, word):
        case [cause, spelling] if cause == AMERICAN:
            return spelling
    return word


def _nearest_words(word: str, lexicon: Lexicon) -> list[str]:
    """Accepted words that are one slip away, the familiar first; or failing those, ones that look much the same."""
    near = {
        slip
        for slip in slips(word, lexicon.language)
        if slip in lexicon and not is_unfit_to_offer(slip, lexicon.language)
    }
    if near:
        return sorted(near, key=lambda near: (lexicon.level(near), near[0] != word[0], -len(near), near))
    alike = [other for other in lexicon.of_lengths(range(len(word) - 2, len(word) + 3)) if other[0] == word[0]]
    return [
        other
        for other in get_close_matches(word, alike, _MOST_GUESSES, 0.8)
        if not is_unfit_to_offer(other, lexicon.language)
    ]


def slips(word: str, language: Language) -> Iterator[str]:
    """With a letter dropped, added or changed, or two swapped."""
    for before, after in ((word[:at], word[at:]) for at in range(len(word) + 1)):
        yield before + after[1:]
        yield before + after[1:2] + after[:1] + after[2:]
        for letter in language.alphabet:
            yield before + letter + after
            yield before + letter + after[1:]
