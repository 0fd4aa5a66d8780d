"""Reading what a player typed against a board. Every mode, and `/check`, judges here."""

import re
from dataclasses import replace

from bot.game.kinds import rules_of
from bot.game.reasons import quoting
from bot.game.rounds import Answer, Board, Corner, Round
from solvers.errors import BadInput
from solvers.letters.lexicon import Lexicon
from solvers.letters.variants import letter_rules
from solvers.numbers.working import MAX_LENGTH


def judge(board: Board, corner: Corner, text: str, lexicon: Lexicon) -> Answer:
    typed = re.sub("[\0\ud800-\udfff]", "", text[:MAX_LENGTH])  # what no database can hold
    try:
        answer = rules_of(board).judge(board, corner, text, lexicon)
    except BadInput as error:
        return Answer(typed, fault=quoting(error.cause, lambda value: _fit_to_repeat(value, lexicon)))
    return answer if typed == text else replace(answer, typed=typed)


def judge_alone(board: Board, text: str, lexicon: Lexicon) -> tuple[Board, Answer]:
    """Outside any game, as `check` does. The board comes back with any par that it needs, which may take a search."""
    par = letter_rules(board.variant, board.language).par(board.letters, lexicon)
    return replace(board, par=par), judge(board, Corner(), text, lexicon)


def face_value(board: Board, answer: Answer) -> int:
    """What a valid answer is worth on its own."""
    return board.scaled(rules_of(board).worth(board, answer.value))


def merit(board: Board, value: int) -> int:
    """Orders valid answers: the better has more."""
    return rules_of(board).merit(board, value)


def over_the_corner(round_: Round, answer: Answer) -> int:
    """How far a valid answer is ahead of Dictionary Corner's: 0 if they are level, and negative if it is behind."""
    return merit(round_.board, answer.value) - merit(round_.board, round_.corner.value)


def is_better(round_: Round, new: Answer, old: Answer) -> bool:
    if new.fault:
        return False
    return bool(old.fault) or merit(round_.board, new.value) > merit(round_.board, old.value)


def mask(word: str) -> str:
    return word[:1] + "•" * (len(word) - 1)


def _fit_to_repeat(text: str, lexicon: Lexicon) -> str:
    """A refusal may be read out to the channel, and may quote the player."""
    return re.sub(r"[^\W\d_]+", lambda word: mask(word[0]) if lexicon.is_unfit_to_repeat(word[0]) else word[0], text)
