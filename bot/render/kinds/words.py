"""What the kinds that are answered with a word say alike."""

import re
import textwrap
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache

from bot.game.rounds import Answer, Board, Corner, Round
from bot.render.kinds.wording import InBrief, Wording
from bot.render.kit import amounts
from bot.render.kit.cards import Button, Card, Field, Picture
from bot.render.kit.spans import Bold, Text, joined
from bot.render.kit.text import meaning, telling
from bot.render.languages import NamingItsLanguage, wiktionary_button
from bot.render.pictures import Word
from solvers.languages import Language
from solvers.letters.accents import spelt
from solvers.letters.spelling import plain_letters
from solvers.phrases import Phrase, Words, phrase
from solvers.variants import Variant

TELLING_LETTERS = 4
SMALL_LINE = 50  # characters of small print across a phone
_SPELLING = re.compile(r"\S+ \(\S+\)")  # and a base form, where there is no definition


class WordWording(Wording):
    task: Phrase
    placeholder: Phrase

    def __init__(self, variant: Variant | None = None, language: Language = Language.EN) -> None:
        self.variant, self.language, self.task = variant, language, NamingItsLanguage(self.task, language)

    def in_language(self, language: Language) -> Wording:
        return self if language is self.language else _made(type(self), self.variant, language)

    def printed(self, corner: Corner) -> Corner:
        """With its accents."""
        words = tuple(spelt(word, self.language) for word in corner.words)
        return replace(corner, words=words, obscure=spelt(corner.obscure, self.language))

    def in_public(self, board: Board, answer: Answer) -> Words:
        return super().in_public(board, replace(answer, read_as=spelt(answer.read_as, board.language)))

    def in_a_receipt(self, board: Board, answer: Answer) -> Words:
        """With the player's own accents, as ours would show that it is a word. English has none."""
        typed = re.findall(r"\w+", unicodedata.normalize("NFC", answer.typed).upper())
        theirs = next((word for word in typed if board.language.fold(word) == answer.read_as), answer.read_as)
        return super().in_public(board, answer if board.language is Language.EN else replace(answer, read_as=theirs))

    def look_up_button(self, round_: Round) -> Button | None:
        return wiktionary_button(round_.corner.words[0], self.language) if round_.corner.words else None

    def field(self, board: Board) -> Field:
        return Field(" ".join(board.tiles), self.placeholder, 100, board.clue or self.rule(board) or None)

    def measure(self, board: Board, answer: Answer) -> Words:
        return amounts.letters(answer.value)

    def results_picture(self, round_: Round, best: Answer | None) -> Picture | None:
        """The winning word, or else Dictionary Corner's."""
        if best and best.read_as.isalpha() and not best.offensive:  # an erased word has lost its letters
            return Word(best.read_as, self.colour)
        return Word(round_.corner.words[0], self.colour) if round_.corner.words else None

    def corner_in_brief(self, round_: Round, maximum: int) -> InBrief:
        corner = self.printed(round_.corner)
        meaning = textwrap.shorten(telling(corner.words, corner.definition), SMALL_LINE, placeholder="…")
        return InBrief(Text(Bold(corner.words[0])) if corner.words else phrase("no familiar word"), meaning)

    def corner_besides(self, round_: Round, maximum: int, named: Collection[str]) -> Card:
        corner = round_.corner
        others = tuple(word for word in corner.words if word not in named)
        if corner.words and not others:
            return self.beyond_the_corner(round_, maximum)
        rest = replace(corner, words=others, definition=corner.definition if others[:1] == corner.words[:1] else "")
        return super().corner_besides(replace(round_, corner=rest), maximum, named)

    def beyond_the_corner(self, round_: Round, maximum: int) -> Card:
        """What was better still."""
        return Card()

    def taught(self, round_: Round) -> Card:
        corner = self.printed(round_.corner)
        return Card(joined(", ", map(Bold, corner.words)), meaning(corner.words, corner.definition))

    def best_answers(self, corner: Corner) -> Sequence[str]:
        return corner.words


@cache
def _made(kind: type[WordWording], variant: Variant | None, language: Language) -> Wording:
    return kind(variant, language)


def with_points(answer: Words | Text, points: int) -> Phrase:
    return phrase("{answer} ({points})", answer=answer, points=amounts.points(points))


def corners_words(corner: Corner) -> Text:
    return Text(with_points(joined(", ", map(Bold, corner.words)), corner.points))


def starts_with(word: str) -> Phrase:
    return phrase("It starts with {letter}.", letter=word[0])


def letter_by_letter(corner: Corner) -> list[Words]:
    word = corner.words[0]
    return [starts_with(word), phrase("Then comes {letter}.", letter=word[1:2]), last_hint(corner)]


def last_hint(corner: Corner) -> Phrase:
    word = corner.words[0]
    definition = _without_word(corner.definition, word)
    if not any(map(str.isalpha, definition)) or _SPELLING.fullmatch(corner.definition):
        return phrase("It ends with {letter}.", letter=word[-1])
    return phrase("It means: {definition}", definition=definition)


def _without_word(definition: str, word: str) -> str:
    """A definition often holds the word or its root, and an inflection's names the root in capitals."""
    word = plain_letters(word)
    run = min(TELLING_LETTERS, len(word) - 1)
    telling = [word[start : start + run] for start in range(len(word) - run + 1)]

    def hide(found: re.Match[str]) -> str:
        is_root = found[0].isupper() and len(found[0]) > 1
        return "…" if is_root or any(part in plain_letters(found[0]) for part in telling) else found[0]

    return re.sub(r"[^\W\d_]+", hide, definition)
