"""What the coach takes from a game, and when it asks it."""

from dataclasses import replace
from random import Random

import pytest

from bot.game.coach import lessons, misses
from bot.game.coach.lessons import next_lesson, progress, with_misses
from bot.game.days import DAY_SECONDS
from bot.game.kinds.words import word_lesson
from bot.game.rounds import Board, Kind
from solvers import Variant, load_lexicon
from tests.rehearsal import ALICE, BOB, CONUNDRUM, LETTERS, NUMBERS, Rehearsal

UNSOLVABLE = Board(Kind.NUMBERS, numbers=(25, 50, 1, 1, 2, 2), target=875)


def missed(board, answer):
    play = Rehearsal(board)
    play.play_round((ALICE, answer))
    return list(misses.misses(play.game, ALICE.id, load_lexicon()))


def a_miss(word):
    return replace(word_lesson(word), missed_at=1)


@pytest.mark.parametrize(
    ("board", "answer", "taught"),
    [
        (LETTERS, "abuse", ["PASTURES"]),
        (LETTERS, "subpaster", ["PASTURES"]),
        (LETTERS, "subparts", []),
        (CONUNDRUM, "partyevil", ["PRIVATELY"]),
        (CONUNDRUM, "privately", []),
        (replace(CONUNDRUM, letters="ZZYXA", answer="XYZZA"), "zzz", []),
        (Board(Kind.LETTERS, "HKW", variant=Variant.OMELETTE), "hacksaw", []),
        (NUMBERS, "(100-10)x8", [719]),
        (NUMBERS, "(100-10)x8-1", []),
        (UNSOLVABLE, "25", []),
    ],
)
def test_a_lesson_is_a_familiar_word_or_a_solvable_target_that_they_missed(board, answer, taught):
    assert [each.board.answer or each.board.target for each in missed(board, answer)] == taught


def test_a_round_from_before_they_came_is_no_miss():
    play = Rehearsal(LETTERS, CONUNDRUM)
    play.play_round((BOB, "abuse"))
    play.play_round((ALICE, "partyevil"))
    assert [each.board.answer for each in misses.misses(play.game, ALICE.id, load_lexicon())] == ["PRIVATELY"]


@pytest.mark.parametrize("board", [CONUNDRUM, NUMBERS])
def test_its_tiles_are_never_in_the_order_that_they_last_saw(board):
    (lesson,) = missed(board, "zzz")
    for seed in range(20):
        fresh = misses.in_a_fresh_order(lesson, Random(seed), load_lexicon())
        assert sorted(fresh.board.tiles) == sorted(board.tiles)
        assert fresh.board.tiles != lesson.board.tiles
        assert fresh.board.letters != "PRIVATELY"
        lesson = fresh


def test_each_success_puts_it_off_for_longer_and_a_miss_brings_it_back_in_minutes():
    lesson, waits = a_miss("PASTURES"), []
    for _ in range(5):
        waits.append((lesson := lesson.tried(0, right=True)).due_at)
    assert waits == sorted(set(waits))
    assert DAY_SECONDS / 2 < waits[0] < DAY_SECONDS
    assert progress([lesson], 0).learnt == 1
    assert lesson.tried(0, right=False).due_at == 300
    assert lesson.tried(0, right=False).tried(0, right=True).due_at == waits[0]


def test_their_own_misses_come_first_and_the_likelier_word_before_the_rarer():
    waiting, order = [word_lesson("RETAINS"), a_miss("JUMPING"), a_miss("PASTURES"), a_miss("TRAINED")], []
    while lesson := next_lesson(waiting, 0):
        order.append(lesson.board.answer)
        waiting = [each.tried(0, right=True) if each is lesson else each for each in waiting]
    assert order == ["TRAINED", "PASTURES", "JUMPING", "RETAINS"]


def test_a_word_that_is_missed_again_in_a_game_is_due_at_once_and_keeps_its_record():
    (again,) = with_misses([a_miss("RETAINS").tried(0, right=True)], [a_miss("NASTIER")])
    assert (again.due_at, again.box, again.right) == (0, 0, 1)


def test_past_the_limit_the_unlikeliest_goes_unless_they_are_learning_it(monkeypatch):
    monkeypatch.setattr(lessons, "MOST_OF_A_SORT", 2)
    kept = with_misses([a_miss("JUMPING").tried(0, right=False)], map(a_miss, ["PASTURES", "TRAINED"]))
    assert {each.board.answer for each in kept} == {"JUMPING", "TRAINED"}


def test_a_new_player_gets_the_likeliest_familiar_sevens_and_eights_by_turns():
    given = []
    for _ in range(10):
        given.append(misses.likeliest_word({each.key for each in given}, load_lexicon()))
    sevens = [each for each in given if len(each.key) == 7]
    assert {len(each.key) for each in given} == {7, 8}
    assert "AEINRST" in {each.key for each in given}
    assert sevens == sorted(sevens, key=lambda each: -each.likelihood)
    assert all(load_lexicon().level(each.board.answer) <= 35 for each in given)
