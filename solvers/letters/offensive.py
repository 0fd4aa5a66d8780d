"""Slurs and obscenities. A player may score with one, but we never volunteer it."""

import re
from functools import cache

from solvers.letters import bundled
from solvers.letters.spelling import plain_letters


@cache
def _offensive() -> tuple[frozenset[str], re.Pattern[str]]:
    """The listed words, and a pattern for the roots that offend in any compound (ROOT*, *ROOT*)."""
    entries = bundled.listed(bundled.OFFENSIVE_WORDS)
    roots = [rf"\b{entry}\b".replace(r"\b*", "").replace(r"*\b", "") for entry in entries if "*" in entry]
    return frozenset(entries), re.compile("|".join(roots))


def is_offensive(text: str) -> bool:
    """Whether the text is, or has among its words, a slur or an obscenity."""
    words, roots = _offensive()
    text = plain_letters(text)
    return not words.isdisjoint(re.findall("[A-Z]+", text)) or roots.search(text) is not None
