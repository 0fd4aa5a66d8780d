"""Which words are accepted, how familiar they are, and what they mean."""

import os
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from pathlib import Path

from solvers.letters import bundled
from solvers.letters.definitions import look_up
from solvers.letters.index import WordIndex
from solvers.letters.offensive import is_offensive
from solvers.letters.rack import MAX_TILES
from solvers.letters.word_file import OBSCURE, Shelf, read_shelves


class Lexicon:
    """A word list. Get one from `load_lexicon`. Words are given in capitals, as `read_word` returns them."""

    def __init__(self, shelves: Iterable[Shelf]) -> None:
        self._shelves: dict[int, list[Shelf]] = defaultdict(list)
        for shelf in shelves:
            self._shelves[shelf.length].append(shelf)
        self._indexes: dict[str, WordIndex] = {}

    def __contains__(self, word: str) -> bool:
        return self._shelf_of(word) is not None

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(shelf.words for shelf in chain(*self._shelves.values()))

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

    def define(self, word: str) -> str | None:
        """One short line, or None for a word that is not accepted, is offensive or has no definition."""
        return look_up(word) if word in self else None

    def index(self, standing: str) -> WordIndex:
        """The words of one standing, ready to search. It is built when first asked for."""
        if standing not in self._indexes:
            words: list[str] = []
            for shelf in chain(*self._shelves.values()):
                if shelf.standing == standing and shelf.length <= MAX_TILES:
                    words += shelf.words
            self._indexes[standing] = WordIndex(words)
        return self._indexes[standing]

    def _shelf_of(self, word: str) -> Shelf | None:
        for shelf in self._shelves.get(len(word), ()):
            place = bisect_left(shelf.words, word)
            if place < len(shelf.words) and shelf.words[place] == word:
                return shelf
        return None


def load_lexicon(path: str | os.PathLike[str] | None = None) -> Lexicon:
    """The bundled list, or one made by `countdown words import`. A file is read once and then kept."""
    return _load(bundled.WORDS if path is None else Path(path).absolute())


@lru_cache(maxsize=4)
def _load(path: Path) -> Lexicon:
    return Lexicon(read_shelves(path))
