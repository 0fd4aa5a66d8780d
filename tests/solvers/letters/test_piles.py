from collections import Counter
from random import Random

import pytest

from solvers.errors import BadInput
from solvers.languages import Language
from solvers.letters.deal import deal_rack
from solvers.letters.piles import draw_letter

VOWEL_PILE, CONSONANT_PILE = Language.EN.rules.vowel_pile, Language.EN.rules.consonant_pile


def vowels_in(rack):
    return sum(letter in "AEIOU" for letter in rack)


def test_racks_are_nine_tiles_from_the_piles_with_three_to_five_vowels():
    rng = Random(1)
    racks = [deal_rack(rng) for _ in range(300)]
    assert {len(rack) for rack in racks} == {9}
    assert {vowels_in(rack) for rack in racks} == {3, 4, 5}
    assert all(Counter(rack) <= Counter(VOWEL_PILE + CONSONANT_PILE) for rack in racks)
    assert (len(VOWEL_PILE), len(CONSONANT_PILE)) == (67, 74)


def test_a_drawn_letter_has_left_its_pile():
    rng = Random(1)
    assert {draw_letter(rng, "UUUUU", Language.EN, vowel=True) for _ in range(200)} == set("AEIO")


@pytest.mark.parametrize(
    ("vowels", "drawn", "expected"), [(5, "", 5), (4, "QA", 4), (None, "RSTRST", 3), (None, "AEIOU", 5)]
)
def test_a_rack_is_completed(vowels, drawn, expected):
    for seed in range(20):
        rack = deal_rack(Random(seed), vowels, drawn=drawn)
        assert (len(rack), vowels_in(rack), rack[: len(drawn)]) == (9, expected, drawn)


@pytest.mark.parametrize(
    ("vowels", "drawn"),
    [(2, ""), (6, ""), (3, "AEIO"), (5, "RSTRS"), (None, "RSTRSTN"), (None, "RSTRSTAEIO")],
)
def test_an_impossible_rack_is_refused(vowels, drawn):
    with pytest.raises(BadInput, match="vowels"):
        deal_rack(Random(1), vowels, drawn=drawn)
