"""The words and pictures for each kind of round. Its rules are in `game/kinds`."""

from bot.game.rounds import Answer, Board, Kind
from bot.render.kinds import conundrum, letters, numbers, question
from bot.render.kinds.wording import Wording

WORDING: dict[Kind, Wording] = {
    Kind.LETTERS: letters.LettersWording(),
    Kind.NUMBERS: numbers.NumbersWording(),
    Kind.CONUNDRUM: conundrum.ConundrumWording(),
    Kind.QUESTION: question.QuestionWording(),
}


def wording_of(board: Board) -> Wording:
    return WORDING[board.kind]


def in_public(board: Board, answer: Answer) -> str:
    """An answer as the channel may see it."""
    return wording_of(board).in_public(board, answer)
