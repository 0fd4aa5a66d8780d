"""Hides a word in a rack."""

from random import Random

from solvers.letters.conundrums import scramble
from solvers.letters.lexicon import Lexicon
from solvers.letters.piles import MAX_VOWELS, MIN_VOWELS, VOWELS, fill_rack
from solvers.letters.rack import SHOW_TILES
from solvers.letters.winners import letters_of
from solvers.letters.word_file import OFFERED

MOST_DEALS = 100


def hide(word: str, rng: Random, lexicon: Lexicon, unlike: str = "") -> str:
    """Nine tiles in which only its anagrams are as long, or as near to that as turns up. A longer word has its own."""
    size, held = max(SHOW_TILES, len(word)), sum(letter in VOWELS for letter in word)
    vowels = range(min(MIN_VOWELS, held + size - len(word)), max(MAX_VOWELS, held) + 1)

    def faults(rack: str) -> tuple[int, bool, int]:
        rivals = [other for other in lexicon.index(OFFERED).words_in(rack) if len(other) >= len(word)]
        longer = sum(len(other) > len(word) for other in rivals)
        return longer, letters_of(rack) == letters_of(unlike), len({*map(letters_of, rivals)} - {letters_of(word)})

    dealt = {}
    for _ in range(MOST_DEALS):
        rack = fill_rack(rng, word, size, vowels)
        dealt[rack] = faults(rack)
        if not any(dealt[rack]):
            break
    for _ in range(MOST_DEALS):
        rack = scramble(word, rng, lexicon, min(dealt, key=dealt.__getitem__), unlike)
        if not any(rack[start : start + len(word)] in lexicon for start in range(size - len(word) + 1)):
            break  # no answer can be read straight off it
    return rack
