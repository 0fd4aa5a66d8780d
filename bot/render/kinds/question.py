"""A host's question, in words."""

import textwrap
from collections.abc import Sequence
from dataclasses import replace

from bot.game.kinds.question import LONGEST_ANSWER
from bot.game.rounds import Answer, Board, Corner, Round
from bot.game.scores.awards import Award
from bot.game.trivia.plain import plainly
from bot.render.kinds.wording import InBrief, Wording
from bot.render.kinds.words import starts_with, with_points
from bot.render.kit import colours
from bot.render.kit.cards import Card, Field, Note
from bot.render.kit.spans import Bold, Text, joined, with_links
from solvers.phrases import Words, phrase
from solvers.wording import any_of

DESCRIPTION_LENGTH = 100


class QuestionWording(Wording):
    task = phrase("Type your answer.")
    colour = colours.CORAL
    has_one_answer = True

    def tiles(self, board: Board) -> Text:
        return joined(" ", (with_links(line, Bold) for line in board.clue.splitlines()))

    def in_full(self, board: Board) -> Card:
        return Card(*(with_links(line, Bold) for line in board.clue.splitlines()))

    def clue(self, board: Board) -> str:
        return ""

    def picture(self, board: Board) -> None:
        return None

    def field(self, board: Board) -> Field:
        question = textwrap.shorten(board.clue, DESCRIPTION_LENGTH, placeholder="…")
        return Field(phrase("Your answer"), phrase("Capitals and accents do not matter"), LONGEST_ANSWER, question)

    def hints(self, round_: Round) -> list[Words]:
        return [starts_with(round_.corner.words[0])]

    def in_a_receipt(self, board: Board, answer: Answer) -> Words:
        """Never with its article, which is kept only where it decides the verdict."""
        bare = answer if board.choices else replace(answer, read_as=plainly(answer.typed, board.language).rest)
        return self.in_public(board, bare)

    def measure(self, board: Board, answer: Answer) -> Words:
        return ""

    def corner(self, round_: Round, maximum: int) -> Card:
        brief = self.corner_in_brief(round_, maximum)
        return Card(phrase("Answer: {answer}", answer=brief.beside), Note(brief.beneath) if brief.beneath else None)

    def corner_in_brief(self, round_: Round, maximum: int) -> InBrief:
        first, *others = round_.corner.words
        also = phrase("Also accepted: {answers}", answers=", ".join(others)) if others else ""
        return InBrief(Text(Bold(first)), also)

    def award(self, award: Award, names: Words) -> Words:
        raise ValueError("a question has no award")

    def best_answers(self, corner: Corner) -> Sequence[str]:
        return corner.words

    def preview(self, corner: Corner) -> Words:
        return phrase("Answer: {answer}", answer=with_points(any_of(corner.words), corner.points))

    def warnings(self, board: Board, corner: Corner) -> list[Words]:
        return []
