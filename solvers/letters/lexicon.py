"""Which words are accepted, how familiar they are, and what they mean."""

import math
import os
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path

from solvers.errors import BadInput
from solvers.languages import Language, read_language
from solvers.letters import bundled
from solvers.letters.book import Book, open_book
from solvers.letters.index import WordIndex
from solvers.letters.offensive import is_offensive, is_sensitive
from solvers.letters.rack import MAX_TILES
from solvers.letters.word_file import OBSCURE, Shelf, read_words, sifted, with_levels

MOST_SENSES = 3


class Lexicon:
    """A word list. Get one from `load_lexicon`. Words are given in capitals, as `read_word` returns them."""

    def __init__(
        self, shelves: Iterable[Shelf], own_senses: Book | None = None, language: Language = Language.EN
    ) -> None:
        self._own_senses, self.language = own_senses, language
        self._shelves: dict[int, list[Shelf]] = defaultdict(list)
        for shelf in shelves:
            self._shelves[shelf.length].append(shelf)
        self._indexes: dict[str, WordIndex] = {}

    def __contains__(self, word: str) -> bool:
        return self._shelf_of(word) is not None

    def __iter__(self) -> Iterator[str]:
        return self.of_lengths(self._shelves)

    def of_lengths(self, lengths: Iterable[int], up_to_level: float = math.inf, standing: str = "") -> Iterator[str]:
        """Every accepted word that has one of these lengths, and the standing if one is given."""
        shelves = (shelf for length in lengths for shelf in self._shelves.get(length, ()) if shelf.level <= up_to_level)
        return chain.from_iterable(shelf.one_by_one() for shelf in shelves if standing in ("", shelf.standing))

    def level(self, word: str) -> int | None:
        """Commonness, from 10 (everyday) upwards, or None when the word is not accepted."""
        shelf = self._shelf_of(word)
        return shelf.level if shelf else None

    def is_obscure(self, word: str) -> bool:
        """Whether the word is accepted, but too rare to offer as an answer."""
        shelf = self._shelf_of(word)
        return shelf is not None and shelf.standing == OBSCURE

    def is_offensive(self, word: str) -> bool:
        """Whether any text, accepted or not, is or holds a slur or an obscenity."""
        return is_offensive(word, self.language)

    def is_unfit_to_repeat(self, text: str) -> bool:
        """Whether somebody's text is offensive: in this language, or by another's word that means nothing in this."""
        if self.is_offensive(text):
            return True
        others = [other for other in Language if other is not self.language and is_offensive(text, other)]
        words = re.findall(r"[^\W\d_]+", unicodedata.normalize("NFC", text)) if others else []
        foreign = (word for word in words if any(is_offensive(word, other) for other in others))
        return not all(self.knows(self.language.fold(word)) for word in foreign)

    def knows(self, word: str) -> bool:
        """As a word, or as a name or anything else that is refused for a cause. An imported list may lack some."""
        return word in self or any(self.in_book(book, word) for book in (bundled.REFUSALS, bundled.DEFINITIONS))

    def is_sensitive(self, word: str) -> bool:
        """Whether many take the word as a slur, though it has an innocent sense. It is never the best word."""
        return is_sensitive(word, self.language)

    def define(self, word: str) -> str | None:
        """One short line, or None for a word that is not accepted, is offensive or has no definition."""
        return next(iter(self.senses(word)), None)

    def senses(self, word: str) -> tuple[str, ...]:
        """Up to three such lines, the likeliest first. An imported list's own take the place of the bundled ones."""
        if word not in self or self.is_offensive(word):
            return ()
        own = self._own_senses.look_up(word) if self._own_senses else ()
        return tuple(sense for sense in own if not self.is_offensive(sense)) or self.in_book(bundled.DEFINITIONS, word)

    def in_book(self, book: str, word: str) -> tuple[str, ...]:
        """What one of this language's own books has for a word, whether or not this list accepts it."""
        return open_book(self.language.rules.data / book).look_up(word)

    def index(self, standing: str) -> WordIndex:
        """The words of one standing, ready to search. It is built when first asked for."""
        if standing not in self._indexes:
            by_length = {
                length: "".join(f"{shelf.text} " for shelf in shelves if shelf.standing == standing and shelf.text)
                for length, shelves in self._shelves.items()
                if length <= MAX_TILES
            }
            self._indexes[standing] = WordIndex(by_length, self.language)
        return self._indexes[standing]

    def holding(self, letters: str, standing: str) -> Iterator[str]:
        """The words of one standing that hold all these letters: shortest first, then familiar first."""
        for length in range(len(letters), MAX_TILES + 1):
            yield from self.index(standing).words_holding(letters, length)
        for length in sorted(length for length in self._shelves if length > MAX_TILES):  # too long for the index
            words = list(self.of_lengths([length], standing=standing))
            for letter, needed in Counter(letters).items():
                words = [word for word in words if letter in word and word.count(letter) >= needed]
            yield from words

    def _shelf_of(self, word: str) -> Shelf | None:
        return next((shelf for shelf in self._shelves.get(len(word), ()) if shelf.holds(word)), None)


def load_lexicon(path: str | os.PathLike[str] | None = None, *, language: str | None = None) -> Lexicon:
    """A language's bundled list, or one made by `countdown words import`. A file is read once and then kept."""
    return lexicon_for(None if path is None else _imported(Path(path).absolute()), language)


def lexicon_for(lexicon: Lexicon | None, language: str | None) -> Lexicon:
    """For a function that may be given either, or both."""
    if lexicon is None:
        return _bundled(read_language(language))
    if language and (wanted := read_language(language)) is not lexicon.language:
        raise BadInput(f"That word list is in {lexicon.language.rules.said}, not {wanted.rules.said}.")
    return lexicon


def bundled_shelves(language: Language) -> list[Shelf]:
    shelves, levels = read_words(language.rules.data / bundled.WORDS).shelves, language.rules.data / bundled.LEVELS
    return with_levels(shelves, levels.read_bytes()) if levels.exists() else shelves


@cache
def _bundled(language: Language) -> Lexicon:
    return Lexicon(bundled_shelves(language), None, language)


@lru_cache(maxsize=4)
def _imported(path: Path) -> Lexicon:
    shelves, own_senses, language = read_words(path)
    return Lexicon(sifted(shelves, language), own_senses, language)
