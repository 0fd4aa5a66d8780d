"""A pack's request for tiles to be dealt, such as "2 large" or "quatre voyelles"."""

import re

from solvers.errors import Unreadable
from solvers.languages import Language
from solvers.numbers.spelt import in_figures
from solvers.phrases import phrase
from solvers.rewording import Rewordings, reworded, unaccented

_AMOUNTS = {"no": 0, "zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_IN_ENGLISH: dict[Language, Rewordings] = {
    Language.FR: {
        "voyelles?": "vowels",
        "consonnes?": "consonants",
        "(?:grande?s?|gros(?:ses?)?)(?: (?:nombres?|plaques?|chiffres?))?": "large",
        "petite?s?(?: (?:nombres?|plaques?|chiffres?))?": "small",
        "aucune?|pas de|sans": "no",
        "et": "and",
    },
    Language.ES: {
        "vocal(?:es)?": "vowels",
        "consonantes?": "consonants",
        "(?:(?:numeros?|fichas?|cifras?) )?(?:grandes?|alt[oa]s?)": "large",
        "(?:(?:numeros?|fichas?|cifras?) )?(?:pequen[oa]s?|baj[oa]s?)": "small",
        "ninguna?|sin": "no",
        "y": "and",
    },
}


def request_in_english(text: str, language: Language) -> str:
    if language not in _IN_ENGLISH:
        return text.lower()
    return reworded(in_figures(unaccented(text.lower()), language), _IN_ENGLISH[language])


def how_many(text: str, wanted: str, others: str, tiles: int, language: Language) -> int | None:
    """Reads a request such as "2 large", "four small" or "4 vowels, 5 consonants". None if it is something else.

    `wanted` and `others` are patterns for the two piles' names in English.
    """
    amount = rf"(\d|{'|'.join(_AMOUNTS)})"
    part = rf"{amount} ?(?:({wanted})|{others})"
    if not re.fullmatch(rf"{part}(?:\W*(?:and )?{part})? ?\.?", request := request_in_english(text, language)):
        return None
    readings = set()
    for number, is_wanted in re.findall(part, request):
        count = int(number) if number.isdigit() else _AMOUNTS[number]
        readings.add(count if is_wanted else tiles - count)
    if len(readings) > 1:
        raise Unreadable(phrase('"{request}" does not add up to {n} tiles.', request=text.lower(), n=tiles))
    return readings.pop()
