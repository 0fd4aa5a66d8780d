"""The show's two piles of letters."""

from collections import Counter
from random import Random

from solvers.errors import BadInput
from solvers.letters.rack import SHOW_TILES

VOWELS = "AEIOU"
MIN_VOWELS = 3
MAX_VOWELS = 5
VOWEL_PILE = "A" * 15 + "E" * 21 + "I" * 13 + "O" * 13 + "U" * 5
CONSONANT_PILE = "RST" * 9 + "N" * 8 + "D" * 6 + "L" * 5 + "MP" * 4 + "CG" * 3 + "BFH" * 2 + "JKQVWXYZ"


def draw_letter(rng: Random, drawn: str, *, vowel: bool) -> str:
    """One letter from a pile that the drawn letters have already left."""
    left = Counter(VOWEL_PILE if vowel else CONSONANT_PILE) - Counter(drawn)
    return rng.choice(list(left.elements()))


def deal_rack(rng: Random, vowels: int | None = None, *, drawn: str = "") -> str:
    """Complete the drawn letters to nine tiles, with three to five vowels or exactly `vowels`."""
    if vowels is not None and not MIN_VOWELS <= vowels <= MAX_VOWELS:
        raise BadInput(f"A rack has {MIN_VOWELS} to {MAX_VOWELS} vowels, not {vowels}.")
    held = sum(letter in VOWELS for letter in drawn)
    room = SHOW_TILES - len(drawn)
    wanted = range(MIN_VOWELS, MAX_VOWELS + 1) if vowels is None else [vowels]
    possible = [total - held for total in wanted if 0 <= total - held <= room]
    if not possible:
        count = vowels or f"{MIN_VOWELS} to {MAX_VOWELS}"
        raise BadInput(f"The letters already drawn cannot make nine tiles with {count} vowels.")
    more_vowels = rng.choice(possible)
    picks = [place < more_vowels for place in range(room)]
    rng.shuffle(picks)
    for vowel in picks:
        drawn += draw_letter(rng, drawn, vowel=vowel)
    return drawn
