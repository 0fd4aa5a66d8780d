"""What each variant makes of the letters round: its tiles, which words fit them, and what a word is worth."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from random import Random

from solvers.errors import AgainstTheRules, Unreadable
from solvers.languages import Language
from solvers.letters.lexicon import Lexicon
from solvers.letters.offensive import without_sensitive
from solvers.letters.piles import fill_rack
from solvers.letters.rack import BLANK, MAX_TILES, check_fits, fits, points_for, read_rack
from solvers.letters.word_file import OBSCURE, OFFENSIVE, OFFERED
from solvers.phrases import Template, Words, coded, phrase
from solvers.variants import Variant, read_variant
from solvers.wording import AND, chained, listed_to_store

MOST_DEALS = 50  # an imported list may be too short for any to be fair

CAN_ADD_ONE = coded("can-add-one", phrase("you can add one letter, and that needs {letters}"))
CAN_SWAP_ONE = coded("can-swap-one", phrase("you can swap in one letter, and that needs {letters}"))
_TOO_FEW_TILES = coded("too-few-tiles", phrase("there are only {n:words} tiles"))
_ENDS_ARE_LOCKED = coded("ends-are-locked", phrase("the first and last tiles are locked, so it needs {letters}"))
_ALL_ARE_LOCKED = coded("all-are-locked", phrase("the word must hold every letter, so it needs {letters}"))
_ANOTHER = coded("one-more", phrase("another {letter}"))


class LetterRules:
    """The show's. Each variant says only how it differs. A rack here is one that `read_rack` has read."""

    free_letters = 0  # of the player's own choice

    def __init__(self, language: Language) -> None:
        self.language, self.vowels = language, language.rules.vowel_counts
        self.tiles = self.full_rack = language.rules.tiles

    def read_rack(self, text: str) -> str:
        return read_rack(text, self.language)

    def deal(self, rng: Random, lexicon: Lexicon, vowels: int | None = None, drawn: str = "") -> str:
        return fill_rack(rng, drawn, self.tiles, self.vowels, self.language, vowels)

    def worth_offering(self, words: Iterable[str]) -> Iterator[str]:
        """Those that we may put forward in a round: neither sensitive, nor too short to score."""
        fewest = self.language.rules.fewest_to_score
        return (word for word in without_sensitive(words, self.language) if len(word) >= fewest)

    def locked(self, rack: str) -> tuple[int, ...]:
        """The places of the tiles that must be used."""
        return ()

    def check_fits(self, word: str, rack: str) -> None:
        check_fits(word, rack)

    def words_in(self, rack: str, lexicon: Lexicon, standing: str) -> Iterable[str]:
        """Every word of that standing that fits: the best first, and the familiar first among equals."""
        return lexicon.index(standing).words_in(rack)

    def merit(self, length: int) -> int:
        """The better word has more."""
        return length

    def par(self, rack: str, lexicon: Lexicon) -> int:
        """The length that points are counted from, if they are."""
        return 0

    def points(self, length: int, par: int = 0) -> int:
        return points_for(length, self.full_rack, self.language)


class _WithoutBlanks(LetterRules):
    variant: Variant

    def read_rack(self, text: str) -> str:
        if BLANK in (rack := super().read_rack(text)):
            raise Unreadable(phrase("{variant:capital} is played without blanks (?).", variant=self.variant.said))
        return rack


class Goatdown(LetterRules):
    """A tile fewer, and a letter of the player's own choice."""

    free_letters = 1

    def __init__(self, language: Language) -> None:
        super().__init__(language)
        self.tiles, self.vowels = self.tiles - 1, range(self.vowels.start - 1, self.vowels.stop - 1)

    def read_rack(self, text: str) -> str:
        """That letter may be shown as a blank."""
        rack = super().read_rack(text).replace(BLANK, "", 1)
        if BLANK in rack:
            raise Unreadable(phrase("Goatdown has one letter of your own choice, so it takes no second blank (?)."))
        if len(rack) > self.tiles:
            refusal = phrase("Goatdown has {tiles:words} tiles, as one more is your own choice, and that has {n}.")
            raise Unreadable(refusal.of(tiles=self.tiles, n=len(rack)))
        return super().read_rack(rack)

    def check_fits(self, word: str, rack: str) -> None:
        check_one_is_enough(word, rack, CAN_ADD_ONE)

    def words_in(self, rack: str, lexicon: Lexicon, standing: str) -> Iterable[str]:
        return lexicon.index(standing).words_in(rack + BLANK)


class Touchdown(_WithoutBlanks):
    """Any one tile may be swapped for any letter."""

    variant = Variant.TOUCHDOWN
    free_letters = 1

    def check_fits(self, word: str, rack: str) -> None:
        if len(word) > len(rack):
            raise AgainstTheRules(_TOO_FEW_TILES.of(n=len(rack)))
        check_one_is_enough(word, rack, CAN_SWAP_ONE)

    def words_in(self, rack: str, lexicon: Lexicon, standing: str) -> Iterable[str]:
        return lexicon.index(standing).words_between(rack + BLANK, 1, len(rack))


class Lockdown(_WithoutBlanks):
    """The first and last tiles must be used."""

    variant = Variant.LOCKDOWN

    def deal(self, rng: Random, lexicon: Lexicon, vowels: int | None = None, drawn: str = "") -> str:
        """If no familiar word has both, the tiles are moved along until one does."""
        rack = super().deal(rng, lexicon, vowels, drawn)
        turns = (rack[start:] + rack[:start] for start in range(len(rack)))
        return next((turn for turn in turns if _best_offered(self, turn, lexicon)), rack)

    def locked(self, rack: str) -> tuple[int, ...]:
        return 0, len(rack) - 1

    def check_fits(self, word: str, rack: str) -> None:
        check_fits(word, rack)
        _check_holds(word, rack[0] + rack[-1], _ENDS_ARE_LOCKED)

    def words_in(self, rack: str, lexicon: Lexicon, standing: str) -> Iterable[str]:
        first, last = rack[0], rack[-1]
        words = lexicon.index(standing).words_in(rack)
        return [word for word in words if first in word and last in word.replace(first, "", 1)]


class Hyper(LetterRules):
    """Twelve tiles, and only a twelve scores double."""

    def __init__(self, language: Language) -> None:
        super().__init__(language)
        self.tiles = self.full_rack = MAX_TILES
        self.vowels = range(self.vowels.start + 1, self.vowels.stop + 1)


class Omelette(_WithoutBlanks):
    """The shortest word that holds all the letters."""

    variant = Variant.OMELETTE
    sizes = range(3, 6)
    best_points = 10

    def read_rack(self, text: str) -> str:
        if len(rack := super().read_rack(text)) not in self.sizes:
            raise Unreadable(phrase("An omelette has three to five letters, and that has {n}.", n=len(rack)))
        return rack

    def deal(self, rng: Random, lexicon: Lexicon, vowels: int | None = None, drawn: str = "") -> str:
        """Letters that are no word by themselves, and whose shortest word is one that we would offer."""
        if vowels is not None or drawn:
            raise AgainstTheRules(phrase("An omelette is dealt whole, with no choice of vowels."))
        for _ in range(MOST_DEALS):
            rack = fill_rack(rng, "", rng.choice(self.sizes), range(2), self.language)
            if len(rack) < len(_best_offered(self, rack, lexicon)) == self.par(rack, lexicon):
                break
        return rack

    def locked(self, rack: str) -> tuple[int, ...]:
        return tuple(range(len(rack)))

    def check_fits(self, word: str, rack: str) -> None:
        _check_holds(word, rack, _ALL_ARE_LOCKED)

    def words_in(self, rack: str, lexicon: Lexicon, standing: str) -> Iterable[str]:
        return lexicon.holding(rack, standing)

    def merit(self, length: int) -> int:
        return -length

    def par(self, rack: str, lexicon: Lexicon) -> int:
        firsts = (next(lexicon.holding(rack, standing), "") for standing in (OFFERED, OBSCURE, OFFENSIVE))
        return min(filter(None, map(len, firsts)), default=0)

    def points(self, length: int, par: int = 0) -> int:
        """A word that a host has allowed may be shorter than any of ours, or the only one."""
        letters_more = max(0, length - par) if par else 0
        return max(0, self.best_points - letters_more)


_RULES: dict[Variant | None, type[LetterRules]] = {
    Variant.GOATDOWN: Goatdown,
    Variant.TOUCHDOWN: Touchdown,
    Variant.LOCKDOWN: Lockdown,
    Variant.HYPER: Hyper,
    Variant.OMELETTE: Omelette,
}


def letter_rules(variant: str | None, language: Language) -> LetterRules:
    return _made(read_variant(variant), language)


@cache
def _made(variant: Variant | None, language: Language) -> LetterRules:
    check_it_is_played_in(language, variant)
    return _RULES.get(variant, LetterRules)(language)


def check_it_is_played_in(language: Language, variant: Variant | None) -> None:
    if variant and variant in language.rules.lacks:
        refusal = phrase("{variant:capital} cannot be played in {language}, as our word list stops at twelve letters.")
        raise AgainstTheRules(refusal.of(variant=variant.said, language=language.rules.said))


def check_one_is_enough(word: str, rack: str, refusal: Template) -> None:
    """For tiles that come with one free letter."""
    if not fits(word, rack + BLANK):
        needed = list((Counter(word) - Counter(rack)).elements())[:4]
        raise AgainstTheRules(refusal.of(letters=listed_to_store(needed)))


def _check_holds(word: str, letters: str, refusal: Template) -> None:
    if missing := Counter(letters) - Counter(word):
        needed: list[Words] = [_ANOTHER.of(letter=letter) if letter in word else letter for letter in missing]
        raise AgainstTheRules(refusal.of(letters=chained(AND, needed)))


def _best_offered(rules: LetterRules, rack: str, lexicon: Lexicon) -> str:
    return next(rules.worth_offering(rules.words_in(rack, lexicon, OFFERED)), "")
