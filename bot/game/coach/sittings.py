"""A player's level, and the sitting that they are in."""

from dataclasses import dataclass, replace

from bot.game.vocabulary import Vocabulary

QUESTIONS = 10
NUMBERS_EVERY = 3
LAPSE_SECONDS = 3 * 3600  # after so long a break, the next question begins a new sitting


@dataclass(frozen=True)
class Asked:
    word: str  # blank for numbers
    was_right: bool


@dataclass(frozen=True)
class Trainee:
    vocabulary: Vocabulary = Vocabulary.KEEN
    sitting: tuple[Asked, ...] = ()  # so far
    answered_at: float = 0

    @property
    def has_finished(self) -> bool:
        return len(self.sitting) >= QUESTIONS

    @property
    def next_number(self) -> int:
        return len(self.sitting) + 1

    def seated(self, now: float) -> "Trainee":
        """Ready for a question: in a new sitting, if the last is finished or was left long ago."""
        is_over = self.has_finished or now > self.answered_at + LAPSE_SECONDS
        return replace(self, sitting=()) if is_over else self

    def after(self, asked: Asked, now: float) -> "Trainee":
        return replace(self, sitting=(*self.seated(now).sitting, asked), answered_at=now)
