"""Each kind of round has one file here, and one in `render/kinds`. Nothing else asks which kind a board is."""

from bot.game.kinds import conundrum, letters, numbers
from bot.game.kinds.rules import Rules
from bot.game.rounds import Board, Kind
from solvers.letters.rack import read_rack
from solvers.numbers.reading import read_puzzle

RULES: dict[Kind, Rules] = {
    Kind.LETTERS: letters.Letters(),
    Kind.NUMBERS: numbers.Numbers(),
    Kind.CONUNDRUM: conundrum.Conundrum(),
}

# These make up the daily and mixed practice, and each has columns in the records. So adding to them takes a migration.
SHOW_KINDS = (Kind.LETTERS, Kind.NUMBERS, Kind.CONUNDRUM)
TIE_BREAK = Board(Kind.CONUNDRUM)


def rules_of(board: Board) -> Rules:
    return RULES[board.kind]


def read_board(text: str) -> Board:
    """What somebody asks `check` about: a numbers puzzle if it has digits, else a rack."""
    if any(character.isdigit() for character in text):
        return numbers.puzzle_board(read_puzzle(text))
    return letters.rack_board(read_rack(text))
