"""Choosing the next lesson, and setting it afresh. It runs in a worker."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from bot.game.coach.lessons import Lesson, most_pressing_first, paced, trimmed
from bot.game.coach.sittings import NUMBERS_EVERY
from bot.game.coach.syllabus import Syllabus
from bot.game.kinds import in_a_new_order
from bot.game.kinds.numbers import puzzle_board, puzzle_of
from bot.game.kinds.words import word_lesson
from bot.game.rounds import Board
from solvers.letters.hiding import hide
from solvers.numbers.alike import deal_needing, idea_needed

HEAD_START = 5  # words that they missed are begun first,
WINNERS_TO_A_MISS = 2  # and after those, one for every so many of the coach's choice


@dataclass(frozen=True)
class Question:
    lesson: str  # its key
    number: int  # in its sitting
    board: Board
    anagrams: tuple[str, ...] = ()  # of its word
    stem: str = ""


def next_question(
    lessons: Sequence[Lesson], number: int, now: float, syllabus: Syllabus, rng: Random
) -> tuple[Question | None, list[Lesson]]:
    """With the lessons as they are to be kept, which have the one that it asks. Give none in another language."""
    lessons, language = paced(trimmed([_rated(lesson, syllabus) for lesson in lessons]), now), syllabus.lexicon.language
    lesson = next(_in_turn(lessons, number, now, syllabus), None)
    if lesson is None:
        return None, lessons
    if lesson not in lessons:
        lessons.append(lesson)
    if lesson.is_numbers:
        return Question(lesson.key, number, replace(_with_the_same_idea(lesson.board, rng), language=language)), lessons
    word = lesson.board.answer
    board = word_lesson(word, hide(word, rng, syllabus.lexicon, unlike=lesson.board.letters), language).board
    anagrams = tuple(other for other in syllabus.spelt_by(word) if other != word)
    return Question(lesson.key, number, board, anagrams, syllabus.stem(word)), lessons


def _rated(lesson: Lesson, syllabus: Syllabus) -> Lesson:
    """Their level may have changed, or the word list."""
    if lesson.is_numbers:
        return lesson
    word = lesson.board.answer
    return replace(lesson, likelihood=syllabus.wins(word), is_shelved=word not in syllabus)


def _in_turn(lessons: Sequence[Lesson], number: int, now: float, syllabus: Syllabus) -> Iterator[Lesson]:
    """Numbers have every third place. A new word is begun only when none is due, so the work cannot outgrow them."""
    due = most_pressing_first(each for each in lessons if each.is_due(now))
    untried = most_pressing_first(each for each in lessons if not (each.tries or each.is_shelved))
    numbers = [each for each in due + untried if each.is_numbers]
    if number % NUMBERS_EVERY == 0:
        yield from numbers
    yield from (each for each in due if not each.is_numbers)
    missed = [each for each in untried if each.missed_at is not None and not each.is_numbers]
    if _is_the_turn_of_a_miss(lessons):
        yield from missed
    yield from _winners(lessons, syllabus)
    yield from missed + numbers


def _is_the_turn_of_a_miss(lessons: Sequence[Lesson]) -> bool:
    """A word that they missed is theirs to learn, but most such words seldom come up again."""
    begun = [each for each in lessons if each.tries and not each.is_numbers]
    winners = sum(each.missed_at is None for each in begun)
    return len(begun) - winners < HEAD_START + winners // WINNERS_TO_A_MISS


def _winners(lessons: Sequence[Lesson], syllabus: Syllabus) -> Iterator[Lesson]:
    """Those that they have not begun."""
    by_key, language = {lesson.key: lesson for lesson in lessons}, syllabus.lexicon.language
    for letters in syllabus.winners:
        if known := by_key.get(language.key(letters)):
            if not (known.tries or known.is_shelved):
                yield known
        elif words := syllabus.spelt_by(letters):
            yield _rated(word_lesson(words[0], language=language), syllabus)


def _with_the_same_idea(board: Board, rng: Random) -> Board:
    fresh = deal_needing(idea_needed(puzzle_of(board), board.variant), rng)
    return puzzle_board(fresh) if fresh else in_a_new_order(board, rng)
