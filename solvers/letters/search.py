"""Solves a letters round, and scores a word."""

from dataclasses import dataclass
from itertools import groupby
from time import perf_counter

from solvers.errors import AgainstTheRules
from solvers.languages import Language
from solvers.letters.lexicon import Lexicon, lexicon_for
from solvers.letters.offensive import without_sensitive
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
    language: Language = Language.EN


def solve_letters(
    rack: str, lexicon: Lexicon | None = None, *, variant: str | None = None, language: str | None = None
) -> LettersSolution:
    """Find every word in a rack as a person might type it. Raises Unreadable when it is not a rack."""
    lexicon = lexicon_for(lexicon, language)
    rules = letter_rules(variant, language := lexicon.language)
    rack = rules.read_rack(rack)
    for standing in (OFFERED, OBSCURE):
        lexicon.index(standing)  # building it is no part of the search's time

    started = perf_counter()
    words = tuple(rules.words_in(rack, lexicon, OFFERED))
    rare = tuple(rules.words_in(rack, lexicon, OBSCURE))
    best = next((tuple(equals) for _, equals in groupby(without_sensitive(words, language), len)), ())
    points = rules.points(len(best[0]), rules.par(rack, lexicon)) if best else 0
    elapsed_ms = (perf_counter() - started) * 1000
    return LettersSolution(rack, best, words, rare, elapsed_ms, points, read_variant(variant), language)


def score_word(
    word: str, rack: str, lexicon: Lexicon | None = None, *, variant: str | None = None, language: str | None = None
) -> int:
    """The points for a word, from both as a person might type them. Raises BadInput, with the reason, if it fails."""
    lexicon = lexicon_for(lexicon, language)
    rules = letter_rules(variant, lexicon.language)
    word, rack = read_word(word, lexicon.language), rules.read_rack(rack)
    rules.check_fits(word, rack)
    if word not in lexicon:
        raise AgainstTheRules(phrase("that is not in the dictionary"))
    return rules.points(len(word), rules.par(rack, lexicon))
