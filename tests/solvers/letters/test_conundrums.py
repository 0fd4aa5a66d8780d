from collections import Counter
from random import Random

import pytest

from solvers.languages import Language
from solvers.letters import bundled
from solvers.letters.conundrums import anagrams, deal_conundrum, scramble

ANSWERS = bundled.listed(Language.EN.rules.data / bundled.CONUNDRUMS)


def test_every_bundled_answer_is_a_familiar_nine_with_no_other_anagram(lexicon):
    nines = Counter("".join(sorted(word)) for word in lexicon if len(word) == 9)
    assert len(ANSWERS) > 3000
    assert not {"AWFULLEST", "DINNERING", "FISHERMEN", "HOLOCAUST"} & set(ANSWERS)
    for answer in ANSWERS:
        assert nines["".join(sorted(answer))] == 1
        assert lexicon.level(answer) <= 35
        assert not lexicon.is_offensive(answer)
        assert not answer.endswith("S") or answer.endswith(("SS", "OUS"))


def test_scrambles_hide_the_answer_and_are_mostly_two_words(lexicon):
    rng = Random(1)
    dealt = [deal_conundrum(rng, lexicon) for _ in range(100)]
    for conundrum in dealt:
        tiles, answer = conundrum.tiles, conundrum.answer
        assert anagrams(tiles, lexicon) == (answer,)
        assert not any(tiles[start : start + 4] in answer for start in range(6))
        assert not any(lexicon.is_offensive(f"{tiles[:cut]} {tiles[cut:]}") for cut in range(9))
    two_words = [c for c in dealt if any(c.tiles[:n] in lexicon and c.tiles[n:] in lexicon for n in range(3, 7))]
    assert len(two_words) > 60


def test_the_same_seed_deals_the_same_conundrum(lexicon):
    assert deal_conundrum(Random(3), lexicon) == deal_conundrum(Random(3), lexicon)


def test_answers_are_avoided_until_none_is_left(lexicon):
    assert deal_conundrum(Random(1), lexicon, ANSWERS[1:]).answer == ANSWERS[0]
    assert deal_conundrum(Random(1), lexicon, ANSWERS).answer in ANSWERS


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        (["PRIVATELY", "CHOCOLATE", "COOCHALET"], "PRIVATELY"),
        (["ZYMURGIST", "BULLSHITS", "SHITFACED", "TRIANGLES"], "ZYMURGIST"),
    ],
)
def test_an_imported_list_supplies_the_answer(words, answer, lexicon_of):
    lexicon = lexicon_of(words)
    assert {deal_conundrum(Random(seed), lexicon).answer for seed in range(10)} == {answer}


def test_a_list_with_no_nines_gets_a_bundled_answer(lexicon_of):
    assert deal_conundrum(Random(1), lexicon_of(["CAT"])).answer in ANSWERS


@pytest.mark.parametrize("word", ["AB", "THIS", "AAAB", "BANANA", "THERAPIST", "GRYFFINDOR", "INTERNATIONALLY"])
def test_any_word_can_be_scrambled(word, lexicon):
    for seed in range(5):
        tiles = scramble(word, Random(seed), lexicon)
        assert sorted(tiles) == sorted(word)
        assert tiles != word
        assert not lexicon.is_offensive(tiles)


def test_every_true_anagram_is_found(lexicon):
    assert set(anagrams("EDUCATION", lexicon)) == {"EDUCATION", "AUCTIONED", "CAUTIONED"}
    assert "SHIT" in anagrams("HITS", lexicon)
