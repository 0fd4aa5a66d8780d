"""Numbers that are spelt out in a language other than English, up to 999,999."""

import re
from collections.abc import Iterable
from functools import cache

from solvers.languages import Language
from solvers.numbers.vocabulary import VOCABULARIES
from solvers.rewording import whole_words


def in_figures(text: str, language: Language, *, article: str = "1") -> str:
    """The text is in lower case, with no accents. A lone "un", which may be no number, becomes `article`."""
    if language not in VOCABULARIES:
        return text
    numerals = VOCABULARIES[language].numerals
    values = numerals.below_100 | numerals.hundreds

    def value(words: list[str]) -> int:
        if numerals.thousand in words:
            at = words.index(numerals.thousand)
            return 1000 * (value(words[:at]) or 1) + value(words[at + 1 :])
        first = next((end for end in range(len(words), 0, -1) if " ".join(words[:end]) in values), 0)
        return first and values[" ".join(words[:first])] + value(words[first:])

    def figures(number: re.Match[str]) -> str:
        return article if number[0] in numerals.articles else str(value(re.split("[- ]", number[0])))

    return _number(language).sub(figures, text)


@cache
def _number(language: Language) -> re.Pattern[str]:
    numerals = VOCABULARIES[language].numerals
    small, thousand = _any_of(numerals.below_100), _any_of([numerals.thousand])
    to_999 = f"(?:{_any_of(numerals.hundreds)}(?:[- ]{small})?|{small})"
    return whole_words(f"(?=[a-z])(?:(?:{to_999}[- ])?{thousand}(?:[- ]{to_999})?|{to_999})")


def _any_of(spellings: Iterable[str]) -> str:
    longest_first = "|".join(sorted(spellings, key=len, reverse=True))
    return f"(?:{longest_first.replace(' ', '[- ]')})(?![a-z])"
