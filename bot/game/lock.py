"""Which questions to the solver would help with a round that is being played."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.game.kinds import rules_of
from bot.game.modes import mode_of
from bot.game.rounds import Board
from bot.game.state import Game, Mode, Phase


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
    if game.phase not in (Phase.PICKING, Phase.DEALING) or game.round.picker is None:
        return None
    picks = rules_of(game.round.board).picks
    return game.round.board if picks and picks.shows_enough_to_lock(game.round) else None


def locked_boards(game: Game) -> tuple[Board, ...]:
    return mode_of(game).locked_boards(game, live_board(game))


def tiles_key(board: Board) -> str:
    """The same for the same tiles in any order."""
    return " ".join(sorted(board.tiles))


def tiles_help(asked: Board, live: InPlay) -> bool:
    if rules_of(asked).holds_all(asked, live.tiles):
        return True
    return live.board is not None and rules_of(live.board).is_near(asked, live.board)


def pack_round_helps(asked: Board, live: InPlay) -> bool:
    if rules_of(asked).holds_all(asked, live.tiles):
        return True
    return live.board is not None and rules_of(live.board).is_near_in_a_pack(asked, live.board)


def word_helps(word: str, live: InPlay) -> bool:
    """Far from the round, only a word that uses every tile."""
    if live.board:
        return rules_of(live.board).is_helped_by(word, live.board)
    return len(word) == len(live.tiles) and sorted(word) == sorted(live.tiles)
