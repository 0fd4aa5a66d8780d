"""The letters round: the longest word from a rack."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.game.house import HouseRules
from bot.game.kinds.rules import Order, PackRow, Picks, how_many
from bot.game.kinds.words import USEFUL_LETTERS, WordRules, house_corner, with_words
from bot.game.reasons import Reason
from bot.game.rounds import Answer, Board, Corner, Kind, Round
from bot.game.state import Level
from solvers.errors import AgainstTheRules
from solvers.letters.lexicon import Lexicon
from solvers.letters.piles import MAX_VOWELS, MIN_VOWELS, VOWELS, deal_rack, draw_letter
from solvers.letters.rack import BLANK, SHOW_TILES, read_rack, word_points
from solvers.letters.search import solve_letters, without_sensitive
from solvers.letters.word_file import OFFENSIVE

VOWEL, CONSONANT = "vowel", "consonant"
SHORTER = Reason("shorter")

# The computer: the least common level of word that it knows, and its eye. Each letter past the fourth makes a word
# that much less likely to be seen.
VOCABULARY = {Level.BEGINNER: 20, Level.AMATEUR: 35, Level.EXPERT: 50, Level.CHAMPION: 70}
EYE = {Level.BEGINNER: 0.10, Level.AMATEUR: 0.30, Level.EXPERT: 0.55, Level.CHAMPION: 0.85}
EASY_LENGTH = 4


def rack_board(rack: str) -> Board:
    return Board(Kind.LETTERS, letters=rack)


class LetterPicks(Picks):
    """A letter at a time from either pile, or how many vowels there are to be in all."""

    rule = "three to five vowels"

    def choices(self, round_: Round) -> list[str]:
        drawn = round_.board.letters
        vowels = sum(letter in VOWELS for letter in drawn)
        consonants, to_come = len(drawn) - vowels, SHOW_TILES - len(drawn)
        choices = [str(total) for total in range(MIN_VOWELS, MAX_VOWELS + 1) if vowels <= total <= vowels + to_come]
        if vowels < MAX_VOWELS:
            choices.append(VOWEL)
        if consonants < SHOW_TILES - MIN_VOWELS:
            choices.append(CONSONANT)
        return choices

    def pick(self, round_: Round, choice: str, rng: Random) -> Round:
        if choice not in (VOWEL, CONSONANT):
            return replace(round_, vowels=int(choice))
        drawn = round_.board.letters
        drawn += draw_letter(rng, drawn, vowel=choice == VOWEL)
        return replace(round_, board=replace(round_.board, letters=drawn))

    def is_finished(self, round_: Round) -> bool:
        return round_.vowels is not None or len(round_.board.letters) == SHOW_TILES

    def shows_enough_to_lock(self, round_: Round) -> bool:
        return len(round_.board.letters) > USEFUL_LETTERS


class Letters(WordRules):
    letter = "L"
    names = ("letters", "letter", "l")
    counts_as = Kind.LETTERS
    picks = LetterPicks()
    has_coaching = True
    beaten = SHORTER

    def deal(self, order: Order, lexicon: Lexicon) -> Board:
        round_, board = order.round, order.round.board
        if board.letters and round_.picker is None:  # it came from a pack
            return board
        return replace(board, letters=deal_rack(order.rng, round_.vowels, drawn=board.letters))

    def corner(self, board: Board, house: HouseRules, lexicon: Lexicon) -> Corner:
        corner, solution = house_corner(board, house), solve_letters(board.letters, lexicon)

        def allowed(words: Sequence[str], unless_ruled: bool = True) -> list[str]:
            return [word for word in words if corner.rulings.get(word, unless_ruled)]

        offered, obscure = allowed(solution.words), allowed(solution.obscure, house.obscure)
        unspoken = lexicon.index(OFFENSIVE).words_in(board.letters)  # they score all the same
        lengths = Counter(map(len, {*offered, *obscure, *allowed([*unspoken, *corner.rulings])}))
        corner = replace(corner, lengths=tuple(lengths[length] for length in range(len(board.letters) + 1)))
        offered, obscure = list(without_sensitive(offered)), list(without_sensitive(obscure))
        if not offered:
            return corner
        longest = [word for word in offered if len(word) == len(offered[0])]
        longest.sort(key=lambda word: lexicon.define(word) is None)
        if obscure and len(obscure[0]) > len(longest[0]):
            corner = replace(corner, obscure=obscure[0])
        return with_words(corner, longest, word_points(longest[0]), lexicon)

    def from_pack(self, row: PackRow, kind: Kind, lexicon: Lexicon) -> Board:
        return row.read("tiles", lambda text: _read_tiles(text, kind)) or Board(kind)

    def worth(self, board: Board, value: int) -> int:
        return _points(value)

    def maximum(self, board: Board, corner: Corner, rejected: Sequence[int]) -> int:
        """A host lowers it by rejecting all the longest words."""
        lengths = _words_by_length(corner) - Counter(rejected)
        return board.scaled(_points(max(lengths, default=0)))

    def computer_types(self, level: Level, round_: Round, rng: Random, lexicon: Lexicon) -> str:
        for word in without_sensitive(solve_letters(round_.board.letters, lexicon).words):
            is_known = (lexicon.level(word) or 0) <= VOCABULARY[level]
            if is_known and rng.random() < EYE[level] ** (len(word) - EASY_LENGTH):
                return word
        return ""

    def distinction(self, round_: Round, answer: Answer) -> float:
        return answer.value

    def word_for_the_record(self, answer: Answer) -> str:
        return "" if answer.offensive else answer.read_as

    def nearest_miss(self, round_: Round, given: str, lexicon: Lexicon) -> str:
        """It keeps the most of their word, adds the least, and is familiar. With no word, it is one of the longest."""

        def distance(word: str) -> tuple[int, int, int]:
            dropped = (Counter(given) - Counter(word)).total()
            return dropped, len(word) if given else -len(word), lexicon.level(word) or 0

        words = without_sensitive(solve_letters(round_.board.letters, lexicon).words)
        longer = [word for word in words if len(word) > len(given) and round_.corner.rulings.get(word, True)]
        return min(longer, key=distance, default="")


def _read_tiles(text: str, kind: Kind) -> Board:
    vowels = how_many(text, r"vowels?|(?<=\d)v", r"consonants?|(?<=\d)c", SHOW_TILES)
    if vowels is None:
        return Board(kind, letters=read_rack(text))
    if not MIN_VOWELS <= vowels <= MAX_VOWELS:
        raise AgainstTheRules(f"Dealt letters have {LetterPicks.rule}, not {vowels}.")
    return Board(kind, vowels=vowels)


def _points(length: int) -> int:
    return word_points(BLANK * length)


def _words_by_length(corner: Corner) -> Counter[int]:
    if corner.lengths:
        return Counter(dict(enumerate(corner.lengths)))
    allowed = (word for word, allow in corner.rulings.items() if allow)  # stored rounds may predate `lengths`
    return Counter(len(word) for word in {*corner.words, corner.obscure, *allowed})
