"""The conundrum, in words."""

from bot.game.rounds import Answer, Board, Corner, Round
from bot.game.scores.awards import Award
from bot.render.kinds import variants
from bot.render.kinds.wording import InBrief
from bot.render.kinds.words import WordWording, corners_words, last_hint
from bot.render.kit import colours
from bot.render.kit.cards import Card, Picture
from bot.render.kit.text import count, meaning
from bot.render.pictures import Tiles
from solvers.letters.conundrums import twist_of
from solvers.wording import listed


class ConundrumWording(WordWording):
    task = "Unscramble the word."
    colour = colours.VIOLET
    placeholder = "The hidden word"
    variants = variants.CONUNDRUMS

    def title(self, board: Board) -> str:
        return "Teaser" if board.clue else "Conundrum"

    def picture(self, board: Board) -> Picture:
        has_a_gap = twist_of(board.variant).answer_length(board.letters) > len(board.letters)
        return Tiles(board.tiles, self.colour, caption=self.rule(board), has_a_gap=has_a_gap)

    def hints(self, round_: Round) -> list[str]:
        word = round_.corner.words[0]
        return [f"It starts with {word[0]}.", f"Then comes {word[1]}.", last_hint(round_.corner)]

    def in_results(self, board: Board, answer: Answer, *, first: bool) -> InBrief:
        return InBrief(self.in_public(board, answer), f"solved in {answer.after:.1f} s" if first else "")

    def corner(self, round_: Round, maximum: int) -> Card:
        corner = round_.corner
        return Card(corners_words(corner), meaning(corner.words[0], corner.definition))

    def award(self, award: Award) -> str:
        quickest = next(iter(award.winners.values()))
        return f"⚡ Quickest conundrum: {quickest.after:.1f} s"

    def preview(self, corner: Corner) -> str:
        return f"{corner.words[0]} ({count(corner.points, 'point')})"

    def warnings(self, board: Board, corner: Corner) -> list[str]:
        others = corner.words[1:]
        return [f"second anagram: {listed(others)} will count too"] if others else []
