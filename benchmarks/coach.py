"""What a month with the coach adds to a simulated player's letters rounds, against the earlier coach.

    python -m benchmarks.coach

Both coaches get the same games and the same number of questions; see `trainees.py`. It takes about five minutes.
"""

import sys
import time
from dataclasses import replace
from statistics import mean, stdev

from benchmarks.earlier_coach import EarlierCoach
from benchmarks.report import print_table
from benchmarks.trainees import Player, a_month, points_gained
from bot.game.coach.lessons import with_misses
from bot.game.coach.sittings import Asked, Trainee
from bot.game.vocabulary import Vocabulary
from bot.services.runtime import jobs
from solvers.languages import Language
from solvers.letters.conundrums import FAMILIAR

SEEDS = range(10)
GOAL = 2
EVERYDAY = {"Everyday words, and sees them all": (FAMILIAR, 1), "Everyday words, and overlooks some": (FAMILIAR, 0.55)}
FEWER = {"Words to level 20": (20, 1), "Words to level 10": (10, 1)}


class Coach:
    """The bot's own jobs at the default level, with its lessons in memory."""

    def __init__(self, seed):
        self.seed, self.lessons, self.trainee = seed, [], Trainee()

    def look_through(self, game, player):
        self.lessons = with_misses(self.lessons, jobs.missed([game], player, self.trainee.vocabulary, None))

    def drill(self, player, now):
        question, lessons = jobs.question(
            self.lessons, self.trainee.seated(now), now, f"{self.seed}/{now}", Language.EN, None
        )
        board = question.board
        right = player.is_drilled(board.answer, board.letters)
        self.trainee = self.trainee.after(Asked(board.answer, right), now)
        self.lessons = [
            replace(each.tried(now, right=right), board=board) if each.key == question.lesson else each
            for each in lessons
        ]


def gains(coach, level, eye):
    players = {seed: Player(level, eye, seed) for seed in SEEDS}
    for seed, player in players.items():
        a_month(coach(seed), player, seed)
    return [points_gained(player) for player in players.values()]


def first_questions():
    """In a worker that is warm, but has not yet counted that level's winners."""
    jobs.warm_up(None)
    for vocabulary in Vocabulary:
        seconds = []
        for seed in ("first", "second"):
            began = time.process_time()
            jobs.question([], Trainee(vocabulary), 0, seed, Language.EN, None)
            seconds.append(f"{time.process_time() - began:.3f}")
        yield vocabulary, *seconds


def main() -> int:
    print_table("Seconds to choose a question", [("Level", "The first", "The next"), *first_questions()])
    rows, is_met = [("The player knows", "Earlier", "Now", "Times as many")], True
    for name, player in (EVERYDAY | FEWER).items():
        earlier, now = gains(EarlierCoach, *player), gains(Coach, *player)
        figures = (f"{mean(each):.4f} ± {stdev(each) / len(each) ** 0.5:.4f}" for each in (earlier, now))
        rows.append((name, *figures, f"{mean(now) / mean(earlier):.2f}" if any(earlier) else ""))
        is_met &= name not in EVERYDAY or (any(now) and mean(now) >= GOAL * mean(earlier))
    print_table("Points gained in a letters round, after a month", rows)
    return int(not is_met)


if __name__ == "__main__":
    sys.exit(main())
