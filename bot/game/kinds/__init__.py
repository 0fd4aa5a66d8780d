"""Each kind of round has one file here, and one in `render/kinds`. Nothing else asks which kind a board is."""

from bot.game.kinds import conundrum, letters, numbers, question
from bot.game.kinds.rules import PackRow, Rules
from bot.game.rounds import Board, Kind
from solvers.letters.rack import read_rack
from solvers.numbers.reading import read_puzzle

RULES: dict[Kind, Rules] = {
    Kind.LETTERS: letters.Letters(),
    Kind.NUMBERS: numbers.Numbers(),
    Kind.CONUNDRUM: conundrum.Conundrum(),
    Kind.QUESTION: question.Question(),
}
DEALT_KINDS = tuple(kind for kind, rules in RULES.items() if rules.letter)  # the rest come only from a pack

# These make up the daily and mixed practice, and each has columns in the records. So adding to them takes a migration.
SHOW_KINDS = (Kind.LETTERS, Kind.NUMBERS, Kind.CONUNDRUM)
TIE_BREAK = Board(Kind.CONUNDRUM)


def rules_of(board: Board) -> Rules:
    return RULES[board.kind]


def likeliest_kind(row: PackRow) -> Kind | None:
    """For a row of a pack that does not name one. An answer beside other letters is only the host's note of a word."""
    tiles, answer = row.peek("tiles"), row.peek("answer")
    if row.has("question"):
        return Kind.QUESTION
    if row.has("target") or row.has("numbers") or numbers.is_for_numbers(tiles):
        return Kind.NUMBERS
    if row.has("conundrum") or (answer and not row.has("letters") and (not tiles or _are_anagrams(tiles, answer))):
        return Kind.CONUNDRUM
    return Kind.LETTERS if tiles else None


def _are_anagrams(*texts: str) -> bool:
    return len({tuple(sorted(filter(str.isalpha, text.upper()))) for text in texts}) == 1


def read_board(text: str) -> Board:
    """What somebody asks `check` about: a numbers puzzle if it has digits, else a rack."""
    if any(character.isdigit() for character in text):
        return numbers.puzzle_board(read_puzzle(text))
    return letters.rack_board(read_rack(text))
