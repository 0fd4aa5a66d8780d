"""Ending a round early, and answering after its end."""

import json
from dataclasses import replace

import pytest

from bot.game import events
from bot.game.modes.duel import Replied
from bot.game.play import clock
from bot.game.play.judge import judge
from bot.game.play.moves import would_have_scored
from bot.game.records.erasure import forget
from bot.game.rounds import Board, Kind
from bot.game.state import Level, Phase, Scoring
from bot.storage.documents import document
from solvers import AgainstTheRules, load_lexicon
from tests.rehearsal import ALICE, BOB, CAROL, CONUNDRUM, LETTERS, NUMBERS, Rehearsal

ULTRASOFT = Board(Kind.LETTERS, "RLTSFTUOA")  # Dictionary Corner has seven letters, and an obscure word has nine


def duel(*boards):
    play = Rehearsal(*boards, LETTERS, host=ALICE, opponent=BOB)
    play.do(Replied(BOB, True))
    return play


def ends_early(play):
    play.wait(clock.STRAGGLER_SECONDS)
    return play.game.phase is not Phase.OPEN


@pytest.mark.parametrize(
    ("board", "text", "ends"),
    [
        (LETTERS, "abuse", False),
        (LETTERS, "pastrues", False),
        (LETTERS, "subpaster", False),
        (LETTERS, "pastures", False),
        (ULTRASOFT, "outlast", False),
        (ULTRASOFT, "ultrasoft", False),
        (NUMBERS, "(100-10)x8", False),
        (NUMBERS, "(100-10)x8-1", True),
        (Board(Kind.NUMBERS, numbers=(100, 2), target=203), "100x2", True),
        (Board(Kind.NUMBERS, numbers=(100, 2, 1), target=203), "100x2", False),  # as many points, but not as close
        (CONUNDRUM, "partyevil", True),
    ],
)
def test_only_the_closest_working_or_a_guess_ends_a_round_by_itself(board, text, ends):
    play = duel(board)
    for who in (ALICE, BOB):
        play.answer(who, text)
    assert ends_early(play) == ends


def test_it_takes_everyone_to_end_it():
    play = duel(NUMBERS)
    play.answer(ALICE, "(100-10)x8-1")
    play.answer(BOB, "(100-10)x8")
    assert not ends_early(play)
    play.lock_in(BOB, BOB)
    assert ends_early(play)
    assert len(play.game.round.lock_ins) == 1


def test_a_lock_in_is_final_but_lets_through_what_was_sent_before_it():
    play = duel(LETTERS)
    play.answer(ALICE, "abuse")
    play.wait(5)
    play.lock_in(ALICE)
    play.answer(ALICE, "abrupt", ago=0.2)
    play.wait(1)
    with pytest.raises(AgainstTheRules, match="you have locked in ABRUPT"):
        play.answer(ALICE, "pasture")


def test_a_lock_in_is_final_in_a_pause_too():
    play = Rehearsal(LETTERS, host=ALICE, computer=Level.BEGINNER)
    play.control("pause", ALICE)
    play.answer(ALICE, "abuse")
    play.lock_in(ALICE)
    play.wait(1)
    with pytest.raises(AgainstTheRules, match="locked in"):
        play.answer(ALICE, "pasture")


def test_there_must_be_an_answer_to_lock_in_and_a_round_that_can_end_early():
    play = duel(LETTERS)
    play.answer(ALICE, "zzz")
    for who in (ALICE, BOB, CAROL):
        with pytest.raises(AgainstTheRules, match="no answer to lock in"):
            play.lock_in(who)
    play = Rehearsal(LETTERS)
    play.answer(ALICE, "pastures")
    with pytest.raises(AgainstTheRules, match="runs to its buzzer"):
        play.lock_in(ALICE)
    assert not ends_early(play)


def test_an_erased_players_lock_in_stands_without_their_id():
    play = duel(LETTERS)
    for who in (ALICE, BOB):
        play.answer(who, "abuse")
    play.lock_in(BOB)
    play.game = forget(play.game, BOB.id)
    assert f'"player":{BOB.id}'.encode() not in json.dumps(document(play.game), separators=(",", ":")).encode()
    play.lock_in(ALICE)
    assert ends_early(play)


def test_the_pad_never_replaces_a_closer_answer():
    play = Rehearsal(NUMBERS)
    play.answer(ALICE, "(100-10)x8")
    tapped = replace(judge(NUMBERS, play.game.round.corner, "100 × 8", load_lexicon()), stamp=play.now + 1)
    play.do(events.Answered(ALICE, 1, tapped, only_if_better=True))
    assert play.game.round.answers[ALICE.id].value == 720


@pytest.mark.parametrize(("players", "seconds"), [(1, 11), (5, 15), (200, 20)])
def test_the_break_grows_with_the_results(players, seconds):
    play = Rehearsal(LETTERS, LETTERS)
    for number in range(players):
        play.answer(events.Who(100 + number, "player"), "abuse")
    play.wait(32)
    assert clock.deadline(play.game) == play.now + seconds


def late_points(play, who, text):
    round_ = play.game.rounds[0]
    answer = replace(judge(round_.board, round_.corner, text, load_lexicon()), stamp=play.now)
    mark = would_have_scored(play.game, round_, who, answer)
    return mark and mark.points


@pytest.mark.parametrize(
    ("board", "scoring", "in_time", "late", "points"),
    [
        (LETTERS, Scoring.EVERYONE, "pasture", "abuse", 5),
        (LETTERS, Scoring.SHOW, "pasture", "abuse", 0),
        (LETTERS, Scoring.SHOW, "pasture", "pastures", 8),
        (LETTERS, Scoring.EVERYONE, "pasture", "pastrues", 0),
        (CONUNDRUM, Scoring.EVERYONE, "privately", "privately", 5),
        (CONUNDRUM, Scoring.EVERYONE, "partyevil", "privately", 10),
    ],
)
def test_a_late_answer_is_marked_against_the_others(board, scoring, in_time, late, points):
    play = Rehearsal(board, NUMBERS, scoring=scoring)
    play.play_round((ALICE, in_time))
    assert late_points(play, BOB, late) == points


def test_a_second_guess_would_have_scored_nothing_to_speak_of():
    play = Rehearsal(CONUNDRUM, NUMBERS)
    play.play_round((ALICE, "partyevil"))
    assert late_points(play, ALICE, "privately") is None


def test_an_old_form_is_no_way_to_try_a_word_on_the_live_round():
    play = Rehearsal(LETTERS, Board(Kind.LETTERS, "ABUSEZZZZ"))
    play.play_round((ALICE, "pasture"))
    play.wait_for_deadline()
    assert (late_points(play, BOB, "abuse"), late_points(play, BOB, "abrupt")) == (None, 6)


def test_nor_is_a_pause_just_after_the_buzzer():
    play = Rehearsal(LETTERS)
    play.wait(31)
    assert late_points(play, BOB, "abuse") == 5
    play.control("pause")
    assert late_points(play, BOB, "abuse") is None
