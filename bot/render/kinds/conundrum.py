"""The conundrum, in words."""

from bot.game.rounds import Answer, Board, Corner, Round
from bot.game.scores.awards import Award
from bot.render.kinds import variants
from bot.render.kinds.wording import InBrief
from bot.render.kinds.words import WordWording, corners_words, letter_by_letter, with_points
from bot.render.kit import colours
from bot.render.kit.cards import Card, Picture
from bot.render.kit.text import meaning
from bot.render.pictures import Tiles
from solvers.letters.conundrums import twist_of
from solvers.phrases import Words, capital, phrase, plural
from solvers.wording import listed


class ConundrumWording(WordWording):
    task = phrase("Unscramble the word.")
    briefing = phrase("Use every tile.")
    colour = colours.VIOLET
    placeholder = phrase("The hidden word")
    variants = variants.CONUNDRUMS

    def title(self, board: Board) -> Words:
        return phrase("Teaser") if board.clue else capital(board.kind.said)

    def picture(self, board: Board) -> Picture:
        has_a_gap = twist_of(board.variant).answer_length(board.letters) > len(board.letters)
        return Tiles(board.tiles, self.colour, has_a_gap=has_a_gap)

    def hints(self, round_: Round) -> list[Words]:
        return letter_by_letter(round_.corner)

    def in_results(self, board: Board, answer: Answer, *, first: bool) -> InBrief:
        how_quickly = phrase("solved in {seconds:.1f} s", seconds=answer.after) if first else ""
        return InBrief(self.in_public(board, answer), how_quickly)

    def corner(self, round_: Round, maximum: int) -> Card:
        corner = self.printed(round_.corner)
        return Card(corners_words(corner), meaning(corner.words, corner.definition))

    def award(self, award: Award, names: Words) -> Words:
        quickest = next(iter(award.winners.values()))
        return phrase("⚡ Quickest conundrum: {seconds:.1f} s, {names}", seconds=quickest.after, names=names)

    def preview(self, corner: Corner) -> Words:
        return with_points(self.printed(corner).words[0], corner.points)

    def warnings(self, board: Board, corner: Corner) -> list[Words]:
        others = self.printed(corner).words[1:]
        if not others:
            return []
        return [
            plural(
                "second anagram: {words} will count too",
                "second anagram: {words} will count too",
                words=listed(others),
                n=len(others),
            )
        ]
