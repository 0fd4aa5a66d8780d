"""What the coach drills, and when. A success moves a lesson up a box, and a miss takes it back to the first."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from bot.game.days import DAY_SECONDS
from bot.game.rounds import Board

WAITS = (5 * 60, *(days * DAY_SECONDS for days in (1, 3, 7, 21, 60)))  # until it is due again, for each box
EARLY = 0.8  # of a wait of days, so that somebody who trains each evening need not keep to the minute
LEARNT = 3  # the box
MOST_OF_A_SORT = 500  # words, and numbers
NUMBERS_EVERY = 3


@dataclass(frozen=True)
class Lesson:
    key: str  # the same for the same tiles in any order
    board: Board  # as they last saw it
    likelihood: float  # of meeting the word, or of solving the numbers
    missed_at: float | None = None  # the end of the latest game in which they did; None for one of the likeliest words
    box: int = 0
    due_at: float = 0
    right: int = 0
    wrong: int = 0

    @property
    def is_numbers(self) -> bool:
        return bool(self.board.numbers)

    @property
    def tries(self) -> int:
        return self.right + self.wrong

    def tried(self, now: float, *, right: bool) -> "Lesson":
        if not right:
            return replace(self, box=0, due_at=now + WAITS[0], wrong=self.wrong + 1)
        box = min(self.box + 1, len(WAITS) - 1)
        return replace(self, box=box, due_at=now + EARLY * WAITS[box], right=self.right + 1)


@dataclass(frozen=True)
class Progress:
    due: int
    learning: int
    learnt: int
    right: int
    tries: int


def with_misses(lessons: Iterable[Lesson], misses: Iterable[Lesson]) -> list[Lesson]:
    """One that is missed again in a game is due at once. Past the limit, the unlikeliest untried or learnt go."""
    by_key = {lesson.key: lesson for lesson in lessons}
    for miss in misses:
        known = by_key.get(miss.key, miss)
        by_key[miss.key] = replace(miss, right=known.right, wrong=known.wrong)
    wanted_first = sorted(by_key.values(), key=lambda each: (_is_the_first_to_go(each), -each.likelihood))
    sorts = ([each for each in wanted_first if each.is_numbers is is_numbers] for is_numbers in (False, True))
    return [lesson for sort in sorts for lesson in sort[:MOST_OF_A_SORT]]


def next_lesson(lessons: Sequence[Lesson], now: float) -> Lesson | None:
    """The likeliest that is due, with their own misses before the rest. Every third is numbers, if one is due."""
    wants_numbers = sum(each.tries for each in lessons) % NUMBERS_EVERY == NUMBERS_EVERY - 1

    def urgency(lesson: Lesson) -> tuple[bool, bool, float]:
        return lesson.missed_at is not None, lesson.is_numbers is wants_numbers, lesson.likelihood

    return max((each for each in lessons if each.due_at <= now), key=urgency, default=None)


def progress(lessons: Sequence[Lesson], now: float) -> Progress:
    learnt = sum(each.box >= LEARNT for each in lessons)
    return Progress(
        due=sum(each.due_at <= now for each in lessons),
        learning=sum(each.tries > 0 for each in lessons) - learnt,
        learnt=learnt,
        right=sum(each.right for each in lessons),
        tries=sum(each.tries for each in lessons),
    )


def _is_the_first_to_go(lesson: Lesson) -> bool:
    return not lesson.tries or lesson.box >= LEARNT
