"""Puts what was typed in another language into the words that the English readers know."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache

Rewordings = Mapping[str, str]
"""Patterns for whole words, in lower case and with no accents, and what each becomes. They are tried in turn."""

_ACCENTS = dict.fromkeys(range(0x300, 0x370))


def unaccented(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFD", text).translate(_ACCENTS)


def reworded(text: str, rewordings: Rewordings) -> str:
    """Each pattern sees single spaces."""
    text = _spaced(text)
    for words, meaning in rewordings.items():
        text, found = whole_words(words).subn(f" {meaning} ", text)
        text = _spaced(text) if found else text
    return text


@cache
def whole_words(pattern: str) -> re.Pattern[str]:
    """It parts no two letters, and no two digits. It is compiled only once its language is in use."""
    edge = r"(?!(?<=[a-z_])[a-z_]|(?<=\d)\d)"
    return re.compile(f"{edge}(?:{pattern}){edge}")


def _spaced(text: str) -> str:
    return re.sub("  +", " ", text).strip(" ")
