"""A host's own question. Its text is the board's clue, and it comes only from a pack."""

import re
from difflib import SequenceMatcher
from random import Random

from bot.game.house import HouseRules
from bot.game.kinds.rules import Order, PackRow, Rules, stray_target
from bot.game.reasons import Reason
from bot.game.rounds import Answer, Board, Corner, Kind, Round
from bot.game.state import Level
from solvers.errors import Unreadable
from solvers.letters.lexicon import Lexicon
from solvers.letters.spelling import plain_letters

POINTS = 10
LONGEST_QUESTION, LONGEST_ANSWER, LONGEST_ANSWERS = 500, 100, 500
NEAR = 0.75  # the share of their letters that two answers have in common
TELLING_WORD = 3  # letters
WRONG = Reason("wrong")
NEAR_MISS = Reason("near-miss")
COMPUTERS_CHANCE = {Level.BEGINNER: 0.2, Level.AMATEUR: 0.4, Level.EXPERT: 0.6, Level.CHAMPION: 0.8}

# Some signs are part of what is said: -5, 3.14, 1/2, C++ and C#.
_WORD = r"(?:(?<!\S)-(?=\d))?(?:[^\W_]|(?<=\d)[./](?=\d))+[+#]*"
_UNSPACED = r"['’‘`]|(?<=\d),(?=\d{3}\b)"
_ARTICLE = r"^\W*(?:THE|AN?)\s+(?=\W*\w)"


class Question(Rules):
    letter = ""
    names = ("question", "questions", "q", "trivia")

    def is_complete(self, board: Board) -> bool:
        return True

    def deal(self, order: Order, lexicon: Lexicon) -> Board:
        return order.round.board

    def corner(self, board: Board, house: HouseRules, lexicon: Lexicon) -> Corner:
        return Corner(points=POINTS, value=1, words=accepted(board))

    def from_pack(self, row: PackRow, kind: Kind, lexicon: Lexicon) -> Board:
        text = row.read_text("question", LONGEST_QUESTION) or row.read_text("clue", LONGEST_QUESTION)
        board = Board(kind, answer=row.read_text("answer", LONGEST_ANSWERS), clue=text)
        if not row.faults and not (text and accepted(board)):
            row.faults.append("A question needs its text in the clue column, and its answers, parted by |, in answer.")
        if any(len(answer) > LONGEST_ANSWER for answer in accepted(board)):
            row.faults.append(f"An answer has at most {LONGEST_ANSWER} characters.")
        return board

    def misplaced(self, row: PackRow) -> list[str]:
        return [*stray_target(row), *(["A question has no tiles."] if row.has("tiles") else [])]

    def judge(self, board: Board, corner: Corner, text: str, lexicon: Lexicon) -> Answer:
        """Every answer has the same value, so that only its fault, which is kept secret, tells if it is right."""
        if len(text) > LONGEST_ANSWER:
            raise Unreadable(f"An answer has at most {LONGEST_ANSWER} characters.")
        if not (said := read_answer(text)):
            raise Unreadable("That answer is blank.")
        fault = None
        if not any(_spellings(text) & _spellings(right) for right in accepted(board)):
            fault = NEAR_MISS if any(_is_near(said, read_answer(right)) for right in accepted(board)) else WRONG
        return Answer(text, said, 1, fits=True, fault=fault, offensive=any(map(lexicon.is_offensive, said.split())))

    def worth(self, board: Board, value: int) -> int:
        return POINTS

    def is_for_the_hosts(self, answer: Answer) -> bool:
        return answer.fault == NEAR_MISS

    def is_meant_as_an_answer(self, board: Board, text: str, answer: Answer) -> bool:
        return not answer.fault

    def computer_types(self, level: Level, round_: Round, rng: Random, lexicon: Lexicon) -> str:
        return round_.corner.words[0] if rng.random() < COMPUTERS_CHANCE[level] else ""

    def distinction(self, round_: Round, answer: Answer) -> None:
        return None

    def holds_all(self, asked: Board, live: Board) -> bool:
        return False

    def is_near(self, asked: Board, live: Board) -> bool:
        return False


def accepted(board: Board) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, board.answer.split("|"))))


def read_answer(text: str) -> str:
    """In capitals, without accents, punctuation or a leading article. One that is all signs stays as it is."""
    return _words(re.sub(_ARTICLE, "", _plain(text)))


def _plain(text: str) -> str:
    return plain_letters(re.sub("[\0\ud800-\udfff]", "", text)).replace("&", " AND ").replace("−", "-")


def _words(plain: str) -> str:
    return " ".join(re.findall(_WORD, re.sub(_UNSPACED, "", plain)) or plain.split())


def _spellings(text: str) -> set[str]:
    """With its article and without, as "a ha" may be A-ha. Spaces make no difference."""
    return {words.replace(" ", "") for words in (_words(_plain(text)), read_answer(text))}


def _is_near(said: str, right: str) -> bool:
    """A slip in the spelling, or some words too few or too many. Another number is simply wrong."""
    words, right_words = set(said.split()), set(right.split())
    if right_words <= words or (words <= right_words and len(said) >= TELLING_WORD):
        return True
    return any(map(str.isalpha, right)) and SequenceMatcher(None, said, right).ratio() >= NEAR
