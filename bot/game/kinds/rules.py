"""What the game needs to know about a kind of round. Whatever has no default here, each kind must give."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, Protocol, TypeVar

from bot.game.coach.lessons import Lesson
from bot.game.coach.syllabus import Syllabus
from bot.game.house_rules import HouseRules
from bot.game.reasons import BEATEN, WORTH_NOTHING, Reason
from bot.game.rounds import Answer, Board, Corner, Kind, Round
from bot.game.state import Level
from solvers.languages import Language
from solvers.letters.lexicon import Lexicon
from solvers.phrases import Phrase, phrase
from solvers.variants import Variant

T = TypeVar("T")


@dataclass(frozen=True)
class Order:
    """All that a deal depends on, small enough to send to a worker."""

    round: Round
    rng: Random
    house: HouseRules
    used_answers: Collection[str] = ()
    computer: Level | None = None


class Choices(NamedTuple):
    texts: tuple[str, ...]
    right: tuple[int, ...]


class PackRow(Protocol):
    """A row of a pack. A cell that is blank or bad reads as None, and its fault is kept to be told with the rest."""

    language: Language
    faults: list[Phrase]
    warnings: list[Phrase]

    @property
    def has_choices(self) -> bool: ...
    def has(self, column: str) -> bool: ...
    def is_alone(self, column: str) -> bool: ...  # no other column of the sheet holds tiles or answers
    def peek(self, column: str) -> str: ...  # its text, which does not count as using it
    def read(self, column: str, reader: Callable[[str], T]) -> T | None: ...
    def read_lines(self, column: str, longest: int) -> str: ...  # as the sheet shows it
    def read_answers(self, longest: int) -> str: ...  # a question's, parted by |
    def read_choices(self) -> Choices | None: ...
    def read_numbers(self, column: str) -> tuple[int, ...] | None: ...
    def read_whole_number(self, column: str, name: Phrase, least: int, most: int) -> int | None: ...


class Picks(Protocol):
    """How a player chooses a round's tiles."""

    refusal: Phrase  # of a choice that is not on offer

    def choices(self, round_: Round) -> Sequence[str]: ...
    def pick(self, round_: Round, choice: str, rng: Random) -> Round: ...
    def is_finished(self, round_: Round) -> bool: ...
    def shows_enough_to_lock(self, round_: Round) -> bool: ...


class Rules(Protocol):
    variant: Variant | None = None
    letter: str  # in a format's order, such as LLNC. Blank if it cannot be dealt
    names: tuple[str, ...]  # in a pack's `round` column
    counts_as: Kind | None = None  # whose share of the maximum it adds to in the stats, of the show's three
    picks: Picks | None = None
    is_a_race: bool = False  # there is one guess each, and the first right answer beats the rest
    has_a_pad: bool = False  # its answer can be tapped; see `game/pad.py`
    has_large_tiles: bool = False
    has_levels: bool = False  # its Dictionary Corner can keep to a `Vocabulary`
    never_repeats: bool = False  # a server's recent answers are not dealt again
    has_coaching: bool = False  # see `nearest_miss`
    rulings_carry: bool = False  # a ruling on an answer holds in every round whose rulings carry
    takes_working: bool = False  # a host can accept what the reader refused or misread, at a value that they give
    fewest_held: int = 0  # tiles. A shorter board is inside too many others to lock them all
    beaten: Reason = BEATEN
    worth_nothing: Reason = WORTH_NOTHING

    def in_language(self, language: Language) -> "Rules":
        return self

    def seconds(self, usual: int) -> int:
        return usual

    # Dealing

    @abstractmethod
    def is_complete(self, board: Board) -> bool:
        """Whether nothing is left to deal."""

    @abstractmethod
    def deal(self, order: Order, lexicon: Lexicon) -> Board:
        """The order's board, with whatever it lacks filled in. It runs in a worker."""

    @abstractmethod
    def corner(self, board: Board, house: HouseRules, lexicon: Lexicon) -> Corner:
        """It runs in a worker."""

    def with_its_par(self, board: Board, corner: Corner) -> Board:
        """For a kind whose points are counted from its best answer."""
        return board

    def fixed_places(self, board: Board) -> Collection[int]:
        """Of the tiles that mean something by where they are, and so are not shuffled."""
        return ()

    @abstractmethod
    def from_pack(self, row: PackRow, kind: Kind, lexicon: Lexicon) -> Board:
        """Less its seconds and points, which every kind has, and its clue unless it reads that in its own way."""

    def misplaced(self, row: PackRow) -> list[Phrase]:
        """Cells that show the host meant something other than what would be played."""
        return [*stray_target(row), *stray_answer(row)]

    # Judging

    @abstractmethod
    def judge(self, board: Board, corner: Corner, text: str, lexicon: Lexicon) -> Answer:
        """Raises BadInput if the text cannot be read. It runs on the event loop, so it must be quick."""

    @abstractmethod
    def worth(self, board: Board, value: int) -> int:
        """The usual points for a valid answer on its own. An erased player's answer keeps only its value."""

    def merit(self, board: Board, value: int) -> int:
        """Orders valid answers: the better has more."""
        return value

    def maximum(self, board: Board, corner: Corner, rejected: Sequence[int]) -> int:
        """`rejected` has the value of each different valid answer that a host has thrown out."""
        return corner.points

    def allows(self, board: Board, said: str) -> bool:
        """Whether a word, or the pad's working, keeps to the tiles."""
        return True

    def said(self, answer: Answer) -> str:
        """What a ruling knows it by. Working goes by its text, which may have been misread."""
        return " ".join(answer.typed.split()) if self.takes_working else answer.read_as

    def is_free_text(self, board: Board, answer: Answer) -> bool:
        """Whether a refused answer, or the reason that quotes it, could say anything that its author liked."""
        return True

    def is_for_the_hosts(self, answer: Answer) -> bool:
        """Whether a refused answer goes to them without being challenged."""
        return False

    @abstractmethod
    def is_meant_as_an_answer(self, board: Board, text: str, answer: Answer) -> bool:
        """Whether a plain message in a practice channel is more than chat."""

    # Playing and looking back

    @abstractmethod
    def computer_types(self, level: Level, round_: Round, rng: Random, lexicon: Lexicon) -> str:
        """Blank if it finds nothing."""

    @abstractmethod
    def distinction(self, round_: Round, answer: Answer) -> float | None:
        """The valid answer with the most in a game gets this kind's award. None is no contender."""

    def word_for_the_record(self, board: Board, answer: Answer) -> str:
        """What a valid answer offers as the player's best word."""
        return ""

    def nearest_miss(self, round_: Round, given: str, lexicon: Lexicon) -> str:
        """The better word that a player came nearest to. It runs in a worker."""
        return ""

    def shares(self, board: Board) -> Sequence[str]:
        """Which shares of the maximum it adds to in the stats."""
        return [self.counts_as] if self.counts_as else []

    def lesson(self, round_: Round, valid: Answer | None, syllabus: Syllabus) -> Lesson | None:
        """What the coach would drill, for a player who gave this valid answer or none. It runs in a worker."""
        return None

    # The solver lock

    @abstractmethod
    def holds_all(self, asked: Board, live: Board) -> bool:
        """Whether a board of this kind, asked about from anywhere, has the whole of a live one of any kind."""

    @abstractmethod
    def is_near(self, asked: Board, live: Board) -> bool:
        """Whether solving any kind of board would help with a live one of this kind."""

    def is_helped_by(self, word: str, live: Board) -> bool:
        """Whether knowing that the word is accepted would help."""
        return False


def stray_target(row: PackRow) -> list[Phrase]:
    return [phrase("Only a numbers round has a target.")] if row.has("target") else []


def stray_answer(row: PackRow) -> list[Phrase]:
    if row.has("answer") and not row.has("tiles"):
        return [phrase("It has an answer but no tiles. Only a conundrum is made from its answer.")]
    return []
