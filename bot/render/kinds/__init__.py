"""The words and pictures for each kind of round. Its rules are in `game/kinds`."""

from bot.game.rounds import Answer, Board, Kind
from bot.render.kinds import choice, conundrum, letters, numbers, question
from bot.render.kinds.wording import Wording
from solvers.phrases import Words
from solvers.variants import Variant

WORDING: dict[Kind, Wording] = {
    Kind.LETTERS: letters.LettersWording(),
    Kind.NUMBERS: numbers.NumbersWording(),
    Kind.CONUNDRUM: conundrum.ConundrumWording(),
    Kind.QUESTION: question.QuestionWording(),
}
# Where a variant needs more than its line in `render/variants.py`.
VARIED: dict[tuple[Kind, Variant | None], Wording] = {
    (Kind.LETTERS, Variant.GOATDOWN): letters.LettersWording(Variant.GOATDOWN),
    (Kind.LETTERS, Variant.HYPER): letters.LettersWording(Variant.HYPER),
    (Kind.LETTERS, Variant.OMELETTE): letters.OmeletteWording(),
    (Kind.NUMBERS, Variant.NASTY): numbers.NumbersWording(Variant.NASTY),
}
MULTIPLE_CHOICE = choice.MultipleChoiceWording()


def wording_of(board: Board) -> Wording:
    if board.choices:
        return MULTIPLE_CHOICE
    return (VARIED.get((board.kind, board.variant)) or WORDING[board.kind]).in_language(board.language)


def in_public(board: Board, answer: Answer) -> Words:
    """An answer as the channel may see it."""
    return wording_of(board).in_public(board, answer)


def in_a_receipt(board: Board, answer: Answer) -> Words:
    return wording_of(board).in_a_receipt(board, answer)
