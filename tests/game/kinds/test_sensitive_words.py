"""A word that many take as a slur scores, but the bot never puts it forward. And a round outlives its word list."""

from dataclasses import replace
from random import Random

from bot.game.house_rules import HouseRules
from bot.game.kinds import rules_of
from bot.game.play.judge import judge
from bot.game.rounds import Board, Kind
from bot.game.scores.maximum import maximum
from bot.game.state import Level
from bot.render.kit.markdown import markdown
from bot.render.modes.registry import messages_of
from bot.render.solver.letters import letters_card
from solvers import load_lexicon, solve_letters
from solvers.languages import Language
from solvers.letters import bundled
from solvers.letters.conundrums import scramble
from tests.rehearsal import ALICE, LETTERS, Rehearsal

GYPSY = Board(Kind.LETTERS, "GYPSYQQQQ")


def test_it_scores_and_is_shown_when_played():
    play = Rehearsal(GYPSY, house=HouseRules(obscure=False))
    assert (play.game.round.corner.words, maximum(play.game, play.game.round)) == (("SPY",), 5)
    assert play.play_round((ALICE, "gypsy")) == {"alice": 5}
    assert "GYPSY" in markdown(messages_of(play.game).reveal(play.game, play.game.round))


def test_it_is_not_suggested_or_played_by_the_computer():
    round_, rules, lexicon = Rehearsal(GYPSY).game.round, rules_of(GYPSY), load_lexicon()
    assert rules.nearest_miss(round_, "SPY", lexicon) == ""
    assert {rules.computer_types(Level.CHAMPION, round_, Random(seed), lexicon) for seed in range(9)} == {"SPY"}
    for rack in ("GYPSYQQQQ", "GYPSYDOM"):
        assert "GYPSY" not in markdown(letters_card(solve_letters(rack), lexicon))


def test_it_is_not_a_conundrum_or_a_part_of_one():
    assert not set(bundled.listed(Language.EN.rules.data / bundled.SENSITIVE_WORDS)) & set(
        bundled.listed(Language.EN.rules.data / bundled.CONUNDRUMS)
    )
    assert not any("CRETIN" in scramble("INTERJECT", Random(seed), load_lexicon()) for seed in range(50))


def test_the_corners_word_counts_though_the_list_has_changed_since_the_deal():
    round_ = Rehearsal(LETTERS, house=HouseRules(obscure=False)).game.round
    stored = replace(round_.corner, words=("SURBATES",))
    assert judge(round_.board, round_.corner, "surbates", load_lexicon()).fault
    assert not judge(round_.board, stored, "surbates", load_lexicon()).fault
