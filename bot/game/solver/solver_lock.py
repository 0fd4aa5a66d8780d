"""The solver lock: which boards it guards, and which questions would help with one.

It only stops spoilers and idle cheating. So it must tell nobody about tiles that they have not seen, and must almost
never refuse an innocent question.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

from bot.game.kinds import rules_of
from bot.game.kinds.letters import rack_board
from bot.game.kinds.words import USEFUL_LETTERS, with_its_free_letters
from bot.game.modes.channel import mode_of
from bot.game.rounds import Board
from bot.game.state import Game, Mode, Phase
from solvers.letters.rack import BLANK
from solvers.phrases import Phrase, Template, Words, phrase


class Sight(Enum):
    """How a board stands to whoever is asking, and so what it locks."""

    TO_COME = auto()  # nobody has shown it to them: only the very same puzzle
    FAR = auto()  # it is on show in a server where they do not play: tiles that hold all of it
    NEAR = auto()  # it is on show to them: nearly the same tiles, and words that fit


@dataclass(frozen=True)
class InPlay:
    board: Board
    sight: Sight
    mode: type[Mode]
    is_their_pack: bool = False


@dataclass(frozen=True)
class Guarded:
    """A game's boards, as the lock reads them. It is stored."""

    on_show: Board | None = None
    to_come: tuple[Board, ...] = ()


@dataclass(frozen=True)
class Enquiry:
    """All that a reply could give away."""

    tiles: Board | None = None
    word: str = ""
    pack: Sequence[Board] = ()
    is_starting_it: bool = False
    played: Sequence[Board] = ()  # we chose to show these, so only the very same puzzle is refused


class Objection(NamedTuple):
    clause: Template  # its gap `what` is still empty
    mode: type[Mode]

    def naming(self, what: Words) -> Phrase:
        """`what` is what the board belongs to."""
        return self.clause.of(**self.clause.values, what=what)


def objection(enquiry: Enquiry, boards: Iterable[InPlay]) -> Objection | None:
    for live in boards:
        if clause := _why_it_helps(enquiry, live):
            return Objection(clause, live.mode)
    return None


def guarded(game: Game) -> Guarded | None:
    on_show, to_come = board_on_show(game), mode_of(game).boards_to_come(game)
    if game.board_is_held_back:
        to_come = (game.round.board, *to_come)
    return Guarded(on_show, to_come) if on_show or to_come else None


def board_on_show(game: Game) -> Board | None:
    """A round's, from when enough of its tiles are up until it ends."""
    if game.taking_answers:
        return None if game.board_is_held_back else game.round.board
    if game.phase not in (Phase.PICKING, Phase.DEALING) or game.round.picker is None:
        return None
    picks = rules_of(game.round.board).picks
    return game.round.board if picks and picks.shows_enough_to_lock(game.round) else None


def tiles_help(asked: Board, live: InPlay) -> bool:
    if asked.is_from_its_answer and live.sight is not Sight.NEAR:  # a host who wrote it can learn nothing
        return False
    if is_the_same_puzzle(asked, live.board):
        return True
    if live.sight is Sight.TO_COME or not live.board.tiles:
        return False
    is_near = live.sight is Sight.NEAR and rules_of(live.board).is_near(asked, live.board)
    return is_near or rules_of(asked).holds_all(asked, live.board)


def word_helps(word: str, live: InPlay) -> bool:
    """From afar none does, or each conundrum on show would lock a familiar word for everybody."""
    if live.sight is Sight.FAR:
        return False
    if is_the_same_puzzle(rack_board(word), live.board):
        return True
    is_useful = live.sight is Sight.NEAR and len(word) >= USEFUL_LETTERS
    return is_useful and rules_of(live.board).is_helped_by(word, live.board)


def is_the_same_puzzle(one: Board, other: Board) -> bool:
    return bool(one.tiles) and one.target == other.target and sorted(one.tiles) == sorted(other.tiles)


def tiles_key(board: Board) -> str:
    """The same for the same tiles in any order."""
    return " ".join(sorted(board.tiles))


def keys_held(asked: Board) -> set[str] | None:
    """The key of each board that these tiles could hold, to look it up by. None if there are too many to list."""
    tiles = sorted(asked.tiles)
    spare = len(tiles) - rules_of(asked).fewest_held
    if BLANK in with_its_free_letters(asked) or spare > 2:
        return None
    return {" ".join(some) for less in range(max(0, spare) + 1) for some in combinations(tiles, len(tiles) - less)}


def _why_it_helps(enquiry: Enquiry, live: InPlay) -> Template | None:
    if enquiry.tiles and tiles_help(enquiry.tiles, live):
        return phrase("those tiles are locked, as they would help with {what}")
    if enquiry.word and word_helps(enquiry.word, live):
        return phrase("that word is locked, as it fits the tiles of {what}")
    if any(is_the_same_puzzle(board, live.board) for board in enquiry.played):
        return phrase("that game is locked, as it had the same tiles as {what}")
    if live.is_their_pack and enquiry.is_starting_it:  # they know its answers, and may run it in a second channel
        return None
    for number, board in enumerate(enquiry.pack, 1):
        if board.tiles and tiles_help(board, live):
            return phrase("round {number} of that pack is locked, as it would help with {what}").of(number=number)
    return None
