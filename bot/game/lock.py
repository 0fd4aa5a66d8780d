"""Which questions to the solver would help with a round that is being played."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bot.game.rounds import Board, Kind
from bot.game.state import Game, Mode, Phase
from solvers.letters.rack import BLANK, fits

USEFUL_LETTERS = 5
NEAR_TARGET = 10
FULL_RACK, FULL_NUMBERS = 8, 6
INTEREST_SECONDS = 3600


@dataclass(frozen=True)
class InPlay:
    """Tiles that are locked, as they stand to whoever is asking."""

    tiles: Sequence[str]
    mode: Mode
    board: Board | None = None  # if it is near them: in their server, their game or their daily
    is_their_pack: bool = False


def live_board(game: Game) -> Board | None:
    """The tiles that are locked now: a round's, from when enough of them show until it ends."""
    if game.taking_answers:
        return game.round.board
    if game.phase in (Phase.PICKING, Phase.DEALING) and game.round.picker is not None:
        return game.round.board if len(game.round.board.letters) > USEFUL_LETTERS else None
    return None


def lapses_at(game: Game) -> float | None:
    """A practice puzzle has no clock, so its lock lasts only while somebody is working on it."""
    return game.since + INTEREST_SECONDS if game.mode is Mode.PRACTICE and not game.over else None


def tiles_key(board: Board) -> str:
    """The same for the same tiles in any order."""
    return " ".join(sorted(board.tiles))


def tiles_help(asked: Board, live: InPlay) -> bool:
    return holds_all(asked.tiles, live.tiles) or (live.board is not None and nearly_the_same(asked, live.board))


def pack_round_helps(asked: Board, live: InPlay) -> bool:
    """A pack has many rounds, and one in twenty or so is near any six numbers by chance. So the target must be too."""
    if live.board and live.board.kind is Kind.NUMBERS and not _same_aim(asked, live.board):
        return holds_all(asked.tiles, live.tiles)
    return tiles_help(asked, live)


def holds_all(asked: Sequence[str], live: Sequence[str]) -> bool:
    """Whether every live tile is there, or a blank for it. A short board must match, or it would lock everything."""
    if len(asked) < len(live):
        return False
    is_numbers = live[0].isdigit()
    if len(asked) > len(live) and len(live) < (FULL_NUMBERS if is_numbers else FULL_RACK):
        return False
    spare = list(asked)
    for tile in live:
        if tile in spare:
            spare.remove(tile)
        elif BLANK in spare and not is_numbers:
            spare.remove(BLANK)
        else:
            return False
    return True


def nearly_the_same(asked: Board, live: Board) -> bool:
    if (asked.kind is Kind.NUMBERS) != (live.kind is Kind.NUMBERS):
        return False
    shared = (Counter(asked.tiles) & Counter(live.tiles)).total()
    if shared == len(live.tiles):
        return True
    if live.kind is Kind.NUMBERS:
        return shared >= max(len(live.tiles) - 1, 4) or (_same_aim(asked, live) and shared >= min(len(asked.tiles), 4))
    shared += asked.letters.count(BLANK)
    return shared >= max(min(len(live.tiles) - 2, len(asked.tiles)), USEFUL_LETTERS)


def word_helps(word: str, live: InPlay) -> bool:
    """Near the round, any word that fits. Elsewhere, only one that uses every tile."""
    if live.board:
        return fits(word, live.board.letters)
    return len(word) == len(live.tiles) and holds_all(word, live.tiles)


def _same_aim(asked: Board, live: Board) -> bool:
    return abs(asked.target - live.target) <= NEAR_TARGET
