"""Deals a letters round."""

from random import Random

from solvers.letters.lexicon import Lexicon, load_lexicon
from solvers.letters.variants import letter_rules


def deal_rack(
    rng: Random,
    vowels: int | None = None,
    *,
    drawn: str = "",
    variant: str | None = None,
    lexicon: Lexicon | None = None,
) -> str:
    """Complete the drawn letters to nine tiles, with three to five vowels or exactly `vowels`.

    A variant has its own numbers of each, and may use the lexicon to deal a rack that has a word.
    """
    return letter_rules(variant).deal(rng, lexicon or load_lexicon(), vowels, drawn)
