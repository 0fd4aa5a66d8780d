import pickle
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.letters.deal import deal_rack
from solvers.letters.rack import fits
from solvers.letters.search import solve_letters


def obvious_search(rack, lexicon):
    tiles, blanks = set(rack), rack.count("?")
    likely = (word for word in lexicon if len(word) <= len(rack) and len(set(word) - tiles) <= blanks)
    found = [word for word in likely if fits(word, rack) and not lexicon.is_offensive(word)]
    found.sort(key=lambda word: (-len(word), lexicon.level(word), word))
    offered = tuple(word for word in found if not lexicon.is_obscure(word))
    return offered, tuple(word for word in found if lexicon.is_obscure(word))


def test_the_example():
    solution = solve_letters("stpbuaers")
    assert (solution.rack, solution.best) == ("STPBUAERS", ("ABSTRUSE", "PASTURES", "SUBPARTS"))
    assert {"ABUSERS", "BREASTS", "BUSTERS", "PASTURE", "ABRUPT", "ASSERT", "ASSURE"} <= set(solution.words)
    assert "SURBATES" in solution.obscure
    assert pickle.loads(pickle.dumps(solution)) == solution


@pytest.mark.parametrize("rack", [deal_rack(Random(1)), "??", "SHITCUNKF", "QUIZ?EE", "RELATIONSHIP", "SSSEA??"])
def test_the_bundled_list_agrees_with_the_obvious_search(rack, lexicon):
    solution = solve_letters(rack)
    assert (solution.words, solution.obscure) == obvious_search(rack, lexicon)


@given(
    words=st.sets(st.text("ABEZ", min_size=2, max_size=13), max_size=40),
    letters=st.text("ABEZ", min_size=2, max_size=12),
    blanks=st.integers(0, 2),
)
def test_any_list_agrees_with_the_obvious_search(lexicon_of, words, letters, blanks):
    lexicon, rack = lexicon_of(words), "?" * blanks + letters[blanks:]
    solution = solve_letters(rack, lexicon)
    assert (solution.words, solution.obscure) == obvious_search(rack, lexicon)


def test_a_rack_may_have_no_words():
    solution = solve_letters("qqqq")
    assert solution.best == solution.words == solution.obscure == ()


def test_an_offensive_word_is_not_the_best_word():
    assert solve_letters("hits").best == ("HITS", "THIS")
    assert "FUCK" not in solve_letters("kcuf").words


def test_a_sensitive_word_is_listed_but_is_not_the_best_word():
    solution = solve_letters("GYPSYQQ")
    assert (solution.best, solution.words[0]) == (("SPY",), "GYPSY")
