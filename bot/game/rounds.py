"""One round: its board, what Dictionary Corner knows about it, and the answers given."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any

from bot.game.reasons import Reason
from bot.game.vocabulary import Vocabulary
from solvers.languages import Language
from solvers.phrases import Phrase, Template, phrase_as
from solvers.variants import Variant


class Kind(StrEnum):
    """Each has its rules in `game/kinds`. The values are stored."""

    LETTERS = "letters"
    NUMBERS = "numbers"
    CONUNDRUM = "conundrum"
    QUESTION = "question"

    @property
    def said(self) -> Phrase:
        return {
            Kind.LETTERS: phrase_as("a kind of round", "letters"),
            Kind.NUMBERS: phrase_as("a kind of round", "numbers"),
            Kind.CONUNDRUM: phrase_as("a kind of round", "conundrum"),
            Kind.QUESTION: phrase_as("a kind of round", "question"),
        }[self]


@dataclass(frozen=True)
class Board:
    """What a round asks. Until it is dealt, any part but the kind may be blank."""

    kind: Kind
    letters: str = ""
    numbers: tuple[int, ...] = ()
    target: int = 0
    answer: str = ""
    clue: str = ""
    seconds: int | None = None
    vowels: int | None = None  # how a pack wants it dealt
    large: int | None = None
    times: int = 1  # a pack multiplies what answers are worth,
    points: int = 0  # or says what the best is worth,
    usual_points: int = 0  # in the place of this, which is known once it is dealt
    variant: Variant | None = None  # only where it changes this kind of round
    par: int = 0  # in an omelette, the length of the shortest word that counts
    vocabulary: Vocabulary | None = None  # in practice, the words that Dictionary Corner keeps to
    is_from_its_answer: bool = False  # a pack gave only that, and its tiles are our scramble of it
    choices: tuple[str, ...] = ()  # a question's, in the order shown,
    right: tuple[int, ...] = ()  # and the places of those that score
    language: Language = Language.EN  # of its tiles and its answers, whatever that of its messages

    @property
    def tiles(self) -> tuple[str, ...]:
        return tuple(self.letters) or tuple(map(str, self.numbers))

    @property
    def is_left_to_pick(self) -> bool:
        return not self.tiles and self.vowels is None and self.large is None

    def scaled(self, usual: int) -> int:
        """What an answer scores here, if it would usually score that. Halves go up, and nothing falls to zero."""
        if usual and self.points and self.usual_points:
            return max(1, int(usual * self.points / self.usual_points + 0.5))
        return usual * self.times


@dataclass(frozen=True)
class Interval:
    """A pack's `break` row: a message, and a wait. It is not a round."""

    after: int  # how many rounds come before it
    message: str = ""
    seconds: int | None = None


@dataclass(frozen=True)
class Pack:
    boards: tuple[Board, ...]
    intervals: tuple[Interval, ...] = ()
    warnings: tuple[Phrase, ...] = ()  # what was in the file, and will not be played as it stands. They are not stored
    name: str = ""  # its file's, by which officials tell one night's from another's

    @property
    def language(self) -> Language:
        return self.boards[0].language if self.boards else Language.EN


@dataclass(frozen=True)
class Corner:
    """Dictionary Corner: the best that a well-read person might find on a board, and which words count on it."""

    points: int = 0
    value: int = 0  # the longest word's length, or the closest number
    words: tuple[str, ...] = ()
    definition: str = ""  # of the first word
    obscure: str = ""  # a rarer word that is better than those, if there is one
    expression: str = ""
    steps: tuple[str, ...] = ()
    difficulty: str = ""
    solve_chance: float | None = None
    obscure_counts: bool = True
    rulings: dict[str, bool] = field(default_factory=dict)  # the server's, for words that fit this board
    lengths: tuple[int, ...] = ()  # how many words of each length would score, counting from length 0
    idea: Template | None = None  # that the method turns on


@dataclass(frozen=True)
class Answer:
    typed: str
    read_as: str = ""
    value: int = 0  # a word's length, or the number made
    fits: bool = False  # it could be read, and it keeps to the tiles
    fault: Reason | None = None  # why it is not valid
    offensive: bool = False
    hint: Template | None = None
    stamp: float = 0  # when Discord stamped it
    after: float = 0  # the same moment on the round's clock


@dataclass(frozen=True)
class LockIn:
    """A player has made their answer final. The times are as an answer's."""

    player: int
    stamp: float
    after: float


@dataclass(frozen=True)
class Mark:
    points: int
    valid: bool
    reason: Reason | None = None  # why it got less than it might have
    worth: int = 0  # what it would have scored with nobody else playing


@dataclass(frozen=True)
class Round:
    number: int
    board: Board
    seconds: int | None  # None in practice, which has no clock
    picker: int | None = None
    vowels: int | None = None  # as picked
    large: int | None = None
    contenders: tuple[int, ...] = ()  # in a tie-break, the players or teams that are level
    corner: Corner = field(default_factory=Corner)
    dealt_at: float | None = None
    opened_at: float | None = None  # moved on by each pause, so that the clock reads now - opened_at
    cut: float | None = None  # the clock's reading when the round was skipped
    closed: bool = False
    lock_ins: tuple[LockIn, ...] = ()
    is_untimed: bool = False  # a long outage gave its player time to think, so how quick they were means nothing
    answers: dict[int, Answer] = field(default_factory=dict)

    @property
    def kind(self) -> Kind:
        return self.board.kind

    def saved_answer(self, player: int) -> Answer | None:
        """Theirs, if it fits the tiles. One that does not is kept only to be shown."""
        answer = self.answers.get(player)
        return answer if answer and answer.fits else None

    @cached_property
    def memo(self) -> dict[str, Any]:
        """For `marks.remembered`. It is not stored, and a changed round starts with an empty one."""
        return {}


@dataclass(frozen=True)
class Bout:
    """A run of rounds with one running score: a whole game, or one of a tournament's matches."""

    rounds: Sequence[Round]
    players: Sequence[int]
