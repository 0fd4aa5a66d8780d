"""The two yardsticks, and shares of the maximum."""

import csv
import io
import re
from dataclasses import replace
from random import Random

import pytest

from bot.game import events
from bot.game.house_rules import HouseRules
from bot.game.modes.daily import Daily, daily_setup
from bot.game.modes.duel import Replied
from bot.game.modes.practice import practice_setup
from bot.game.play.judge import face_value, judge
from bot.game.play.starting import Place, new_game
from bot.game.records.leaderboards import DailyStanding, Everyone, Leaderboard
from bot.game.records.results import results
from bot.game.rounds import Board, Kind
from bot.game.scores.maximum import maximum
from bot.game.state import Ruling
from bot.render.kinds.wording import NearestMiss
from bot.render.kit.files import written
from bot.render.kit.markdown import markdown
from bot.render.modes.registry import messages_of
from bot.render.play.game_over import final_card
from bot.render.play.my_result import my_result
from bot.render.scores.export import export_file
from solvers import deal_rack, load_lexicon
from solvers.letters.rack import fits
from solvers.phrases import ENGLISH
from tests.rehearsal import ALICE, BOB, CONUNDRUM, HOST, LETTERS, Rehearsal

ULTRASOFT, BESLIMES = Board(Kind.LETTERS, "RLTSFTUOA"), Board(Kind.LETTERS, "BIEMSEKLS")


def result_of(play, who):
    return markdown(my_result(play.game, play.game.round, who.id, NearestMiss()))


def played_as(setup, word):
    play = Rehearsal(LETTERS)
    play.game = new_game("game", Place(10, 20), setup, ALICE, play.now)
    play.catch_up()
    play.do(events.BoardShown(1))
    play.answer(ALICE, word)
    play.wait(70)
    return play.game


@pytest.mark.parametrize("house", [HouseRules(), HouseRules(obscure=False, rulings={"AEIO": True, "SATIRE": False})])
def test_the_maximum_is_the_most_that_the_judge_would_give_any_word(house):
    rng, lexicon = Random(1), load_lexicon()
    words = " ".join([*(word for word in lexicon if len(word) <= 9), *house.rulings])
    for rack in ("SATIREZZZ", "AEIOQQQQQ", "FUCKEDQQZ", "BIEMSEKLS", *(deal_rack(rng) for _ in range(8))):
        play = Rehearsal(Board(Kind.LETTERS, rack), house=house)
        spelt = re.findall(f" ([{rack}]+)(?= )", f" {words} ")
        board, corner = play.game.round.board, play.game.round.corner
        verdicts = [judge(board, corner, word, lexicon) for word in spelt if fits(word, rack)]
        assert maximum(play.game, play.game.round) == max(face_value(board, v) for v in verdicts if not v.fault)


def test_an_obscure_word_beats_the_corner_and_is_the_maximum():
    play = Rehearsal(ULTRASOFT)
    assert play.play_round((ALICE, "ultrasoft"), (BOB, "float")) == {"alice": 18, "bob": 5}
    assert "You beat Dictionary Corner, and it is the maximum!" in result_of(play, ALICE)
    assert "**OUTLAST** (7 points)" in result_of(play, BOB)
    reveal = markdown(messages_of(play.game).reveal(play.game, play.game.round))
    assert "🌟 alice beat Dictionary Corner!" in reveal
    assert "The maximum is 18 points, for ULTRASOFT." in reveal
    assert "The maximum is 18 points." in result_of(play, BOB).replace("**", "")


def test_matching_the_corner_is_not_called_the_maximum():
    play = Rehearsal(BESLIMES)
    play.play_round((ALICE, "smiles"))
    assert "as good as Dictionary Corner. The maximum was 8 points." in result_of(play, ALICE)
    assert "alice **6** pts (75%)" in markdown(final_card(play.game))
    assert "of a maximum of 8." in markdown(final_card(play.game))
    (row,) = csv.DictReader(
        io.StringIO(written(export_file(play.game, 0, sees_all=True), ENGLISH).data.decode("utf-8-sig"))
    )
    assert list(row.items())[-5:-2] == [("points", "6"), ("max", "8"), ("corner", "6")]
    assert list(row)[-2:] == ["seconds", "sent_at"]


def test_the_corner_wins_a_practice_puzzle_and_the_maximum_is_told_too():
    game = played_as(replace(practice_setup(Kind.LETTERS, ""), plan=(BESLIMES,)), "smiles")
    verdict = markdown(messages_of(game).receipt(game, ALICE.id, game.round.answers[ALICE.id]))
    assert "as good as Dictionary Corner. The maximum was 8 points." in verdict
    assert "**alice** wins the point" in markdown(messages_of(game).reveal(game, game.round))


def test_the_daily_gives_both():
    game = played_as(daily_setup((BESLIMES,), Daily("2030-01-01"), ALICE.id, "", pictures=False), "beslimes")
    nobody = Leaderboard([], 0, None)
    summary = markdown(messages_of(game).summary(game, DailyStanding(1, Everyone(1, 1, 8), nobody, nobody), "UTC"))
    assert "**8 points** of a maximum of 8. Dictionary Corner had 6.\n🌟 You beat Dictionary Corner!" in summary


@pytest.mark.parametrize(
    ("words", "allow", "most"),
    [(["BESLIMES"], False, 8), (["BESLIMES", "BESMILES"], False, 7), (["BESKLIMES"], True, 18)],
)
def test_rulings_can_move_the_maximum(words, allow, most):
    play = Rehearsal(BESLIMES)
    play.play_round(*zip((ALICE, BOB), words, strict=False))
    for word in words:
        play.do(events.Ruled(HOST, Ruling(HOST.id, word, allow)))
    assert maximum(play.game, play.game.round) == most


def test_a_share_owes_nothing_to_the_opponent():
    seven = Board(Kind.LETTERS, "PASTUREZZ")
    play = Rehearsal(seven, LETTERS, host=ALICE, opponent=BOB)
    play.do(Replied(BOB, True))
    play.play_round((ALICE, "pasture"), (BOB, "tea"))
    play.play_round((ALICE, "pasture"), (BOB, "pastures"))
    counts = results(play.game)[ALICE.id].counts
    assert (counts["points"], counts["letters_got"], counts["letters_best"]) == (7, 14, 15)
    assert "alice **7** pts (93%)" in markdown(final_card(play.game))


def test_a_right_conundrum_is_worth_it_all_and_a_bonus_is_worth_nothing():
    play = Rehearsal(CONUNDRUM)
    play.play_round((ALICE, "privately"), (BOB, "privately"))
    play.do(events.Ruled(HOST, Ruling(HOST.id, player=ALICE.id, points=50, reason="a hat")))
    assert "alice **60** pts (100%)\n🥈 bob **5** pts (100%)" in markdown(final_card(play.game))


def test_tapping_your_own_team_again_changes_nothing():
    play = Rehearsal(LETTERS, LETTERS, LETTERS, teams=2)
    play.do(events.ChoseTeam(ALICE, 1))
    play.play_round((ALICE, "pastures"))
    play.play_round((ALICE, "pastures"))
    before = play.game
    play.do(events.ChoseTeam(ALICE, 1))
    assert play.game == replace(before, attended_at=play.now)
