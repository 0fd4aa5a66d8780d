"""What the coach drills, and when. A success moves a lesson up a box, and a miss takes it back to the first."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from bot.game.coach.sittings import NUMBERS_EVERY, QUESTIONS
from bot.game.days import DAY_SECONDS
from bot.game.rounds import Board
from solvers.languages import Language

WAITS = (5 * 60, *(days * DAY_SECONDS for days in (1, 3, 7, 21, 60)))  # until it is due again, for each box
EARLY = 0.8  # of a wait of days, so that somebody who trains each evening need not keep to the minute
LEARNT = 3  # the box
LAST_BOX = len(WAITS) - 1
MOST_UNTRIED = 500  # of words, and of numbers
SITTINGS_DUE = 2  # at most
PLACES = {True: QUESTIONS // NUMBERS_EVERY, False: QUESTIONS - QUESTIONS // NUMBERS_EVERY}  # in one, by `is_numbers`


@dataclass(frozen=True)
class Lesson:
    key: str  # a word's letters in order (see `Language.key`), or the code of a numbers idea
    board: Board  # as they last saw it
    likelihood: float = 0  # that the word wins a round, or of solving the numbers
    missed_at: float | None = None  # the end of the latest game in which they did; None for a word that the coach chose
    box: int = 0
    due_at: float = 0
    right: int = 0
    wrong: int = 0
    is_shelved: bool = False  # its word is not to be taught at their level, so it is kept and not asked

    @property
    def is_numbers(self) -> bool:
        return bool(self.board.numbers)

    @property
    def tries(self) -> int:
        return self.right + self.wrong

    def is_for(self, language: Language) -> bool:
        return self.is_numbers or self.board.language is language

    def is_due(self, now: float) -> bool:
        """For another try. One that they have not begun waits for room, and is never due."""
        return self.tries > 0 and self.due_at <= now and not self.is_shelved

    def tried(self, now: float, *, right: bool) -> "Lesson":
        if not right:
            return replace(self, box=0, due_at=now + WAITS[0], wrong=self.wrong + 1)
        knew_it = not self.tries and self.missed_at is None
        box = LAST_BOX if knew_it else min(self.box + 1, LAST_BOX)
        return replace(self, box=box, due_at=now + EARLY * WAITS[box], right=self.right + 1)


@dataclass(frozen=True)
class Progress:
    due: int
    learning: int
    learnt: int


def with_misses(lessons: Iterable[Lesson], misses: Iterable[Lesson]) -> list[Lesson]:
    """One that is missed again in a game is due at once. A miss that has been taken in before changes nothing."""
    by_key = {lesson.key: lesson for lesson in lessons}
    for miss in misses:
        known = by_key.setdefault(miss.key, miss)
        if (miss.missed_at or 0) > (known.missed_at or 0):
            by_key[miss.key] = replace(miss, right=known.right, wrong=known.wrong)
    return list(by_key.values())


def paced(lessons: Sequence[Lesson], now: float) -> list[Lesson]:
    """With no more due than two sittings have places for. The best known keep their boxes, and are put off.

    They come back at under half a sitting a day, which leaves room for what is new.
    """
    put_off = {}
    for is_numbers, places in PLACES.items():
        due = most_pressing_first(each for each in lessons if each.is_numbers is is_numbers and each.is_due(now))
        for place, lesson in enumerate(due[SITTINGS_DUE * places :]):
            days = place // (places // 2) + EARLY
            put_off[lesson.key] = replace(lesson, due_at=now + days * DAY_SECONDS)
    return [put_off.get(lesson.key, lesson) for lesson in lessons]


def trimmed(lessons: Sequence[Lesson]) -> list[Lesson]:
    """Past the limit, the unlikeliest that they have not begun go."""
    kept = [each for each in lessons if each.tries]
    for is_numbers in PLACES:
        untried = (each for each in lessons if each.is_numbers is is_numbers and not each.tries)
        kept += most_pressing_first(untried)[:MOST_UNTRIED]
    return kept


def most_pressing_first(lessons: Iterable[Lesson]) -> list[Lesson]:
    return sorted(lessons, key=lambda each: (each.box, -each.likelihood, -(each.missed_at or 0), each.key))


def progress(lessons: Sequence[Lesson], now: float) -> Progress:
    learnt = sum(each.box >= LEARNT for each in lessons)
    return Progress(
        due=sum(each.is_due(now) for each in paced(lessons, now)),
        learning=sum(each.tries > 0 for each in lessons) - learnt,
        learnt=learnt,
    )
