"""Telling a question from a heading, a clue or a rack."""

import re

from bot.game.trivia.wordings import WORDINGS
from solvers.languages import Language

_LOOKED_AT = 1000  # characters, which is more than a question may have
_OPENER = (
    r"(?is)(?:\W*q?\d+\W+)?\W*(?:(?:\w{2,6} )?(?:what|which|whom?|whose)|where|when|why|how|name|true or false\W+\w+)\b"
)


def opens_as_a_question(text: str, language: Language) -> bool:
    theirs = language in WORDINGS and re.match(rf"(?is)(?:\W*[pq]?\d+\W+)?\W*(?:{WORDINGS[language].opener})\b", text)
    return bool(theirs or re.match(_OPENER, text)) and len(text.split(maxsplit=2)) > 2


def asks(text: str, language: Language) -> bool:
    """A rack may end in a question mark too, and "Correct?" is a heading."""
    text = text[:_LOOKED_AT]
    has_words = bool(re.search(r"[a-z]{2}.* \S| .*[a-z]{2}|\d ?[-+*/x×÷] ?\d|[^\0-\u024f]{3}", text))
    return opens_as_a_question(text, language) or (
        has_words and bool(re.search(r"(?m)[?？]\W{0,3}$|\? [(\[h]|___", text))
    )
