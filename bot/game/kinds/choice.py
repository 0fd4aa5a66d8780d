"""A host's question with choices. A tap on a letter is the answer, and so is typing the letter or the choice."""

import re
from random import Random
from string import ascii_uppercase

from bot.game.house_rules import HouseRules
from bot.game.kinds.question import LONGEST_CHOICE, MOST_CHOICES, POINTS, WRONG, Question
from bot.game.rounds import Answer, Board, Corner, Round
from bot.game.state import Level
from bot.game.trivia.likeness import likeness
from bot.game.trivia.near_misses import TELLING_WORD
from bot.game.trivia.terms import readings
from bot.game.trivia.wordings import WORDINGS
from solvers.errors import Unreadable
from solvers.letters.lexicon import Lexicon
from solvers.letters.spelling import plain_letters
from solvers.phrases import coded, phrase

LETTERS = ascii_uppercase[:MOST_CHOICES]
NO_SUCH_CHOICE = coded("no-such-choice", phrase("That is none of the choices. Tap or type a letter from A to {last}."))
SEVERAL_CHOICES = coded(
    "several-choices", phrase("That could be more than one of the choices. Tap the letter that you mean.")
)

_LETTERED = r"(?:(?:OPTION|CHOICE|ANSWER|LETTER|{theirs}) )?\(?([A-Z])[).:!]*"


class MultipleChoice(Question):
    """An answer's value is its choice's number, from 1, so the count of each outlives an erasure."""

    def corner(self, board: Board, house: HouseRules, lexicon: Lexicon) -> Corner:
        return Corner(points=POINTS, value=1, words=tuple(board.choices[place] for place in board.right))

    def judge(self, board: Board, corner: Corner, text: str, lexicon: Lexicon) -> Answer:
        place = _chosen(board, " ".join(text.split()), lexicon)
        return Answer(text, lettered(board)[place], place + 1, fits=True, fault=None if place in board.right else WRONG)

    def merit(self, board: Board, value: int) -> int:
        return 1

    def is_free_text(self, board: Board, answer: Answer) -> bool:
        return not answer.fits

    def computer_types(self, level: Level, round_: Round, rng: Random, lexicon: Lexicon) -> str:
        return super().computer_types(level, round_, rng, lexicon) and as_tapped(round_.board.right[0])


def lettered(board: Board) -> list[str]:
    return [f"{letter}: {choice}" for letter, choice in zip(LETTERS, board.choices, strict=False)]


def as_tapped(place: int) -> str:
    """With its bracket, a letter is never taken for a choice's text."""
    return f"{LETTERS[place]})"


def _chosen(board: Board, text: str, lexicon: Lexicon) -> int:
    """A bare letter that is also another choice's text could be either."""
    letters = list(LETTERS[: len(board.choices)])
    theirs = WORDINGS[board.language].a_choice if board.language in WORDINGS else "OPTION"
    found = re.fullmatch(_LETTERED.format(theirs=theirs), plain_letters(text).strip())
    places = [letters.index(found[1])] if found and found[1] in letters else []
    if not (places and text.endswith(")")):
        places += _written_out(board, text, lexicon)
    places = places or _part_of(board, text)
    if not places:
        raise Unreadable(NO_SUCH_CHOICE.of(last=letters[-1]))
    if len({*places}) > 1:
        raise Unreadable(SEVERAL_CHOICES)
    return places[0]


def _written_out(board: Board, text: str, lexicon: Lexicon) -> list[int]:
    """The choices that it is most like, with their letters or without."""
    if text in board.choices:
        return [board.choices.index(text)]
    if len(text) > LONGEST_CHOICE + len("A: "):
        return []
    for ways in (board.choices, lettered(board)):
        likes = [likeness(text, way, lexicon) for way in ways]
        if closest := max(likes):
            return [place for place, like in enumerate(likes) if like == closest]
    return []


def _part_of(board: Board, text: str) -> list[int]:
    """Some of a choice's words will do, such as a surname."""
    words = {*readings(text[:LONGEST_CHOICE], board.language)[0].meant}
    if not words or not all(word.isalpha() and len(word) >= TELLING_WORD for word in words):
        return []
    return [place for place, choice in enumerate(board.choices) if words < {*readings(choice, board.language)[0].meant}]
