"""Deals a letters round."""

from random import Random

from solvers.letters.lexicon import Lexicon, lexicon_for
from solvers.letters.variants import letter_rules


def deal_rack(
    rng: Random,
    vowels: int | None = None,
    *,
    drawn: str = "",
    variant: str | None = None,
    lexicon: Lexicon | None = None,
    language: str | None = None,
) -> str:
    """Complete the drawn letters to nine tiles, with three to five vowels or exactly `vowels`.

    A variant or a language has its own numbers of each. A variant may use the lexicon to deal a rack that has a word.
    """
    lexicon = lexicon_for(lexicon, language)
    return letter_rules(variant, lexicon.language).deal(rng, lexicon, vowels, drawn)
