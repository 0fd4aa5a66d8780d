"""The coach's drill: each lesson that it asks is a private game of one round."""

from dataclasses import dataclass

from bot.game.coach.questions import Question
from bot.game.house_rules import HouseRules
from bot.game.modes.private import PrivateGame
from bot.game.play.judge import over_the_corner
from bot.game.state import Game, Setup
from solvers.phrases import Words, phrase

SECONDS = 600  # it is not shown, and only puts away one that has been left


@dataclass(frozen=True)
class Drill(PrivateGame):
    lesson: str  # its key
    number: int = 1  # in its sitting
    anagrams: tuple[str, ...] = ()  # of its word, at the player's level
    stem: str = ""

    name = "drill"
    uses_up_answers = False

    def house_rules(self, house: HouseRules) -> HouseRules:
        """Lessons follow their player from server to server."""
        return HouseRules()

    def why_closed(self, game: Game, round_number: int) -> Words:
        return phrase("that one is over; /train brings the next")


def drill_setup(question: Question, player: int, seed: str, *, pictures: bool) -> Setup:
    drill = Drill(question.lesson, question.number, question.anagrams, question.stem)
    return Setup((question.board,), seed, drill, SECONDS, seats=(player,), pictures=pictures)


def was_right(game: Game) -> bool | None:
    """For one that is over. None if they walked away from it."""
    round_ = game.round
    answer = round_.saved_answer(game.hosts[0])
    if answer and not answer.fault and over_the_corner(round_, answer) >= 0:
        return True
    return False if answer or round_.cut is not None else None
