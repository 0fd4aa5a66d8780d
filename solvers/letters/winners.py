"""How often each word is the best in a dealt rack."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations
from random import Random

from solvers.languages import Language, LanguageRules

RACKS = 40_000


def letters_of(word: str) -> str:
    """The same for all its anagrams."""
    return "".join(sorted(word))


def rounds_won(words: Iterable[str], language: Language) -> dict[str, float]:
    """The share of racks in which each is the longest of these, by its letters. Words that tie share the rack.

    The racks are the same each time. A word that wins none of them is left out.
    """
    spellings = {tuple(sorted(word)) for word in words}
    lengths = sorted(set(map(len, spellings)), reverse=True)
    rng, won = Random(0), defaultdict[str, float](float)
    for _ in range(RACKS):
        rack = _sorted_rack(rng, language.rules)
        for length in lengths:
            if best := spellings.intersection(combinations(rack, length)):
                for letters in best:
                    won["".join(letters)] += 1 / len(best)
                break
    return {letters: racks / RACKS for letters, racks in won.items()}


def _sorted_rack(rng: Random, rules: LanguageRules) -> list[str]:
    """It has the chances of `deal_rack`, which is too slow for so many."""
    vowels = rng.choice(rules.vowel_counts)
    return sorted(rng.sample(rules.vowel_pile, vowels) + rng.sample(rules.consonant_pile, rules.tiles - vowels))
