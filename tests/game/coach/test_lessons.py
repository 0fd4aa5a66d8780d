"""What the coach takes from a game, and when it asks it."""

from dataclasses import replace
from random import Random

import pytest

from bot.game.coach import lessons
from bot.game.coach.lessons import LEARNT, Lesson, paced, progress, with_misses
from bot.game.coach.misses import misses
from bot.game.coach.questions import HEAD_START, next_question
from bot.game.coach.sittings import LAPSE_SECONDS, QUESTIONS, Asked, Trainee
from bot.game.coach.syllabus import syllabus_for
from bot.game.days import DAY_SECONDS
from bot.game.kinds.numbers import puzzle_of
from bot.game.kinds.words import word_lesson
from bot.game.rounds import Board, Kind
from bot.game.vocabulary import Vocabulary
from solvers import Variant, load_lexicon, solve_numbers
from tests.rehearsal import ALICE, BOB, CONUNDRUM, LETTERS, NUMBERS, Rehearsal

UNSOLVABLE = Board(Kind.NUMBERS, numbers=(25, 50, 1, 1, 2, 2), target=875)
HAULIERS = Board(Kind.LETTERS, "SHEURLIAQ")


def at(level="keen"):
    return syllabus_for(load_lexicon(), Vocabulary(level))


def missed(board, answer, level="keen"):
    play = Rehearsal(board)
    play.play_round((ALICE, answer))
    return list(misses(play.game, ALICE.id, at(level)))


def a_miss(word, when=1):
    return replace(word_lesson(word), missed_at=when)


def many_words(count):
    return [word for letters in at().winners[1000 : 1000 + 2 * count] for word in at().spelt_by(letters)[:1]][:count]


def sitting(known, now=0, level="keen", right=True):
    """Its boards, and the lessons after it."""
    boards, rng = [], Random(now)
    for number in range(1, QUESTIONS + 1):
        question, known = next_question(known, number, now, at(level), rng)
        known = [each.tried(now, right=right) if each.key == question.lesson else each for each in known]
        boards.append(question.board)
    return boards, known


@pytest.mark.parametrize(
    ("board", "answer", "taught"),
    [
        (LETTERS, "abuse", ["PASTURES"]),
        (LETTERS, "subpaster", ["PASTURES"]),
        (LETTERS, "subparts", []),
        (HAULIERS, "squire", ["HAULIERS"]),
        (CONUNDRUM, "partyevil", ["PRIVATELY"]),
        (CONUNDRUM, "privately", []),
        (replace(CONUNDRUM, letters="ZZYXA", answer="XYZZA"), "zzz", []),
        (replace(CONUNDRUM, letters="DLPEIPRC", answer="CRIPPLED"), "zzz", []),
        (Board(Kind.LETTERS, "HKW", variant=Variant.OMELETTE), "hacksaw", []),
        (NUMBERS, "(100-10)x8", [719]),
        (NUMBERS, "(100-10)x8-1", []),
        (UNSOLVABLE, "25", []),
    ],
)
def test_a_lesson_is_a_word_at_their_level_or_a_solvable_target_that_they_missed(board, answer, taught):
    assert [each.board.answer or each.board.target for each in missed(board, answer)] == taught


def test_a_casual_player_is_not_taught_an_uncommon_word():
    (lesson,) = missed(HAULIERS, "hair", "casual")
    assert load_lexicon().level(lesson.board.answer) <= 35


def test_a_round_from_before_they_came_is_no_miss():
    play = Rehearsal(LETTERS, CONUNDRUM)
    play.play_round((BOB, "abuse"))
    play.play_round((ALICE, "partyevil"))
    assert [each.board.answer for each in misses(play.game, ALICE.id, at())] == ["PRIVATELY"]


def test_a_words_tiles_are_never_in_the_order_that_they_last_saw():
    (lesson,) = missed(CONUNDRUM, "zzz")
    for seed in range(20):
        board = next_question([lesson], 1, 0, at(), Random(seed))[0].board
        assert sorted(board.tiles) == sorted(CONUNDRUM.tiles)
        assert board.letters not in (lesson.board.letters, "PRIVATELY")
        lesson = replace(lesson, board=board)


def test_a_numbers_miss_comes_back_as_fresh_puzzles_with_its_idea():
    known = missed(NUMBERS, "100")
    puzzles = {puzzle_of(next_question(known, 3, 0, at(), Random(seed))[0].board) for seed in range(5)}
    assert len(puzzles - {puzzle_of(NUMBERS)}) == 5
    assert {solve_numbers(each).idea.partition(":")[0] for each in puzzles} == {"subtract before you multiply"}


def test_an_idea_that_cannot_be_dealt_keeps_its_tiles():
    board = Board(Kind.NUMBERS, numbers=(100, 8, 1, 8, 2, 10), target=100)
    asked = next_question(missed(board, "8"), 3, 0, at(), Random(1))[0].board
    assert (sorted(asked.numbers), asked.target) == (sorted(board.numbers), 100)


def test_each_success_puts_it_off_for_longer_and_a_miss_brings_it_back_in_minutes():
    lesson, waits = a_miss("PASTURES"), []
    for _ in range(5):
        waits.append((lesson := lesson.tried(0, right=True)).due_at)
    assert waits == sorted(set(waits))
    assert DAY_SECONDS / 2 < waits[0] < DAY_SECONDS
    assert progress([lesson], 0).learnt == 1
    assert lesson.tried(0, right=False).due_at == 300
    assert lesson.tried(0, right=False).tried(0, right=True).due_at == waits[0]


def test_a_word_that_they_knew_already_takes_no_more_of_the_month():
    assert word_lesson("RETAINS").tried(0, right=True).due_at > 30 * DAY_SECONDS
    assert word_lesson("RETAINS").tried(0, right=False).tried(0, right=True).due_at < DAY_SECONDS


def test_what_is_due_comes_first_then_their_misses_by_how_often_they_win_and_numbers_third():
    due = a_miss("PRIOR").tried(-DAY_SECONDS, right=True)
    boards, _ = sitting([a_miss("JUMPING"), *missed(NUMBERS, "100"), a_miss("TOENAIL"), due])
    first_winner = at().spelt_by(at().winners[0])[0]
    assert [board.answer for board in boards[:5]] == ["PRIOR", "TOENAIL", "", "JUMPING", first_winner]


def test_however_much_they_miss_they_are_taught_the_winners_too():
    theirs = many_words(40)
    boards, _ = sitting([a_miss(word) for word in theirs])
    assert [board.answer in theirs for board in boards] == [True] * HEAD_START + [False, False, True, False, False]


@pytest.mark.parametrize("level", Vocabulary)
def test_a_new_player_gets_the_words_that_win_most_at_their_level(level):
    words = [board.answer for board in sitting([], level=level)[0]]
    wins, levels = [at(level).wins(word) for word in words], [load_lexicon().level(word) for word in words]
    assert len(set(words)) == QUESTIONS
    assert wins == sorted(wins, reverse=True)
    rarest = min(level.rarest, 80)  # the bundled list has none beyond
    assert rarest - 20 < max(levels) <= rarest


def test_a_lesson_above_their_level_is_kept_for_when_they_go_back_up():
    boards, known = sitting([a_miss("HAULIERS").tried(-DAY_SECONDS, right=True)], level="casual")
    assert "HAULIERS" not in [board.answer for board in boards]
    assert progress(known, 0).due == 0
    boards, known = sitting(known)
    assert (boards[0].answer, known[0].box) == ("HAULIERS", 2)


def test_a_stored_word_that_may_offend_is_not_asked():
    boards, _ = sitting([a_miss("CRIPPLED"), a_miss("MIDGETS").tried(-DAY_SECONDS, right=False)])
    assert {"CRIPPLED", "MIDGETS"}.isdisjoint(board.answer for board in boards)


def test_a_word_that_is_missed_again_in_a_game_is_due_at_once_and_keeps_its_record():
    known = a_miss("RETAINS").tried(5, right=True)
    (again,) = with_misses([known], [a_miss("NASTIER", when=9)])
    assert (again.due_at, again.box, again.right) == (0, 0, 1)
    assert with_misses([known], [a_miss("RETAINS")]) == [known]


def test_past_the_limit_the_unlikeliest_goes_unless_they_have_begun_it(monkeypatch):
    monkeypatch.setattr(lessons, "MOST_UNTRIED", 1)
    learnt = replace(a_miss("ZOOLOGY"), box=LEARNT, right=3)
    _, kept = next_question([learnt, a_miss("JUMPING"), a_miss("TOENAIL")], 1, 0, at(), Random(1))
    assert {each.board.answer for each in kept} == {"ZOOLOGY", "TOENAIL"}


def test_after_months_away_two_sittings_are_due_and_nothing_learnt_is_lost():
    words = [replace(a_miss(word), box=place % 6, right=5) for place, word in enumerate(many_words(60))]
    numbers = [Lesson(f"puzzle {place}", NUMBERS, missed_at=1, box=place % 6, right=5) for place in range(12)]
    before, now = words + numbers, 200 * DAY_SECONDS
    after = paced(before, now)
    assert [replace(each, due_at=0) for each in after] == before
    assert sum(each.is_due(now) for each in after) == progress(before, now).due == 2 * QUESTIONS
    assert max(each.box for each in after[:60] if each.is_due(now)) == 1
    assert sum(each.is_due(now + DAY_SECONDS) for each in after) < 2.5 * QUESTIONS
    assert all(each.is_due(now + 30 * DAY_SECONDS) for each in after)
    assert progress(sitting(sitting(before, now)[1], now)[1], now).due == 0


def test_somebody_who_gets_everything_wrong_is_given_no_more_than_they_can_do():
    known = [a_miss(word) for word in many_words(100)]
    for day in range(5):
        _, known = sitting(known, day * DAY_SECONDS, right=False)
    assert progress(known, 5 * DAY_SECONDS).learning == QUESTIONS


def test_a_sitting_goes_on_after_a_short_break_and_starts_again_after_a_long_one_or_its_last_question():
    trainee, numbers = Trainee(), []
    for _ in range(QUESTIONS + 2):
        numbers.append(trainee.seated(0).next_number)
        trainee = trainee.after(Asked("PASTURES", True), 0)
    assert numbers == [*range(1, 11), 1, 2]
    assert [trainee.seated(later).next_number for later in (LAPSE_SECONDS, LAPSE_SECONDS + 1)] == [3, 1]
