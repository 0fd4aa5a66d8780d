"""The letters round: the longest word from a rack."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby, islice
from random import Random

from bot.game.coach.lessons import Lesson
from bot.game.coach.syllabus import SHORTEST, Syllabus
from bot.game.house_rules import HouseRules
from bot.game.kinds.requests import how_many
from bot.game.kinds.rules import Order, PackRow, Picks, Rules
from bot.game.kinds.words import (
    USEFUL_LETTERS,
    WordRules,
    letters_in_common,
    with_its_free_letters,
    with_words,
    word_lesson,
)
from bot.game.rounds import Answer, Board, Corner, Kind, Round
from bot.game.state import Level
from solvers.errors import AgainstTheRules
from solvers.languages import Language
from solvers.letters.accents import spelt
from solvers.letters.lexicon import Lexicon
from solvers.letters.piles import draw_letter, likelihood
from solvers.letters.rack import BLANK
from solvers.letters.variants import letter_rules
from solvers.letters.word_file import OBSCURE, OFFENSIVE, OFFERED
from solvers.phrases import coded, phrase
from solvers.variants import Variant

VOWEL, CONSONANT = "vowel", "consonant"
SHORTER = coded("shorter", phrase("beaten by a longer word"))
LONGER = coded("longer", phrase("beaten by a shorter word"))
TOO_SHORT = coded("too-short", phrase("a word needs {n:words} letters to score"))

# The computer: the least common level of word that it knows, and its eye. Each letter past the fourth makes a word
# that much less likely to be seen.
VOCABULARY = {Level.BEGINNER: 20, Level.AMATEUR: 35, Level.EXPERT: 50, Level.CHAMPION: 70}
EYE = {Level.BEGINNER: 0.10, Level.AMATEUR: 0.30, Level.EXPERT: 0.55, Level.CHAMPION: 0.85}
EASY_LENGTH = 4


def rack_board(rack: str, language: Language = Language.EN) -> Board:
    return Board(Kind.LETTERS, letters=rack, language=language)


def _first_equals(words: Iterable[str]) -> list[str]:
    """The best, of words that come best first."""
    return next((list(equals) for _, equals in groupby(words, len)), [])


class LetterPicks(Picks):
    """A letter at a time from either pile, or how many vowels there are to be in all."""

    def __init__(self, tiles: int, vowels: range) -> None:
        self._tiles, self._vowels = tiles, vowels
        self.refusal = phrase("there must be {least:words} to {most:words} vowels", least=vowels[0], most=vowels[-1])

    def choices(self, round_: Round) -> list[str]:
        drawn = round_.board.letters
        vowels = round_.board.language.vowels_in(drawn)
        consonants, to_come = len(drawn) - vowels, self._tiles - len(drawn)
        choices = [str(total) for total in self._vowels if vowels <= total <= vowels + to_come]
        if vowels < self._vowels[-1]:
            choices.append(VOWEL)
        if consonants < self._tiles - self._vowels[0]:
            choices.append(CONSONANT)
        return choices

    def pick(self, round_: Round, choice: str, rng: Random) -> Round:
        if choice not in (VOWEL, CONSONANT):
            return replace(round_, vowels=int(choice))
        drawn = round_.board.letters
        drawn += draw_letter(rng, drawn, round_.board.language, vowel=choice == VOWEL)
        return replace(round_, board=replace(round_.board, letters=drawn))

    def is_finished(self, round_: Round) -> bool:
        return round_.vowels is not None or len(round_.board.letters) == self._tiles

    def shows_enough_to_lock(self, round_: Round) -> bool:
        return len(round_.board.letters) > USEFUL_LETTERS


class Letters(WordRules):
    """`style` has all that a variant or a language changes about the tiles and the words."""

    letter = "L"
    names = ("letters", "letter", "l")
    counts_as = Kind.LETTERS
    has_coaching = True
    has_levels = True
    beaten = SHORTER

    def __init__(self, variant: Variant | None = None, language: Language = Language.EN) -> None:
        self.variant, self.language, self.style = variant, language, letter_rules(variant, language)
        self.picks = LetterPicks(self.style.tiles, self.style.vowels)
        if language.rules.fewest_to_score > 1:
            self.worth_nothing = TOO_SHORT.of(n=language.rules.fewest_to_score)

    def in_language(self, language: Language) -> Rules:
        return self if language is self.language else _in_language(self.variant, language)

    def deal(self, order: Order, lexicon: Lexicon) -> Board:
        round_, board = order.round, order.round.board
        if board.letters and round_.picker is None:  # it came from a pack
            return board
        return replace(board, letters=self.style.deal(order.rng, lexicon, round_.vowels, board.letters))

    def corner(self, board: Board, house: HouseRules, lexicon: Lexicon) -> Corner:
        corner = self.house_corner(board, house)

        def allowed(standing: str, unless_ruled: bool = True) -> list[str]:
            words = self.style.words_in(board.letters, lexicon, standing)
            return [word for word in words if corner.rulings.get(word, unless_ruled)]

        offered, obscure = allowed(OFFERED), allowed(OBSCURE, house.obscure)
        ruled_in = (word for word, allow in corner.rulings.items() if allow)
        lengths = Counter(map(len, {*offered, *obscure, *allowed(OFFENSIVE), *ruled_in}))  # unspoken words score too
        corner = replace(corner, lengths=tuple(lengths[n] for n in range(max([len(board.letters), *lengths]) + 1)))

        rarest = board.vocabulary.rarest if board.vocabulary else math.inf
        longest = _first_equals(self.style.worth_offering(offered))
        known = _first_equals(
            word for word in self.style.worth_offering(offered) if (lexicon.level(word) or 0) <= rarest
        )
        best = [board.answer] if board.answer else known or longest  # the coach hides a word of its own
        if not best:
            return corner
        best.sort(key=lambda word: lexicon.define(word) is None)
        rarities = [*longest[:1], *islice(self.style.worth_offering(obscure), 1)]
        rarity = max(rarities, key=lambda word: self.merit(board, len(word)), default="")
        if rarity and self.merit(board, len(rarity)) > self.merit(board, len(best[0])):
            corner = replace(corner, obscure=rarity)
        return with_words(corner, best, self.worth(self.with_its_par(board, corner), len(best[0])), lexicon)

    def fixed_places(self, board: Board) -> Collection[int]:
        return self.style.locked(board.letters)

    def from_pack(self, row: PackRow, kind: Kind, lexicon: Lexicon) -> Board:
        return row.read("tiles", lambda text: self._read_tiles(text, kind)) or Board(kind)

    def _read_tiles(self, text: str, kind: Kind) -> Board:
        vowels = how_many(text, r"vowels?|(?<=\d)v", r"consonants?|(?<=\d)c", self.style.tiles, self.language)
        if vowels is None:
            return Board(kind, letters=self.style.read_rack(text))
        if self.picks is None:
            raise AgainstTheRules(phrase("This round is dealt whole, with no choice of vowels."))
        if vowels not in self.style.vowels:
            refusal = phrase("Dealt letters have {least:words} to {most:words} vowels, not {n}.")
            raise AgainstTheRules(refusal.of(least=self.style.vowels[0], most=self.style.vowels[-1], n=vowels))
        return Board(kind, vowels=vowels)

    def judge(self, board: Board, corner: Corner, text: str, lexicon: Lexicon) -> Answer:
        answer = super().judge(board, corner, text, lexicon)
        is_too_short = answer.fits and answer.value < self.language.rules.fewest_to_score
        return replace(answer, hint=self.worth_nothing) if is_too_short else answer

    def check_fits(self, word: str, board: Board) -> None:
        self.style.check_fits(word, board.letters)

    def worth(self, board: Board, value: int) -> int:
        return self.style.points(value, board.par)

    def merit(self, board: Board, value: int) -> int:
        return self.style.merit(value)

    def maximum(self, board: Board, corner: Corner, rejected: Sequence[int]) -> int:
        """A host lowers it by rejecting all the best words."""
        lengths = Counter(dict(enumerate(corner.lengths))) - Counter(rejected)
        return board.scaled(max((self.worth(board, length) for length in lengths), default=0))

    def computer_types(self, level: Level, round_: Round, rng: Random, lexicon: Lexicon) -> str:
        for word in self._offered(round_, lexicon):
            is_known = (lexicon.level(word) or 0) <= VOCABULARY[level]
            if is_known and rng.random() < EYE[level] ** self._hard_letters(word):
                return word
        return ""

    def _hard_letters(self, word: str) -> int:
        return len(word) - EASY_LENGTH

    def distinction(self, round_: Round, answer: Answer) -> float | None:
        return answer.value if self.worth(round_.board, answer.value) else None

    def word_for_the_record(self, board: Board, answer: Answer) -> str:
        is_fit = not answer.offensive and self.worth(board, answer.value)
        return spelt(answer.read_as, board.language) if is_fit else ""

    def nearest_miss(self, round_: Round, given: str, lexicon: Lexicon) -> str:
        """It keeps the most of their word, adds the least, and is familiar. With no word, it is one of the best."""

        def distance(word: str) -> tuple[int, int, int]:
            dropped, merit = (Counter(given) - Counter(word)).total(), self.style.merit(len(word))
            return dropped, merit if given else -merit, lexicon.level(word) or 0

        return min(self._better_than(given, round_, lexicon), key=distance, default="")

    def lesson(self, round_: Round, valid: Answer | None, syllabus: Syllabus) -> Lesson | None:
        """The likeliest of the longest words at their level, if that was better. Winning practice is no miss."""
        if round_.board.vocabulary and valid and valid.value >= round_.corner.value:
            return None
        better = self._better_than(valid.read_as if valid else "", round_, syllabus.lexicon)
        longest = _first_equals(word for word in better if len(word) >= SHORTEST and word in syllabus)
        likeliest = max(longest, key=lambda word: likelihood(word, self.language), default="")
        return word_lesson(likeliest, language=self.language) if likeliest else None

    def _offered(self, round_: Round, lexicon: Lexicon) -> Iterator[str]:
        """The best first."""
        return self.style.worth_offering(self.style.words_in(round_.board.letters, lexicon, OFFERED))

    def _better_than(self, given: str, round_: Round, lexicon: Lexicon) -> Iterator[str]:
        for word in self._offered(round_, lexicon):
            if given and self.style.merit(len(word)) <= self.style.merit(len(given)):
                return
            if round_.corner.rulings.get(word, True):
                yield word


_in_language = cache(Letters)


class Omelette(Letters):
    """The shortest word wins, so a long one earns no award, and is no record."""

    beaten = LONGER

    def __init__(self) -> None:
        super().__init__(Variant.OMELETTE)
        self.picks = None

    def with_its_par(self, board: Board, corner: Corner) -> Board:
        return replace(board, par=next((length for length, words in enumerate(corner.lengths) if words), 0))

    def fixed_places(self, board: Board) -> Collection[int]:
        return ()

    def is_meant_as_an_answer(self, board: Board, text: str, answer: Answer) -> bool:
        return super().is_meant_as_an_answer(board, text, answer) and not answer.fault

    def _hard_letters(self, word: str) -> int:
        return 1

    def distinction(self, round_: Round, answer: Answer) -> None:
        return None

    def word_for_the_record(self, board: Board, answer: Answer) -> str:
        return ""

    def lesson(self, round_: Round, valid: Answer | None, syllabus: Syllabus) -> None:
        return None

    def is_near(self, asked: Board, live: Board) -> bool:
        blanks = with_its_free_letters(asked).count(BLANK)
        return super().is_near(asked, live) or letters_in_common(asked, live) + blanks >= len(live.letters)
