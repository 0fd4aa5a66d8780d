"""Words that a player may score with, but that we never volunteer.

An offensive word is a slur or an obscenity, and is never shown. A sensitive one has an innocent sense that many take as
a slur, and is shown when somebody plays it or asks for it. Each language has its own lists.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import filterfalse

from solvers.languages import Language
from solvers.letters import bundled

_NOTHING = "(?!)"  # where an empty pattern would match everything


@cache
def _offensive(language: Language) -> tuple[frozenset[str], list[str], re.Pattern[str]]:
    """The listed words; and the roots that offend in any compound (ROOT*, *ROOT*), bare and as a pattern."""
    entries = bundled.listed(language.rules.data / bundled.OFFENSIVE_WORDS)
    roots = [entry for entry in entries if "*" in entry]
    patterns = [rf"\b{root}\b".replace(r"\b*", "").replace(r"*\b", "") for root in roots]
    return frozenset(entries), [root.strip("*") for root in roots], re.compile("|".join(patterns) or _NOTHING)


@cache
def _listed(name: str, language: Language) -> frozenset[str]:
    return frozenset(bundled.listed(language.rules.data / name))


def is_offensive(text: str, language: Language) -> bool:
    """Whether the text is, or has among its words, a slur or an obscenity."""
    words, _, in_a_compound = _offensive(language)
    text = language.fold(text)
    return not words.isdisjoint(re.findall(f"[{language.alphabet}]+", text)) or in_a_compound.search(text) is not None


def offensive_among(words: Sequence[str], language: Language) -> set[str]:
    """The same test, quick enough for a whole word list."""
    listed, roots, _ = _offensive(language)
    text = " ".join(words)
    suspects = (word for root in roots if root in text for word in words if root in word)
    return {*listed.intersection(words), *(word for word in suspects if is_offensive(word, language))}


def is_sensitive(word: str, language: Language) -> bool:
    return word in _listed(bundled.SENSITIVE_WORDS, language)


def without_sensitive(words: Iterable[str], language: Language) -> Iterator[str]:
    """A solution has no offensive words, so these are the ones that we may put forward unasked."""
    return filterfalse(_listed(bundled.SENSITIVE_WORDS, language).__contains__, words)


def is_delicate(word: str, language: Language) -> bool:
    """Whether it is fine as an answer, but not a word for us to bring up in a scramble or a lesson."""
    return word in _listed(bundled.DELICATE_WORDS, language)


def is_unfit_to_offer(word: str, language: Language) -> bool:
    return is_sensitive(word, language) or is_offensive(word, language)
