"""Which words the coach teaches, and how it hides them."""

from collections import Counter
from random import Random

import pytest

from bot.game.coach.syllabus import SHORTEST, syllabus_for
from bot.game.vocabulary import Vocabulary
from solvers import deal_rack, load_lexicon, solve_letters
from solvers.letters.hiding import hide
from solvers.letters.rack import fits
from solvers.letters.winners import letters_of
from solvers.letters.word_file import pack_words


def at(level):
    return syllabus_for(load_lexicon(), Vocabulary(level))


@pytest.mark.parametrize(
    ("word", "levels"),
    [
        ("PASTURES", ["casual", "keen", "expert"]),
        ("SEDATION", ["keen", "expert"]),
        ("HAULIERS", ["keen", "expert"]),
        ("SENORITA", ["expert"]),
        ("BAPSTERS", []),
        ("ORIENTAL", []),
        ("RAPIST", []),
        ("WANKERS", []),
    ],
)
def test_a_word_is_taught_from_its_level_up_and_never_if_it_may_offend(word, levels):
    assert [level for level in Vocabulary if word in at(level)] == levels


def test_no_obscure_word_is_taught():
    lexicon = load_lexicon()
    assert next(word for word in lexicon.of_lengths([7]) if lexicon.is_obscure(word)) not in at("expert")


def test_the_first_winners_win_as_often_as_is_said_in_racks_that_are_really_dealt():
    syllabus, rng, won, racks = at("keen"), Random(1), Counter(), 3000
    for _ in range(racks):
        words = [word for word in solve_letters(deal_rack(rng)).words if len(word) >= SHORTEST and word in syllabus]
        best = {letters_of(word) for word in words if len(word) == len(words[0])}
        won.update({letters: 1 / len(best) / racks for letters in best})
    first, later = syllabus.winners[:500], syllabus.winners[5000:5500]
    assert sum(won[each] for each in first) == pytest.approx(sum(map(syllabus.wins, first)), rel=0.3)
    assert sum(won[each] for each in first) > 4 * sum(won[each] for each in later)
    assert syllabus.wins("OPIATE") > syllabus.wins("SINNER") > syllabus.wins("PRIOR")


def test_a_list_with_no_common_words_is_taught_all_the_same(tmp_path):
    (path := tmp_path / "words.gz").write_bytes(pack_words({"RAISONS": 90, "JOYEUX": 90, "OUI": 90}))
    syllabus = syllabus_for(load_lexicon(path), Vocabulary.CASUAL)
    assert syllabus.spelt_by(syllabus.winners[0]) == ["RAISONS"]


@pytest.mark.parametrize(("word", "stem"), [("NOTARIES", "RETAINS"), ("JUMPING", ""), ("ZOOLOGY", "")])
def test_a_stem_is_named_if_it_is_useful(word, stem):
    assert at("keen").stem(word) == stem


def test_a_word_is_hidden_in_nine_new_tiles_that_have_no_longer_one():
    syllabus, rng, alone = at("keen"), Random(1), 0
    words = [word for letters in syllabus.winners[:2000:40] for word in syllabus.spelt_by(letters)[:1]]
    for word in words:
        last = hide(word, rng, load_lexicon())
        rack = hide(word, rng, load_lexicon(), unlike=last)
        best = solve_letters(rack).best
        assert (len(rack), fits(word, rack), word in rack, len(best[0])) == (9, True, False, len(word))
        assert rack != last
        assert [each for each in best if each in rack] == []
        alone += set(map(letters_of, best)) == {letters_of(word)}
    assert alone > 0.8 * len(words)


@pytest.mark.parametrize("word", ["STRENGTHS", "RHYTHMS", "QUEUEING", "EVACUATION", "CONSIDERABLE"])
def test_a_word_that_could_never_be_dealt_is_hidden_too(word):
    rack = hide(word, Random(1), load_lexicon())
    assert (len(rack), fits(word, rack), word in rack) == (max(9, len(word)), True, False)
