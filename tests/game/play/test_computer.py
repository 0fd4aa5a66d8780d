from dataclasses import replace
from random import Random

import pytest

from benchmarks.opponents import LEAST_SHARE, matches
from bot.game.house_rules import HouseRules
from bot.game.kinds import rules_of
from bot.game.kinds.letters import VOCABULARY
from bot.game.play.dealer import computer_answer
from bot.game.rounds import Round
from bot.game.state import Level
from solvers import load_lexicon
from tests.rehearsal import CONUNDRUM, LETTERS, NUMBERS


def dealt(board, **house):
    return Round(1, board, 30, corner=rules_of(board).corner(board, HouseRules(**house), load_lexicon()))


def tries(level, board, count=60):
    round_ = dealt(board)
    return [computer_answer(level, round_, Random(seed), load_lexicon()) for seed in range(count)]


def test_each_level_beats_the_one_below_and_a_modest_player_beats_the_beginner():
    played = matches(4, seed="quick")
    assert len(played) == 4
    assert [match for match in played if match.won < LEAST_SHARE] == []


@pytest.mark.parametrize("level", Level)
def test_it_gives_a_variety_of_valid_words_from_its_own_vocabulary(level):
    answers = tries(level, LETTERS)
    assert not any(answer.fault or answer.offensive for answer in answers)
    assert max(load_lexicon().level(answer.read_as) for answer in answers) <= VOCABULARY[level]
    assert len({answer.read_as for answer in answers}) > 2


def test_it_has_near_misses_and_fewer_at_a_higher_level():
    weak, strong = ([abs(a.value - 719) for a in tries(level, NUMBERS)] for level in (Level.AMATEUR, Level.CHAMPION))
    assert 0 < weak.count(0) < strong.count(0)
    assert 0 < max(weak) <= 10


@pytest.mark.parametrize("level", Level)
def test_a_conundrum_takes_it_time_and_sometimes_beats_it(level):
    solved = [answer for answer in tries(level, CONUNDRUM) if answer]
    assert 0 < len(solved) < 60
    assert all(answer.read_as == "PRIVATELY" and 4 < answer.after < 30 for answer in solved)


@pytest.mark.parametrize(("word", "longer"), [("ABUSE", "ABUSES"), ("PASTURE", "PASTURES"), ("ABSTRUSE", "")])
def test_coaching_finds_the_longer_word_nearest_to_the_one_given(word, longer):
    assert rules_of(LETTERS).nearest_miss(dealt(LETTERS), word, load_lexicon()) == longer


def test_coaching_leaves_out_a_word_that_the_server_has_rejected():
    round_ = dealt(LETTERS, rulings={"PASTURES": False})
    assert rules_of(LETTERS).nearest_miss(round_, "PASTURE", load_lexicon()) == "ABSTRUSE"


def test_coaching_without_a_word_to_build_on_offers_a_best_word():
    assert len(rules_of(LETTERS).nearest_miss(dealt(LETTERS), "", load_lexicon())) == 8
    assert rules_of(LETTERS).nearest_miss(dealt(replace(LETTERS, letters="QQQQQQQQQ")), "", load_lexicon()) == ""
