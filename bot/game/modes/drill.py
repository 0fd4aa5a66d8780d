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
    board = question.board
    return Setup((board,), seed, drill, SECONDS, seats=(player,), pictures=pictures, language=board.language)


def was_right(game: Game) -> bool | None:
    """For one that is over. None if they walked away from it, whatever their pad had saved."""
    round_ = game.round
    answer = round_.saved_answer(game.starter)
    if answer and not answer.fault and over_the_corner(round_, answer) >= 0:
        return True
    return False if round_.lock_ins or round_.cut is not None else None


def word_in_its_place(game: Game) -> str:
    """If they were right with a word that is neither the lesson's nor its anagram. That lesson is not yet learnt."""
    word, answer = game.round.board.answer, game.round.saved_answer(game.starter)
    return answer.read_as if word and answer and was_right(game) and sorted(answer.read_as) != sorted(word) else ""
