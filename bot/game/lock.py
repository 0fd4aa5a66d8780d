"""Which questions to the solver would help with a round that is being played."""

from collections import Counter

from bot.game.rounds import Board, Kind
from bot.game.state import Game, Phase
from solvers.letters.rack import fits

USEFUL_LETTERS = 5
NEAR_TARGET = 10


def live_board(game: Game) -> Board | None:
    """The tiles that are locked now: a round's, from when enough of them show until it ends."""
    if game.taking_answers:
        return game.round.board
    if game.phase in (Phase.PICKING, Phase.DEALING) and game.round.picker is not None:
        return game.round.board if len(game.round.board.letters) > USEFUL_LETTERS else None
    return None


def tiles_key(board: Board) -> str:
    """The same for the same tiles in any order."""
    return " ".join(sorted(board.tiles))


def nearly_the_same(asked: Board, live: Board) -> bool:
    if (asked.kind is Kind.NUMBERS) != (live.kind is Kind.NUMBERS):
        return False
    shared = (Counter(asked.tiles) & Counter(live.tiles)).total()
    if shared == len(live.tiles):
        return True
    if live.kind is Kind.NUMBERS:
        same_aim = abs(asked.target - live.target) <= NEAR_TARGET
        return shared >= max(len(live.tiles) - 1, 4) or (same_aim and shared >= min(len(asked.tiles), 4))
    shared += asked.letters.count("?")
    return shared >= max(min(len(live.tiles) - 2, len(asked.tiles)), USEFUL_LETTERS)


def word_helps(word: str, live: Board) -> bool:
    return live.kind is not Kind.NUMBERS and fits(word, live.letters)
