"""What a kind of round has to say for itself. Whatever has no default here, each kind must give."""

from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from bot.game.kinds import rules_of
from bot.game.play.judge import mask
from bot.game.records.erased_text import as_shown
from bot.game.rounds import Answer, Board, Corner, Mark, Round
from bot.game.scores.awards import Award
from bot.render.kinds.variants import variant_line
from bot.render.kit.cards import Button, Card, Colour, Field, Picture, Subheading
from bot.render.kit.spans import Text
from bot.render.kit.text import tiles_line
from bot.render.pictures import Tiles
from solvers.languages import Language
from solvers.phrases import Phrase, Template, Words, capital, phrase
from solvers.variants import Variant

CORNER = Subheading(phrase("Dictionary Corner"))


@dataclass(frozen=True)
class NearestMiss:
    word: str = ""
    definition: str | None = None


@dataclass(frozen=True)
class InBrief:
    """What fits beside a name on a phone, and any small print to go beneath."""

    beside: Words | Text = ""
    beneath: Words = ""


class PartlyFilled(Template):
    """It keeps the values that it has when it is given the rest."""

    def __init__(self, template: Template, **values: object) -> None:
        super().__init__(template.text, values, template.many, template.context)

    def of(self, **values: object) -> Template:
        return super().of(**self.values, **values)


class PickWording(Protocol):
    question: Template  # it lacks only its `picker`
    prompt: Phrase  # in a terminal
    rows: Sequence[Mapping[str, Phrase]]  # of buttons: each choice, and its label
    leading: Sequence[str]  # the choices whose buttons stand out

    def so_far(self, round_: Round) -> Text | None: ...

    def read_choice(self, typed: str) -> str:
        """From a terminal."""


class Wording(Protocol):
    task: Phrase
    briefing: Phrase | None = None  # what a newcomer needs to know, for their first receipt
    colour: Colour
    variants: Mapping[Variant, Phrase] = {}
    picks: PickWording | None = None
    gives_typing_back: bool = False  # with a refusal, to be copied and mended
    has_one_answer: bool = False  # the host's, which leads the results. Dictionary Corner has no say

    def in_language(self, language: Language) -> "Wording":
        """For tiles in that one."""
        return self

    # The board

    def title(self, board: Board) -> Words:
        return capital(board.kind.said)

    def rule(self, board: Board) -> Words:
        """A variant's, in a line."""
        return variant_line(board.variant, self.variants)

    def tiles(self, board: Board) -> Text:
        return tiles_line(board.tiles, board.target)

    def in_full(self, board: Board) -> Card:
        """Where there is room for more than a line."""
        return Card(self.tiles(board))

    def clue(self, board: Board) -> str:
        """What is asked, if it is more than the tiles."""
        return board.clue

    def picture(self, board: Board) -> Picture | None:
        return Tiles(board.tiles, self.colour, board.target, tuple(rules_of(board).fixed_places(board)))

    def form_title(self, board: Board) -> Words:
        return capital(board.kind.said)

    @abstractmethod
    def field(self, board: Board) -> Field:
        """A form hides the board on a phone, so it repeats the tiles."""

    @abstractmethod
    def hints(self, round_: Round) -> list[Words]:
        """Up to three, each giving a little more away."""

    def to_win(self, round_: Round) -> Phrase | None:
        """For a practice board, if the task does not say."""
        return None

    # An answer

    def in_public(self, board: Board, answer: Answer) -> Words:
        return mask(answer.read_as) if answer.offensive else as_shown(answer.read_as)

    def in_a_receipt(self, board: Board, answer: Answer) -> Words:
        """It must not tell whether the answer is right."""
        return self.in_public(board, answer)

    @abstractmethod
    def measure(self, board: Board, answer: Answer) -> Words:
        """Such as "7 letters". It must not tell whether the answer is right, and may be blank."""

    def what_it_lacks(self, board: Board, answer: Answer) -> Words | None:
        """For a refused answer that is only incomplete."""
        return None

    def in_results(self, board: Board, answer: Answer, *, first: bool) -> InBrief:
        """For a valid answer."""
        return InBrief(self.in_public(board, answer))

    def tally(self, round_: Round, marks: Mapping[int, Mark]) -> Card:
        """How the room answered."""
        return Card()

    def results_picture(self, round_: Round, best: Answer | None) -> Picture | None:
        return None

    # Looking back

    @abstractmethod
    def corner(self, round_: Round, maximum: int) -> Card:
        """What Dictionary Corner had."""

    @abstractmethod
    def corner_in_brief(self, round_: Round, maximum: int) -> InBrief: ...

    def look_up_button(self, round_: Round) -> Button | None:
        """For Dictionary Corner's answer."""
        return None

    def corner_besides(self, round_: Round, maximum: int, named: Collection[str]) -> Card:
        """For My result, which has named some answers already."""
        corner = self.corner(round_, maximum)
        return corner if self.has_one_answer else Card(CORNER, corner)

    def missed(self, round_: Round, nearest: NearestMiss) -> Card:
        """For a player who fell short of it, beyond what it had."""
        return Card(self.idea(round_))

    def taught(self, round_: Round) -> Card:
        """Its answer, in a drill."""
        return self.corner(round_, round_.corner.points)

    def idea(self, round_: Round) -> Words | None:
        """What its answer turns on, in a sentence."""
        return phrase("💡 The idea is to {idea}", idea=round_.corner.idea) if round_.corner.idea else None

    @abstractmethod
    def award(self, award: Award, names: Words) -> Words:
        """`names` are its winners', as one list."""

    # A pack's preview

    @abstractmethod
    def best_answers(self, corner: Corner) -> Sequence[str]: ...

    @abstractmethod
    def preview(self, corner: Corner) -> Words: ...

    @abstractmethod
    def warnings(self, board: Board, corner: Corner) -> list[Words]:
        """What a host would want to know before the night."""
