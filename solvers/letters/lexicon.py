"""Which words are accepted, how familiar they are, and what they mean."""

import math
import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from pathlib import Path

from solvers.letters import bundled
from solvers.letters.book import Book, open_book
from solvers.letters.index import WordIndex
from solvers.letters.offensive import is_offensive, is_sensitive
from solvers.letters.rack import MAX_TILES
from solvers.letters.word_file import OBSCURE, Shelf, read_words, sifted

MOST_SENSES = 3


class Lexicon:
    """A word list. Get one from `load_lexicon`. Words are given in capitals, as `read_word` returns them."""

    def __init__(self, shelves: Iterable[Shelf], own_senses: Book | None = None) -> None:
        self._own_senses = own_senses
        self._shelves: dict[int, list[Shelf]] = defaultdict(list)
        for shelf in shelves:
            self._shelves[shelf.length].append(shelf)
        self._indexes: dict[str, WordIndex] = {}

    def __contains__(self, word: str) -> bool:
        return self._shelf_of(word) is not None

    def __iter__(self) -> Iterator[str]:
        return self.of_lengths(self._shelves)

    def of_lengths(self, lengths: Iterable[int], up_to_level: float = math.inf) -> Iterator[str]:
        """Every accepted word that has one of these lengths."""
        shelves = (shelf for length in lengths for shelf in self._shelves.get(length, ()))
        return chain.from_iterable(shelf.words() for shelf in shelves if shelf.level <= up_to_level)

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
        return is_offensive(word)

    def is_sensitive(self, word: str) -> bool:
        """Whether many take the word as a slur, though it has an innocent sense. It is never the best word."""
        return is_sensitive(word)

    def define(self, word: str) -> str | None:
        """One short line, or None for a word that is not accepted, is offensive or has no definition."""
        return next(iter(self.senses(word)), None)

    def senses(self, word: str) -> tuple[str, ...]:
        """Up to three such lines, the likeliest first. An imported list's own take the place of the bundled ones."""
        if word not in self or is_offensive(word):
            return ()
        own = self._own_senses.look_up(word) if self._own_senses else ()
        return tuple(sense for sense in own if not is_offensive(sense)) or open_book(bundled.DEFINITIONS).look_up(word)

    def index(self, standing: str) -> WordIndex:
        """The words of one standing, ready to search. It is built when first asked for."""
        if standing not in self._indexes:
            words: list[str] = []
            for shelf in chain(*self._shelves.values()):
                if shelf.standing == standing and shelf.length <= MAX_TILES:
                    words += shelf.words()
            self._indexes[standing] = WordIndex(words)
        return self._indexes[standing]

    def holding(self, letters: str, standing: str) -> Iterator[str]:
        """The words of one standing that hold all these letters: shortest first, then familiar first."""
        for length in range(len(letters), MAX_TILES + 1):
            yield from self.index(standing).words_holding(letters, length)
        for length in sorted(length for length in self._shelves if length > MAX_TILES):  # too long for the index
            words = [word for shelf in self._shelves[length] if shelf.standing == standing for word in shelf.words()]
            for letter, needed in Counter(letters).items():
                words = [word for word in words if letter in word and word.count(letter) >= needed]
            yield from words

    def _shelf_of(self, word: str) -> Shelf | None:
        return next((shelf for shelf in self._shelves.get(len(word), ()) if shelf.holds(word)), None)


def load_lexicon(path: str | os.PathLike[str] | None = None) -> Lexicon:
    """The bundled list, or one made by `countdown words import`. A file is read once and then kept."""
    return _load(bundled.WORDS if path is None else Path(path).absolute())


@lru_cache(maxsize=4)
def _load(path: Path) -> Lexicon:
    shelves, own_senses = read_words(path)
    return Lexicon(shelves if path == bundled.WORDS else sifted(shelves), own_senses)
