"""The words that the coach may teach at one level, and what each is worth. It is for a worker."""

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache

from bot.game.vocabulary import Vocabulary
from solvers.languages import Language
from solvers.letters.conundrums import anagrams, is_familiar
from solvers.letters.lexicon import Lexicon
from solvers.letters.offensive import is_delicate, is_unfit_to_offer
from solvers.letters.winners import letters_of, rounds_won
from solvers.letters.word_file import OFFERED

SHORTEST = 6
USEFUL_STEM = 4  # different letters that it makes a word with


class Syllabus:
    """Get one from `syllabus_for`."""

    def __init__(self, lexicon: Lexicon, vocabulary: Vocabulary) -> None:
        self._lengths = range(SHORTEST, lexicon.language.rules.tiles + 1)
        has_levels = any(lexicon.of_lengths(self._lengths, vocabulary.rarest))  # an imported list may have none
        self.lexicon, self._rarest = lexicon, vocabulary.rarest if has_levels else math.inf

    def __contains__(self, word: str) -> bool:
        is_unfit = is_unfit_to_offer(word, self.lexicon.language) or is_delicate(word, self.lexicon.language)
        return self._is_within_the_level(word) and not is_unfit

    def wins(self, word: str) -> float:
        """The share of dealt racks in which it is the best of this level's words."""
        return self._wins.get(letters_of(word), 0)

    @cached_property
    def winners(self) -> Sequence[str]:
        """The letters of the words that win rounds, those that win most first."""
        return sorted(self._wins, key=lambda letters: (-self._wins[letters], letters))

    def spelt_by(self, letters: str) -> list[str]:
        """The words that use them all, the commonest first."""
        return [word for word in anagrams(letters, self.lexicon) if word in self]

    def stem(self, word: str) -> str:
        """The familiar word, one letter short of it, that makes words with the most letters. Blank if none is useful.

        One that it only adds an ending to, as PASTURES does to PASTURE, teaches nothing.
        """

        def use(stem: str) -> tuple[int, int, str]:
            return self._letters_taken(stem), -(self.lexicon.level(stem) or 0), stem

        shorter = (stem for letter in set(word) for stem in self.spelt_by(word.replace(letter, "", 1)))
        stems = (stem for stem in shorter if is_familiar(stem, self.lexicon) and stem[:-1] not in word)
        taken, _, stem = max(map(use, stems), default=(0, 0, ""))
        return stem if taken >= USEFUL_STEM else ""

    def _letters_taken(self, stem: str) -> int:
        longer = self.lexicon.index(OFFERED).words_holding(stem, len(stem) + 1)
        return len({letters_of(word) for word in longer if self._is_within_the_level(word)})

    def _is_within_the_level(self, word: str) -> bool:
        level = self.lexicon.level(word)
        return level is not None and level <= self._rarest and not self.lexicon.is_obscure(word)

    @cached_property
    def _wins(self) -> dict[str, float]:
        longest_first = self.lexicon.of_lengths(reversed(self._lengths), self._rarest, OFFERED)
        return rounds_won(longest_first, self.lexicon.language)


@lru_cache(maxsize=len(Vocabulary) * len(Language))
def syllabus_for(lexicon: Lexicon, vocabulary: Vocabulary) -> Syllabus:
    return Syllabus(lexicon, vocabulary)
