"""How often each word is the best in a dealt rack."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations, groupby
from random import Random

from solvers.languages import Language, LanguageRules

RACKS = 40_000


def letters_of(word: str) -> str:
    """The same for all its anagrams."""
    return "".join(sorted(word))


def rounds_won(words: Iterable[str], language: Language) -> dict[str, float]:
    """The share of racks in which each is the longest of these, by its letters. Words that tie share the rack.

    Give the longest first, as only one length is held at a time. The racks are the same each time. A word that wins
    none of them is left out.
    """
    rng, won = Random(0), defaultdict[str, float](float)
    unwon = [_sorted_rack(rng, language.rules) for _ in range(RACKS)]
    for length, equals in groupby(words, len):
        spellings, racks, unwon = set(map(letters_of, equals)), unwon, []
        for rack in racks:
            if not (best := spellings.intersection(map("".join, combinations(rack, length)))):
                unwon.append(rack)
            for letters in best:
                won[letters] += 1 / len(best)
    shares = {number: number / RACKS for number in won.values()}  # few differ, so each is held once
    return {letters: shares[number] for letters, number in won.items()}


def _sorted_rack(rng: Random, rules: LanguageRules) -> str:
    """It has the chances of `deal_rack`, which is too slow for so many."""
    vowels = rng.choice(rules.vowel_counts)
    tiles = rng.sample(rules.vowel_pile, vowels) + rng.sample(rules.consonant_pile, rules.tiles - vowels)
    return "".join(sorted(tiles))
