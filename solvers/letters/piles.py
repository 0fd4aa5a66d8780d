"""The show's two piles of letters."""

from collections import Counter
from functools import cache
from math import comb, prod
from random import Random

from solvers.errors import BadInput
from solvers.letters.rack import SHOW_TILES
from solvers.phrases import Phrase, phrase

VOWELS = "AEIOU"
MIN_VOWELS = 3
MAX_VOWELS = 5
VOWEL_PILE = "A" * 15 + "E" * 21 + "I" * 13 + "O" * 13 + "U" * 5
CONSONANT_PILE = "RST" * 9 + "N" * 8 + "D" * 6 + "L" * 5 + "MP" * 4 + "CG" * 3 + "BFH" * 2 + "JKQVWXYZ"
_IN_THE_PILES = Counter(VOWEL_PILE + CONSONANT_PILE)


def draw_letter(rng: Random, drawn: str, *, vowel: bool) -> str:
    """One letter from a pile that the drawn letters have already left."""
    left = Counter(VOWEL_PILE if vowel else CONSONANT_PILE) - Counter(drawn)
    return rng.choice(list(left.elements()))


def fill_rack(rng: Random, drawn: str, size: int, allowed: range, vowels: int | None = None) -> str:
    """Complete the drawn letters to `size` tiles, with an allowed number of vowels or exactly `vowels`."""
    if vowels is not None and vowels not in allowed:
        raise BadInput(
            phrase("A rack has {least} to {most} vowels, not {n}.", least=allowed[0], most=allowed[-1], n=str(vowels))
        )
    held = sum(letter in VOWELS for letter in drawn)
    room = size - len(drawn)
    possible = [total - held for total in (allowed if vowels is None else [vowels]) if 0 <= total - held <= room]
    if not possible:
        raise BadInput(_cannot_be_filled(size, allowed, vowels))

    more_vowels = rng.choice(possible)
    picks = [place < more_vowels for place in range(room)]
    rng.shuffle(picks)
    for vowel in picks:
        drawn += draw_letter(rng, drawn, vowel=vowel)
    return drawn


def _cannot_be_filled(size: int, allowed: range, vowels: int | None) -> Phrase:
    if vowels:
        return phrase("The letters already drawn cannot make {size:words} tiles with {n} vowels.", size=size, n=vowels)
    refusal = phrase("The letters already drawn cannot make {size:words} tiles with {least} to {most} vowels.")
    return refusal.of(size=size, least=allowed[0], most=allowed[-1])


def likelihood(word: str) -> float:
    """How many ways a dealt rack has to spell the word, on average. It is close to the chance that it has one."""
    needs = Counter(word)
    vowels = sum(needs[vowel] for vowel in VOWELS)
    ways = prod(comb(_IN_THE_PILES[letter], count) for letter, count in needs.items())
    return ways * _chance_of_drawing(vowels, len(word) - vowels)


@cache
def _chance_of_drawing(vowels: int, consonants: int) -> float:
    """That a rack has so many particular tiles."""

    def all_drawn(tiles: int, draws: int, pile: str) -> float:
        return comb(draws, tiles) / comb(len(pile), tiles)

    chances = [
        all_drawn(vowels, dealt, VOWEL_PILE) * all_drawn(consonants, SHOW_TILES - dealt, CONSONANT_PILE)
        for dealt in range(MIN_VOWELS, MAX_VOWELS + 1)
    ]
    return sum(chances) / len(chances)
