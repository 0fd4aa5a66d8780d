"""Reading what a player typed against a board. Every mode, and `/check`, judges here."""

import re
from dataclasses import replace

from bot.game.rounds import CONUNDRUM_POINTS, Answer, Board, Corner, Kind
from solvers.errors import AgainstTheRules, BadInput
from solvers.letters.lexicon import Lexicon
from solvers.letters.rack import check_fits, read_rack, read_word, word_points
from solvers.numbers.puzzle import numbers_points
from solvers.numbers.reading import read_puzzle
from solvers.numbers.working import MAX_LENGTH, read_working


def read_board(text: str) -> Board:
    """A numbers puzzle if it has digits, else a rack."""
    return Board.of(read_puzzle(text) if any(character.isdigit() for character in text) else read_rack(text))


def judge(board: Board, corner: Corner, text: str, lexicon: Lexicon) -> Answer:
    typed = re.sub("[\0\ud800-\udfff]", "", text[:MAX_LENGTH])  # what no database can hold
    try:
        if board.kind is Kind.NUMBERS:
            working = read_working(text, board.puzzle)
            return Answer(typed, working.read_as, working.value, fits=True, hint=working.hint or "")
        word = read_word(text)
    except BadInput as error:
        return Answer(typed, fault=_reason(error, lexicon))
    answer = Answer(typed, word, len(word), offensive=lexicon.is_offensive(word))
    try:
        check_fits(word, board.letters)
        if board.kind is Kind.CONUNDRUM and len(word) < len(board.letters):
            raise AgainstTheRules(f"a conundrum uses all {len(board.letters)} letters")
    except BadInput as error:
        return replace(answer, fault=str(error))
    return replace(answer, fits=True, fault=_word_fault(board, corner, word, lexicon))


def face_value(board: Board, answer: Answer) -> int:
    """What a valid answer is worth on its own."""
    match board.kind:
        case Kind.LETTERS:
            return word_points("?" * answer.value)  # an erased player's word is gone, but not its length
        case Kind.NUMBERS:
            return numbers_points(abs(answer.value - board.target))
        case Kind.CONUNDRUM:
            return CONUNDRUM_POINTS


def merit(board: Board, value: int) -> int:
    """Orders valid answers: a longer word, or a closer number, has more."""
    return -abs(value - board.target) if board.kind is Kind.NUMBERS else value


def mask(word: str) -> str:
    return word[:1] + "•" * (len(word) - 1)


def _word_fault(board: Board, corner: Corner, word: str, lexicon: Lexicon) -> str:
    if word == board.answer:
        return ""
    if word in corner.rulings:
        return "" if corner.rulings[word] else "not allowed in this server"
    if board.kind is Kind.CONUNDRUM and (word not in lexicon or word == board.letters):
        return "not the answer"
    if word not in lexicon:
        return "not in the dictionary"
    if not corner.obscure_counts and lexicon.is_obscure(word):
        return "too obscure for this server"
    return ""


def _reason(error: BadInput, lexicon: Lexicon) -> str:
    """A refusal as a clause that can be read out to the channel, though it may quote the player."""
    clause = re.sub(r"^([A-Z][a-z]|A )", lambda m: m[0].lower(), str(error).rstrip("."))
    return re.sub(r"[A-Za-z]+", lambda m: mask(m[0]) if lexicon.is_offensive(m[0].upper()) else m[0], clause)
