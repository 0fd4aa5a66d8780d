"""The coach as it was at commit 33b4d1d, for words alone: what `benchmarks.coach` measures against."""

from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import chain, groupby, zip_longest

from bot.game.days import DAY_SECONDS
from bot.game.scores.marks import valid_answers
from solvers import load_lexicon, solve_letters
from solvers.languages import Language
from solvers.letters import piles
from solvers.letters.conundrums import FAMILIAR, is_familiar
from solvers.letters.offensive import is_unfit_to_offer

WAITS = (5 * 60, *(0.8 * days * DAY_SECONDS for days in (1, 3, 7, 21, 60)))
SHORTEST = 5
LIKELIEST_KEPT = 1000
likelihood = partial(piles.likelihood, language=Language.EN)


@dataclass(frozen=True)
class Lesson:
    word: str
    was_missed: bool
    box: int = 0
    due_at: float = 0


class EarlierCoach:
    """It asks the likeliest word that is due, scrambled, and their own misses first. Its limit of 500 is left out."""

    def __init__(self, seed):
        self.lessons = {}

    def look_through(self, game, player):
        for round_ in game.closed_rounds:
            given = valid_answers(game, round_).get(player)
            words = solve_letters(round_.board.letters).words
            better = (word for word in words if len(word) >= SHORTEST and len(word) > (given.value if given else 0))
            familiar = (
                word
                for word in better
                if is_familiar(word, load_lexicon()) and not is_unfit_to_offer(word, Language.EN)
            )
            if longest := next((list(equals) for _, equals in groupby(familiar, len)), []):
                word = max(longest, key=likelihood)
                self.lessons[key_of(word)] = Lesson(word, was_missed=True)

    def drill(self, player, now):
        due = [lesson for _, lesson in sorted(self.lessons.items()) if lesson.due_at <= now]
        lesson = max(due, key=lambda each: (each.was_missed, likelihood(each.word)), default=None)
        lesson = lesson or Lesson(next(word for word in likeliest() if key_of(word) not in self.lessons), False)
        was_right = player.is_drilled(lesson.word, tiles=lesson.word)
        box = min(lesson.box + 1, len(WAITS) - 1) if was_right else 0
        self.lessons[key_of(lesson.word)] = replace(lesson, box=box, due_at=now + WAITS[box])


def key_of(word):
    return "".join(sorted(word))


@cache
def likeliest():
    """Familiar sevens and eights, by turns."""

    def of_length(length):
        likely = sorted(load_lexicon().of_lengths([length], FAMILIAR), key=likelihood, reverse=True)[:LIKELIEST_KEPT]
        return [word for word in likely if not is_unfit_to_offer(word, Language.EN)]

    return list(filter(None, chain.from_iterable(zip_longest(of_length(7), of_length(8)))))
