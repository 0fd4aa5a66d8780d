"""Finding a player's lessons in their games. It runs in a worker."""

from collections.abc import Iterator
from dataclasses import replace

from bot.game.coach.lessons import Lesson
from bot.game.coach.syllabus import Syllabus
from bot.game.kinds import rules_of
from bot.game.records.results import had_the_chance
from bot.game.scores.marks import valid_answers
from bot.game.state import Game


def misses(game: Game, player: int, syllabus: Syllabus) -> Iterator[Lesson]:
    for round_ in game.closed_rounds:
        is_for_others = round_.contenders and game.side(player) not in round_.contenders
        if is_for_others or not had_the_chance(game, round_, player):
            continue
        if lesson := rules_of(round_.board).lesson(round_, valid_answers(game, round_).get(player), syllabus):
            yield replace(lesson, missed_at=game.ended_at)
