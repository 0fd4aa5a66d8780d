"""Solves a letters round, and scores a word."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import filterfalse, groupby
from time import perf_counter

from solvers.errors import AgainstTheRules
from solvers.letters.lexicon import Lexicon, load_lexicon
from solvers.letters.offensive import is_sensitive
from solvers.letters.rack import read_word
from solvers.letters.variants import letter_rules
from solvers.letters.word_file import OBSCURE, OFFERED
from solvers.phrases import phrase
from solvers.variants import Variant, read_variant


@dataclass(frozen=True, slots=True)
class LettersSolution:
    """Every inoffensive word in a rack: best first, then familiar first, then alphabetical."""

    rack: str
    best: tuple[str, ...]
    """The longest of `words`, or in an omelette the shortest, passing over any that the lexicon calls sensitive."""
    words: tuple[str, ...]
    obscure: tuple[str, ...]
    """Accepted from a player, but too rare to be in `words`."""
    elapsed_ms: float
    points: int = 0
    """What each of `best` scores."""
    variant: Variant | None = None


def without_sensitive(words: Iterable[str]) -> Iterator[str]:
    """A solution has no offensive words, so these are the ones that we may put forward unasked."""
    return filterfalse(is_sensitive, words)


def solve_letters(rack: str, lexicon: Lexicon | None = None, *, variant: str | None = None) -> LettersSolution:
    """Find every word in a rack as a person might type it. Raises Unreadable when it is not a rack."""
    rules, lexicon = letter_rules(variant), lexicon or load_lexicon()
    rack = rules.read_rack(rack)
    for standing in (OFFERED, OBSCURE):
        lexicon.index(standing)  # building it is no part of the search's time

    started = perf_counter()
    words = tuple(rules.words_in(rack, lexicon, OFFERED))
    rare = tuple(rules.words_in(rack, lexicon, OBSCURE))
    best = next((tuple(equals) for _, equals in groupby(without_sensitive(words), len)), ())
    points = rules.points(len(best[0]), rules.par(rack, lexicon)) if best else 0
    return LettersSolution(rack, best, words, rare, (perf_counter() - started) * 1000, points, read_variant(variant))


def score_word(word: str, rack: str, lexicon: Lexicon | None = None, *, variant: str | None = None) -> int:
    """The points for a word, from both as a person might type them. Raises BadInput, with the reason, if it fails."""
    rules, lexicon = letter_rules(variant), lexicon or load_lexicon()
    word, rack = read_word(word), rules.read_rack(rack)
    rules.check_fits(word, rack)
    if word not in lexicon:
        raise AgainstTheRules(phrase("that is not in the dictionary"))
    return rules.points(len(word), rules.par(rack, lexicon))
