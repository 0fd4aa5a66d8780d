"""Drawing from a language's two piles of letters."""

from collections import Counter
from functools import cache
from math import comb, prod
from random import Random

from solvers.errors import BadInput
from solvers.languages import Language
from solvers.phrases import Phrase, phrase


def draw_letter(rng: Random, drawn: str, language: Language, *, vowel: bool) -> str:
    """One letter from a pile that the drawn letters have already left."""
    left = Counter(language.rules.vowel_pile if vowel else language.rules.consonant_pile) - Counter(drawn)
    return rng.choice(list(left.elements()))


def fill_rack(rng: Random, drawn: str, size: int, allowed: range, language: Language, vowels: int | None = None) -> str:
    """Complete the drawn letters to `size` tiles, with an allowed number of vowels or exactly `vowels`."""
    if vowels is not None and vowels not in allowed:
        raise BadInput(
            phrase("A rack has {least} to {most} vowels, not {n}.", least=allowed[0], most=allowed[-1], n=str(vowels))
        )
    held = language.vowels_in(drawn)
    room = size - len(drawn)
    possible = [total - held for total in (allowed if vowels is None else [vowels]) if 0 <= total - held <= room]
    if not possible:
        raise BadInput(_cannot_be_filled(size, allowed, vowels))

    more_vowels = rng.choice(possible)
    picks = [place < more_vowels for place in range(room)]
    rng.shuffle(picks)
    for vowel in picks:
        drawn += draw_letter(rng, drawn, language, vowel=vowel)
    return drawn


def _cannot_be_filled(size: int, allowed: range, vowels: int | None) -> Phrase:
    if vowels:
        return phrase("The letters already drawn cannot make {size:words} tiles with {n} vowels.", size=size, n=vowels)
    refusal = phrase("The letters already drawn cannot make {size:words} tiles with {least} to {most} vowels.")
    return refusal.of(size=size, least=allowed[0], most=allowed[-1])


def likelihood(word: str, language: Language) -> float:
    """How many ways a dealt rack has to spell the word, on average. It is close to the chance that it has one."""
    piles, vowels = language.rules.vowel_pile + language.rules.consonant_pile, language.vowels_in(word)
    ways = prod(comb(piles.count(letter), count) for letter, count in Counter(word).items())
    return ways * _chance_of_drawing(vowels, len(word) - vowels, language)


@cache
def _chance_of_drawing(vowels: int, consonants: int, language: Language) -> float:
    """That a rack has so many particular tiles."""

    def all_drawn(tiles: int, draws: int, pile: str) -> float:
        return comb(draws, tiles) / comb(len(pile), tiles)

    rules = language.rules
    chances = [
        all_drawn(vowels, dealt, rules.vowel_pile) * all_drawn(consonants, rules.tiles - dealt, rules.consonant_pile)
        for dealt in rules.vowel_counts
    ]
    return sum(chances) / len(chances)
