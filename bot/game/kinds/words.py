"""What the kinds that are answered with a word have in common."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.game.coach.lessons import Lesson
from bot.game.house_rules import HouseRules
from bot.game.kinds.rules import Rules
from bot.game.reasons import ERASED_FAULT, Reason, quoting
from bot.game.rounds import Answer, Board, Corner, Kind
from solvers.errors import BadInput
from solvers.languages import Language
from solvers.letters.lexicon import Lexicon
from solvers.letters.rack import BLANK, read_word
from solvers.letters.variants import letter_rules
from solvers.letters.winners import letters_of
from solvers.phrases import coded, phrase
from solvers.variants import Variant

WORDS_KEPT = 5
USEFUL_LETTERS = 5
FULL_RACK = 8
CHAT_NON_WORD = 5  # a shorter non-word that happens to fit the tiles is taken for chat

NOT_A_WORD = coded("not-a-word", phrase("not in the dictionary"))
BANNED = coded("banned", phrase("not allowed in this server"))
TOO_OBSCURE = coded("too-obscure", phrase("too obscure for this server"))


class WordRules(Rules):
    rulings_carry = True
    fewest_held = FULL_RACK

    def is_complete(self, board: Board) -> bool:
        return bool(board.letters)

    def judge(self, board: Board, corner: Corner, text: str, lexicon: Lexicon) -> Answer:
        word = read_word(text, board.language)
        answer = Answer(text, word, len(word), offensive=lexicon.is_unfit_to_repeat(word))
        try:
            self.check_fits(word, board)
        except BadInput as error:
            return replace(answer, fault=quoting(error.cause))
        return replace(answer, fits=True, fault=self.fault(word, board, corner, lexicon))

    @abstractmethod
    def check_fits(self, word: str, board: Board) -> None: ...

    def allows(self, board: Board, said: str) -> bool:
        try:
            self.check_fits(said, board)
        except BadInput:
            return False
        return True

    def house_corner(self, board: Board, house: HouseRules) -> Corner:
        """With no words yet: only what the server allows on this board."""
        rulings = {word: allow for word, allow in house.rulings_in(board.language).items() if self.allows(board, word)}
        return Corner(obscure_counts=house.obscure, rulings=rulings)

    def fault(self, word: str, board: Board, corner: Corner, lexicon: Lexicon) -> Reason | None:
        """Why a word that fits does not count."""
        if word in corner.rulings:
            return None if corner.rulings[word] else BANNED
        if word in corner.words:  # the list may have changed since the deal
            return None
        if word not in lexicon:
            return NOT_A_WORD
        if not corner.obscure_counts and lexicon.is_obscure(word):
            return TOO_OBSCURE
        return None

    def is_free_text(self, board: Board, answer: Answer) -> bool:
        """A word that is one letter from fitting is only a slip. One that has been erased may have been anything."""
        is_a_slip = answer.fault != ERASED_FAULT and fits_with_blanks(answer.read_as, board.letters + BLANK)
        return not (answer.fits or is_a_slip)

    def is_meant_as_an_answer(self, board: Board, text: str, answer: Answer) -> bool:
        if not answer.fits or len(text.split()) > 1 or answer.value <= 2:
            return False
        return not answer.fault or answer.value >= CHAT_NON_WORD

    def holds_all(self, asked: Board, live: Board) -> bool:
        """A blank stands for any letter."""
        if not live.letters or len(asked.letters) > len(live.letters) < self.fewest_held:
            return False
        return fits_with_blanks(live.letters, with_its_free_letters(asked))

    def is_near(self, asked: Board, live: Board) -> bool:
        shared, rack = letters_in_common(asked, live), with_its_free_letters(asked)
        if shared == len(live.letters) or (asked.variant is Variant.OMELETTE and shared == len(asked.letters)):
            return True
        nearly_all = min(len(live.letters) - 2, len(asked.letters), FULL_RACK)
        return shared + rack.count(BLANK) >= max(nearly_all, USEFUL_LETTERS)

    def is_helped_by(self, word: str, live: Board) -> bool:
        return self.allows(live, word) or fits_with_blanks(word, live.letters)


def letters_in_common(one: Board, other: Board) -> int:
    return (Counter(one.letters) & Counter(other.letters)).total()


def with_its_free_letters(asked: Board) -> str:
    return asked.letters + BLANK * letter_rules(asked.variant, asked.language).free_letters


def word_lesson(word: str, seen_as: str = "", language: Language = Language.EN) -> Lesson:
    """It is drilled as a letters round, so any word as long will do."""
    return Lesson(language.key(letters_of(word)), Board(Kind.LETTERS, seen_as, answer=word, language=language))


def fits_with_blanks(tiles: Sequence[str], rack: str) -> bool:
    """It stops at the first tile that is missing, as it may be asked of every live round in every server."""
    spare = list(rack)
    for tile in tiles:
        if tile in spare:
            spare.remove(tile)
        elif BLANK in spare:
            spare.remove(BLANK)
        else:
            return False
    return True


def with_words(corner: Corner, words: Sequence[str], points: int, lexicon: Lexicon) -> Corner:
    definition = lexicon.define(words[0]) or ""
    return replace(corner, points=points, value=len(words[0]), words=tuple(words[:WORDS_KEPT]), definition=definition)
