"""Hides a word in a rack."""

from random import Random

from solvers.letters.conundrums import scramble
from solvers.letters.lexicon import Lexicon
from solvers.letters.piles import fill_rack
from solvers.letters.winners import letters_of
from solvers.letters.word_file import OFFERED

MOST_DEALS = 100


def hide(word: str, rng: Random, lexicon: Lexicon, unlike: str = "") -> str:
    """A rack in which only its anagrams are as long, or as near to that as turns up. A longer word has its own."""
    language, usual = lexicon.language, lexicon.language.rules.vowel_counts
    size, held = max(language.rules.tiles, len(word)), language.vowels_in(word)
    vowels = range(min(usual[0], held + size - len(word)), max(usual[-1], held) + 1)

    def faults(rack: str) -> tuple[int, bool, int]:
        rivals = [other for other in lexicon.index(OFFERED).words_in(rack) if len(other) >= len(word)]
        longer = sum(len(other) > len(word) for other in rivals)
        return longer, letters_of(rack) == letters_of(unlike), len({*map(letters_of, rivals)} - {letters_of(word)})

    dealt = {}
    for _ in range(MOST_DEALS):
        rack = fill_rack(rng, word, size, vowels, language)
        dealt[rack] = faults(rack)
        if not any(dealt[rack]):
            break
    for _ in range(MOST_DEALS):
        rack = scramble(word, rng, lexicon, min(dealt, key=dealt.__getitem__), unlike)
        if not any(rack[start : start + len(word)] in lexicon for start in range(size - len(word) + 1)):
            break  # no answer can be read straight off it
    return rack
