"""The letters round, in words."""

from bot.game.kinds.letters import CONSONANT, VOWEL
from bot.game.play.judge import face_value
from bot.game.rounds import Answer, Board, Corner, Round
from bot.game.scores.awards import Award
from bot.render.kinds import variants
from bot.render.kinds.wording import InBrief, NearestMiss, PickWording
from bot.render.kinds.words import WordWording, corners_words, last_hint
from bot.render.kit import colours
from bot.render.kit.cards import Card, Picture
from bot.render.kit.spans import Bold, Text
from bot.render.kit.text import count, meaning
from solvers.letters.variants import letter_rules
from solvers.variants import Variant
from solvers.wording import in_words, listed


class LetterPickWording(PickWording):
    leading = (VOWEL, CONSONANT)

    def __init__(self, tiles: int, vowels: range) -> None:
        self.question = f"pick {in_words(tiles)} letters with {in_words(vowels[0])} to {in_words(vowels[-1])} vowels."
        self.prompt = f"v or c for one letter, or {', '.join(map(str, vowels[:-1]))} or {vowels[-1]} vowels: "
        self.rows = ({VOWEL: "Vowel", CONSONANT: "Consonant"}, {str(total): f"{total} vowels" for total in vowels})

    def so_far(self, round_: Round) -> Text | None:
        drawn = round_.board.letters
        return Text("So far: ", Bold(" ".join(drawn))) if drawn else None

    def read_choice(self, typed: str) -> str:
        return {"v": VOWEL, "c": CONSONANT}.get(typed[0].lower(), typed)


class LettersWording(WordWording):
    task = "Make the longest word you can."
    colour = colours.TEAL
    placeholder = "Your longest word"
    variants = variants.LETTERS
    better = "Longer"

    def __init__(self, variant: Variant | None = None) -> None:
        self.picks = LetterPickWording(letter_rules(variant).tiles, letter_rules(variant).vowels)

    def picture(self, board: Board) -> Picture:
        return variants.rack_picture(board.letters, board.variant)

    def hints(self, round_: Round) -> list[str]:
        if not round_.corner.words:
            return ["I can find no word here."]
        word = round_.corner.words[0]
        length = f"Dictionary Corner's word has {len(word)} letters."
        return [length, f"It starts with {word[0]}.", last_hint(round_.corner)]

    def corner(self, round_: Round, maximum: int) -> Card:
        corner = round_.corner
        is_the_maximum = corner.points == maximum
        the_maximum = None if is_the_maximum else Text("The maximum is ", Bold(count(maximum, "point")), ".")
        if not corner.words:
            return Card("There is no familiar word in these letters.", the_maximum)
        return Card(
            Text(corners_words(corner), ", the maximum" if is_the_maximum else None),
            meaning(corner.words[0], corner.definition),
            f"{self.better}, but obscure: {corner.obscure}" if corner.obscure else None,
            the_maximum,
        )

    def corner_in_brief(self, round_: Round, maximum: int) -> InBrief:
        brief, corner = super().corner_in_brief(round_, maximum), round_.corner
        if corner.points == maximum:
            return brief
        is_the_obscure_word = (
            corner.obscure and face_value(round_.board, Answer("", value=len(corner.obscure))) == maximum
        )
        obscure = f", for {corner.obscure}" if is_the_obscure_word else ""
        return InBrief(brief.beside, f"The maximum is {count(maximum, 'point')}{obscure}.")

    def missed(self, round_: Round, maximum: int, nearest: NearestMiss) -> Card:
        yardsticks = f"Dictionary Corner had {count(round_.corner.points, 'point')}, and the maximum was {maximum}."
        if not nearest.word:
            return Card(yardsticks)
        could_have = Text("You could have had ", Bold(nearest.word), f" ({len(nearest.word)}).")
        is_defined_below = nearest.word in round_.corner.words[:1]
        return Card(could_have, None if is_defined_below else meaning(nearest.word, nearest.definition), yardsticks)

    def award(self, award: Award) -> str:
        answers = list(award.winners.values())
        words = list(dict.fromkeys(self.in_public(award.round.board, answer) for answer in answers))
        return f"📏 Longest word: {listed(words, 3)} ({count(answers[0].value, 'letter')})"

    def preview(self, corner: Corner) -> str:
        return f"{', '.join(corner.words) or 'No word'} ({count(corner.points, 'point')})"

    def warnings(self, board: Board, corner: Corner) -> list[str]:
        return [] if corner.words else ["these letters make no familiar word"]


class OmeletteWording(LettersWording):
    task = "Find the shortest word that holds all these letters."
    placeholder = "Your shortest word with all these letters"
    better = "Shorter"

    def __init__(self) -> None:
        self.picks = None
