"""Deals conundrums, and scrambles words as the show does: EVILPARTY for PRIVATELY."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from random import Random

from solvers.errors import AgainstTheRules
from solvers.letters import bundled
from solvers.letters.lexicon import Lexicon, lexicon_for
from solvers.letters.offensive import is_delicate, is_unfit_to_offer
from solvers.letters.rack import BLANK, MAX_TILES, SHOW_TILES, fits
from solvers.letters.word_file import OFFERED, STANDINGS
from solvers.phrases import phrase
from solvers.variants import Variant, read_variant

FAMILIAR = 35
"""The highest level of an answer, or of a word in a scramble."""
_SHORTEST_PART = 3
_SHUFFLES = 200
_DRAWS = 30  # nearly always enough to find one that is fair


@dataclass(frozen=True, slots=True)
class Conundrum:
    tiles: str
    answer: str


@dataclass(frozen=True)
class Twist:
    """How a variant's tiles differ from their answer."""

    taken: int = 0  # letters of the answer that are not among them
    added: int = 0  # and tiles that are not in the answer
    length: int = SHOW_TILES  # of an answer that is dealt

    @property
    def is_an_anagram(self) -> bool:
        return not (self.taken or self.added)

    def answer_length(self, tiles: str) -> int:
        return len(tiles) + self.taken - self.added

    def fits(self, word: str, tiles: str) -> bool:
        return len(word) == self.answer_length(tiles) and fits(word, tiles + BLANK * self.taken)

    def answers(self, tiles: str, lexicon: Lexicon) -> tuple[str, ...]:
        """Every accepted word that fits: offered words first, then obscure, then offensive."""
        return tuple(self._answers(tiles, lexicon))

    def _answers(self, tiles: str, lexicon: Lexicon) -> Iterator[str]:
        length, rack = self.answer_length(tiles), tiles + BLANK * self.taken
        for standing in STANDINGS if 0 < length <= MAX_TILES else ():
            yield from lexicon.index(standing).words_between(rack, length, length)

    def fair_letters(self, answer: str, lexicon: Lexicon) -> str | None:
        """Letters that lead to this answer and no other, if there are any. They are the same each time."""

        def is_fair(twist: Twist, letters: str) -> bool:
            return all(word == answer for word in twist._answers(letters, lexicon))

        for kept, extras in self._choices(answer, lexicon):
            if is_fair(Twist(self.taken), kept):  # or else no added tile could make it so
                for extra in extras:
                    if not extra or is_fair(self, kept + extra):
                        return kept + extra
        return None

    def letters(self, answer: str, lexicon: Lexicon) -> str:
        """Fair ones, or failing that, any."""
        kept, extras = next(self._choices(answer, lexicon))
        return self.fair_letters(answer, lexicon) or kept + extras[0]

    def _choices(self, answer: str, lexicon: Lexicon) -> Iterator[tuple[str, list[str]]]:
        """Each choice of letters to keep, with the tiles that could be added: a common one is likely to come first."""
        rng, pile = Random(answer), lexicon.language.rules.vowel_pile + lexicon.language.rules.consonant_pile
        extras = list(dict.fromkeys(rng.sample(pile, len(pile)))) if self.added else [""]
        for taken in dict.fromkeys(rng.sample(answer, len(answer))) if self.taken else [""]:
            yield answer.replace(taken, "", 1), [extra for extra in extras if not extra or extra != taken]


NO_TWIST = Twist()
_TWISTS: dict[Variant | None, Twist] = {
    Variant.GOATDOWN: Twist(taken=1),
    Variant.TOUCHDOWN: Twist(taken=1, added=1),
    Variant.LOCKDOWN: Twist(added=1),
    Variant.HYPER: Twist(length=MAX_TILES),
}


def twist_of(variant: str | None) -> Twist:
    return _TWISTS.get(read_variant(variant), NO_TWIST)


def anagrams(tiles: str, lexicon: Lexicon) -> tuple[str, ...]:
    return NO_TWIST.answers(tiles, lexicon)


def deal_conundrum(
    rng: Random,
    lexicon: Lexicon | None = None,
    avoid: Collection[str] = (),
    *,
    variant: str | None = None,
    language: str | None = None,
) -> Conundrum:
    """A familiar word, on tiles with no other answer. One in `avoid` comes round again only when no other is left."""
    if read_variant(variant) is Variant.OMELETTE:
        raise AgainstTheRules(phrase("Omelette has no conundrum."))
    twist, avoided, lexicon = twist_of(variant), set(avoid), lexicon_for(lexicon, language)
    answers = dealt_answers(twist.length, lexicon)
    fresh = [answer for answer in answers if answer not in avoided]
    draws = rng.sample(fresh, min(len(fresh), _DRAWS))
    for answer in chain(draws, fresh, _in_any_order(answers, rng)):
        if letters := twist.fair_letters(answer, lexicon):
            break
    else:  # only a short imported list can have none that is fair
        letters = twist.letters(answer, lexicon)
    return Conundrum(scramble(answer, rng, lexicon, letters), answer)


@lru_cache(maxsize=16)
def dealt_answers(length: int, lexicon: Lexicon) -> Sequence[str]:
    """The bundled answers that the list accepts, or else its own words of that length, or else all the bundled."""
    language = lexicon.language
    familiar = bundled.listed(language.rules.data / (bundled.CONUNDRUMS if length == SHOW_TILES else bundled.TWELVES))
    its_own = (word for word in lexicon.of_lengths([length]) if not word.endswith("S"))
    return (
        [word for word in familiar if word in lexicon]
        or [word for word in its_own if not is_unfit_to_offer(word, language)]
        or familiar
    )


def _in_any_order(answers: Sequence[str], rng: Random) -> Iterator[str]:
    yield from rng.sample(answers, len(answers))  # a generator, so that it draws on `rng` only if it is needed


def scramble(answer: str, rng: Random, lexicon: Lexicon, letters: str = "", unlike: str = "") -> str:
    """The answer's letters, or those given: as two familiar words where that hides it well, and otherwise shuffled."""
    letters = letters or answer
    pairs = _two_word_scrambles(letters, lexicon)
    rng.shuffle(pairs)
    shuffles = ("".join(rng.sample(letters, len(letters))) for _ in range(_SHUFFLES))
    passed_over = []
    for tiles in chain(pairs, shuffles):
        if tiles != unlike and not _gives_away(tiles, answer) and not _is_unfit(tiles, lexicon):
            return tiles
        passed_over.append(tiles)
    return min(passed_over, key=lambda tiles: (tiles == answer, _is_unfit(tiles, lexicon)))


def _two_word_scrambles(answer: str, lexicon: Lexicon) -> list[str]:
    if len(answer) > MAX_TILES:
        return []
    by_letters = defaultdict(list)
    for word in lexicon.index(OFFERED).words_in(answer):
        if _SHORTEST_PART <= len(word) <= len(answer) - _SHORTEST_PART and is_familiar(word, lexicon):
            by_letters["".join(sorted(word))].append(word)
    return [
        first + second
        for letters, firsts in by_letters.items()
        for second in by_letters.get(_left_over(answer, letters), ())
        for first in firsts
    ]


def is_familiar(word: str, lexicon: Lexicon) -> bool:
    level = lexicon.level(word)
    return level is not None and level <= FAMILIAR and not is_delicate(word, lexicon.language)


def _left_over(answer: str, used: str) -> str:
    for letter in used:
        answer = answer.replace(letter, "", 1)
    return "".join(sorted(answer))


def _gives_away(tiles: str, answer: str) -> bool:
    """Whether the tiles start or end as the answer does, or keep four of its letters together."""
    return tiles[:2] == answer[:2] or tiles[-3:] == answer[-3:] or any(run in answer for run in _runs(tiles, 4))


def _is_unfit(tiles: str, lexicon: Lexicon) -> bool:
    """Whether the tiles are an answer as they stand, or spell something offensive or sensitive along the way."""
    runs = [run for length in range(3, len(tiles) + 1) for run in _runs(tiles, length)]
    return tiles in lexicon or lexicon.is_offensive(" ".join(runs)) or any(map(lexicon.is_sensitive, runs))


def _runs(tiles: str, length: int) -> Iterator[str]:
    return (tiles[start : start + length] for start in range(len(tiles) - length + 1))
