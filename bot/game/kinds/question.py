"""A host's own question, whose answer is typed. Its text is the board's clue, and it comes only from a pack."""

import re
from random import Random

from bot.game.house_rules import HouseRules
from bot.game.kinds.rules import Order, PackRow, Rules, stray_target
from bot.game.reasons import Reason
from bot.game.rounds import Answer, Board, Corner, Kind, Round
from bot.game.state import Level
from bot.game.trivia.asking import opens_as_a_question
from bot.game.trivia.likeness import Likeness, likeness
from bot.game.trivia.near_misses import is_near
from bot.game.trivia.plain import plainly
from bot.game.trivia.wordings import WORDINGS
from solvers.errors import Unreadable
from solvers.languages import Language
from solvers.letters.lexicon import Lexicon
from solvers.phrases import Phrase, coded, phrase
from solvers.rewording import unaccented, whole_words
from solvers.wording import clip

POINTS = 10
LONGEST_QUESTION, LONGEST_ANSWER, LONGEST_ANSWERS = 500, 100, 500
MOST_CHOICES, LONGEST_CHOICE = 10, 200
MOST_LINES, LONGEST_BOARD = 15, 1200  # so that a board is one message
WRONG = coded("wrong", phrase("not the answer"))
NEAR_MISS = coded("near-miss", phrase("a near miss, for the hosts to settle"))
TOO_LONG = coded("answer-too-long", phrase("An answer has at most {most} characters."))
BLANK_ANSWER = coded("blank-answer", phrase("That answer is blank."))
COMPUTERS_CHANCE = {Level.BEGINNER: 0.2, Level.AMATEUR: 0.4, Level.EXPERT: 0.6, Level.CHAMPION: 0.8}

# Asked for the plural of mouse, or for XIV in figures, it is the way of writing that is the answer.
_ABOUT_WRITING = (
    r"(?i)\b(spell(ing|ed)?|spelt|plural|singular|numerals?|anagram|typo|abbreviat\w+"
    r"|(in|into|as|to) (an? |its )?(words|figures|digits|fraction|decimal|simplest|lowest))\b"
)
_ABOUT_A_TITLE = r"(?i)\b(which|what|name)( (?!in |from |of )\S+){,4} (film|movie|novel|book|song|album|title|sequel)\b"
_SEVERAL_IN_ONE = r"(?i) [/;] |[a-z]{3}/[a-z]{3}|; |\n|(?<=[\s(])(or|accept|also|aka)\b(?=[\s:])"


class Question(Rules):
    letter = ""
    names: tuple[str, ...] = (
        *("question", "questions", "q", "trivia", "multiplechoice", "multiple", "mc", "mcq", "checkbox"),
        *("truefalse", "trueorfalse", "tf", "boolean", "fillintheblank", "openended", "shortanswer"),
    )

    def is_complete(self, board: Board) -> bool:
        return True

    def deal(self, order: Order, lexicon: Lexicon) -> Board:
        return order.round.board

    def corner(self, board: Board, house: HouseRules, lexicon: Lexicon) -> Corner:
        return Corner(points=POINTS, value=1, words=accepted(board))

    def from_pack(self, row: PackRow, kind: Kind, lexicon: Lexicon) -> Board:
        text = row.read_lines("question", LONGEST_QUESTION) or row.read_lines("clue", LONGEST_QUESTION)
        if text.count("\n") >= MOST_LINES:
            row.faults.append(phrase("A question has at most {most} lines.", most=MOST_LINES))
        if choices := row.read_choices():
            row.faults += [] if row.faults else _over_the_limits(choices.texts, text)
            right = "|".join(choices.texts[place] for place in choices.right)
            board = Board(kind, answer=right, clue=text, choices=choices.texts, right=choices.right)
        else:
            board = Board(kind, answer=_typed_answers(row), clue=text)
        if not row.faults and not text:
            row.faults.append(phrase("A question needs its text, in the question or the clue column."))
        elif not row.faults and not board.choices and not accepted(board):
            row.faults.append(phrase("A question needs its answers, parted by |, in the answer column."))
        return board

    def misplaced(self, row: PackRow) -> list[Phrase]:
        return [*stray_target(row), *([phrase("A question has no tiles.")] if row.has("tiles") else [])]

    def judge(self, board: Board, corner: Corner, text: str, lexicon: Lexicon) -> Answer:
        """Every answer has the same value, so that only its fault, which is kept secret, tells if it is right."""
        if len(text) > LONGEST_ANSWER:
            raise Unreadable(TOO_LONG.of(most=LONGEST_ANSWER))
        article, said = plainly(text, board.language)
        if not said:
            raise Unreadable(BLANK_ANSWER)
        fault = _fault_in(text, board, lexicon)
        # A ruling on THIRD must not reach A THIRD, nor one on LA TOUR reach LE TOUR.
        if article and bool(fault) != bool(_fault_in(said, board, lexicon)):
            said = f"{article} {said}"
        return Answer(text, said, 1, fits=True, fault=fault, offensive=lexicon.is_unfit_to_repeat(said))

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


def holds_a_question(row: PackRow) -> bool:
    return (
        row.has_choices
        or row.has("question")
        or (opens_as_a_question(row.peek("clue"), row.language) and not row.has("tiles"))
    )


def _fault_in(text: str, board: Board, lexicon: Lexicon) -> Reason | None:
    closest = max(likeness(text, key, lexicon) for key in accepted(board))
    if closest >= _enough(text, board.clue, board.language):
        return None
    return NEAR_MISS if closest or any(is_near(text, key, board.language) for key in accepted(board)) else WRONG


def _enough(text: str, asked: str, language: Language) -> Likeness:
    """A word that is copied from the question is no slip, and the film Aliens is not Alien."""
    wording = WORDINGS.get(language)
    if re.search(_ABOUT_WRITING, asked) or (wording and _mentions(asked, wording.about_writing)):
        return Likeness.SAME
    if {*re.findall(r"\w+", plainly(text, language).rest)} <= {*re.findall(r"\w+", language.fold(asked))}:
        return Likeness.REWRITTEN
    is_a_title = re.search(_ABOUT_A_TITLE, asked) or (wording and _mentions(asked, wording.about_a_title))
    return Likeness.RESPELT if is_a_title else Likeness.PLURAL


def _mentions(text: str, words: str) -> bool:
    return bool(whole_words(words).search(unaccented(text.lower())))


def _over_the_limits(choices: tuple[str, ...], text: str) -> list[Phrase]:
    if not 2 <= len(choices) <= MOST_CHOICES:
        return [phrase("A question with choices has from 2 to {most} that differ.", most=MOST_CHOICES)]
    if max(map(len, choices)) > LONGEST_CHOICE:
        return [phrase("A choice has at most {most} characters.", most=LONGEST_CHOICE)]
    if len(text) + sum(map(len, choices)) > LONGEST_BOARD:
        return [phrase("A question and its choices have at most {most:,} characters in all.", most=LONGEST_BOARD)]
    return []


def _typed_answers(row: PackRow) -> str:
    answers = row.read_answers(LONGEST_ANSWERS)
    on_one_line = " ".join(answers.split())
    keys = [key.strip() for key in answers.split("|")]
    if any(len(key) > LONGEST_ANSWER for key in keys):
        row.faults.append(TOO_LONG.of(most=LONGEST_ANSWER))
    theirs = row.language in WORDINGS and _mentions(
        answers, rf"(?<=[ (])(?:{WORDINGS[row.language].between_answers})(?=[ :])"
    )
    if len(keys) == 1 and (theirs or re.search(_SEVERAL_IN_ONE, answers)):
        warning = phrase('"{answer}" is one answer, to be typed in full. If it is several, part them with |.')
        row.warnings.append(warning.of(answer=clip(on_one_line)))
    return on_one_line
