"""The letters round, in words."""

from bot.game.kinds.letters import CONSONANT, VOWEL
from bot.game.play.judge import face_value
from bot.game.rounds import Answer, Board, Corner, Round
from bot.game.scores.awards import Award
from bot.render.kinds import variants
from bot.render.kinds.wording import InBrief, NearestMiss, PartlyFilled, PickWording
from bot.render.kinds.words import WordWording, corners_words, last_hint, letter_by_letter, starts_with, with_points
from bot.render.kit import amounts, colours
from bot.render.kit.cards import Card, Picture
from bot.render.kit.spans import Bold, Text
from bot.render.kit.text import meaning
from solvers.languages import Language
from solvers.letters.accents import spelt
from solvers.letters.variants import letter_rules
from solvers.phrases import Phrase, Words, phrase
from solvers.variants import Variant
from solvers.wording import listed


class LetterPickWording(PickWording):
    leading = (VOWEL, CONSONANT)

    def __init__(self, tiles: int, vowels: range) -> None:
        question = phrase("{picker}, pick {tiles:words} letters with {fewest:words} to {most:words} vowels.")
        self.question = PartlyFilled(question, tiles=tiles, fewest=vowels[0], most=vowels[-1])
        fewer = ", ".join(map(str, vowels[:-1]))
        self.prompt = phrase("v or c for one letter, or {fewer} or {most} vowels: ", fewer=fewer, most=vowels[-1])
        self.rows = (
            {VOWEL: phrase("Vowel"), CONSONANT: phrase("Consonant")},
            {str(total): phrase("{vowels} vowels", vowels=total) for total in vowels},
        )

    def so_far(self, round_: Round) -> Text | None:
        drawn = round_.board.letters
        return Text(phrase("So far: {letters}", letters=Bold(" ".join(drawn)))) if drawn else None

    def read_choice(self, typed: str) -> str:
        return {"v": VOWEL, "c": CONSONANT}.get(typed[0].lower(), typed)


class LettersWording(WordWording):
    task: Phrase = phrase("Make the longest word you can.")
    briefing = phrase("Each tile once; you need not use all.")
    colour = colours.TEAL
    placeholder = phrase("Your longest word")
    better_but_obscure = phrase("Longer, but obscure: {word}")

    def __init__(self, variant: Variant | None = None, language: Language = Language.EN) -> None:
        if (fewest := language.rules.fewest_to_score) > 1:
            self.task = phrase("Make the longest word you can, of {fewest:words} letters or more.", fewest=fewest)
        super().__init__(variant, language)
        style, self.variants = letter_rules(variant, language), variants.for_letters(language)
        self.picks = LetterPickWording(style.tiles, style.vowels)

    def picture(self, board: Board) -> Picture:
        return variants.rack_picture(board.letters, board.variant, board.language)

    def hints(self, round_: Round) -> list[Words]:
        if not round_.corner.words:
            return [phrase("I can find no word here.")]
        word = round_.corner.words[0]
        if round_.board.vocabulary:  # its board gives the length
            return letter_by_letter(round_.corner)
        length = phrase("Dictionary Corner's word has {length} letters.", length=len(word))
        return [length, starts_with(word), last_hint(round_.corner)]

    def to_win(self, round_: Round) -> Phrase | None:
        words = round_.corner.words
        return phrase("A word of {letters} wins.", letters=Bold(amounts.letters(len(words[0])))) if words else None

    def corner(self, round_: Round, maximum: int) -> Card:
        corner, beyond = self.printed(round_.corner), self.beyond_the_corner(round_, maximum)
        if not corner.words:
            return Card(phrase("There is no familiar word in these letters."), beyond)
        words = corners_words(corner)
        return Card(
            phrase("{words}, the maximum", words=words) if corner.points == maximum else words,
            meaning(corner.words, corner.definition),
            beyond,
        )

    def beyond_the_corner(self, round_: Round, maximum: int) -> Card:
        corner, points = self.printed(round_.corner), Bold(amounts.points(maximum))
        better = phrase("Better, but less common: {word}") if round_.board.vocabulary else self.better_but_obscure
        return Card(
            better.of(word=corner.obscure) if corner.obscure else None,
            None if corner.points == maximum else phrase("The maximum is {points}.", points=points),
        )

    def corner_in_brief(self, round_: Round, maximum: int) -> InBrief:
        brief, corner = super().corner_in_brief(round_, maximum), self.printed(round_.corner)
        if corner.points == maximum:
            return brief
        points = amounts.points(maximum)
        if corner.obscure and face_value(round_.board, Answer("", value=len(corner.obscure))) == maximum:
            the_maximum = phrase("The maximum is {points}, for {word}.", points=points, word=corner.obscure)
        else:
            the_maximum = phrase("The maximum is {points}.", points=points)
        return InBrief(brief.beside, the_maximum)

    def missed(self, round_: Round, nearest: NearestMiss) -> Card:
        if not nearest.word:
            return Card()
        word = spelt(nearest.word, self.language)
        could_have = phrase("You could have had {word} ({length}).", word=Bold(word), length=len(word))
        return Card(could_have, meaning([word], nearest.definition))

    def award(self, award: Award, names: Words) -> Words:
        answers = list(award.winners.values())
        words = list(dict.fromkeys(self.in_public(award.round.board, answer) for answer in answers))
        return phrase(
            "📏 Longest word: {words} ({letters}), {names}",
            words=listed(words, 3),
            letters=amounts.letters(answers[0].value),
            names=names,
        )

    def preview(self, corner: Corner) -> Words:
        return with_points(", ".join(self.printed(corner).words) or phrase("No word"), corner.points)

    def warnings(self, board: Board, corner: Corner) -> list[Words]:
        return [] if corner.words else [phrase("these letters make no familiar word")]


class OmeletteWording(LettersWording):
    task = phrase("Find the shortest word that holds all these letters.")
    placeholder = phrase("Your shortest word with all these letters")
    better_but_obscure = phrase("Shorter, but obscure: {word}")

    def __init__(self, variant: Variant = Variant.OMELETTE, language: Language = Language.EN) -> None:
        super().__init__(variant, language)
        self.picks = None
