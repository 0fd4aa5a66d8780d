"""Every way of writing a number, brought to one: 8 for eight or 8.0, 0.5 for a half, and 3th for third or 3rd.

The text is terms, each followed by a space, as `terms.py` makes them.
"""

import math
import re
from decimal import Context
from fractions import Fraction

from bot.game.trivia.wordings import WORDINGS
from solvers.languages import Language
from solvers.numbers import spelt
from solvers.rewording import reworded

_UP_TO_19 = (
    *("ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE", "TEN", "ELEVEN", "TWELVE"),
    *("THIRTEEN", "FOURTEEN", "FIFTEEN", "SIXTEEN", "SEVENTEEN", "EIGHTEEN", "NINETEEN"),
)
_TENS = ["TWENTY", "THIRTY", "FORTY", "FIFTY", "SIXTY", "SEVENTY", "EIGHTY", "NINETY"]
_SCALES = {"TRILLION": 10**12, "BILLION": 10**9, "MILLION": 10**6, "THOUSAND": 10**3}
_VALUES = {word: value for value, word in enumerate(_UP_TO_19)} | {word: 10 * n for n, word in enumerate(_TENS, 2)}
NUMBER_WORDS = (*_VALUES, "HUNDRED", *_SCALES)
_IRREGULAR = {
    "ONE": "FIRST",
    "TWO": "SECOND",
    "THREE": "THIRD",
    "FIVE": "FIFTH",
    "EIGHT": "EIGHTH",
    "NINE": "NINTH",
    "TWELVE": "TWELFTH",
}
_ORDINALS = {_IRREGULAR.get(word, re.sub("Y$", "IE", word) + "TH"): word for word in NUMBER_WORDS}
_SPELT_OUT = {
    **{ordinal: f"{word} th" for ordinal, word in _ORDINALS.items()},
    **{tens + unit: f"{tens} {unit}" for tens in _TENS for unit in _UP_TO_19[1:10]},
    **{f"{tens[:-1]}IES": f"{_VALUES[tens]} S" for tens in _TENS},
    **dict.fromkeys(("NOUGHT", "NIL", "NONE"), "ZERO"),
}
_PARTS = {"HALF": 2, "HALVES": 2, "QUARTER": 4, "QUARTERS": 4} | {
    f"{ordinal}S": _VALUES[word] for ordinal, word in _ORDINALS.items() if _VALUES.get(word, 0) > 2
}

_UNIT = rf"(?:{'|'.join(_UP_TO_19[1:10])}) "
_SMALL = rf"(?:(?:{'|'.join(_TENS)}) (?:{_UNIT})?|(?:{'|'.join(_UP_TO_19[1:])}) )"
_HUNDREDS = rf"(?:{_SMALL}?HUNDRED (?:(?:AND )?{_SMALL})?|{_SMALL})"
_ANY_WORD = "|".join(NUMBER_WORDS)
_WHOLE = (
    rf"ZERO |(?=(?:{_ANY_WORD}) ){''.join(f'(?:{_HUNDREDS}?{scale} )?' for scale in _SCALES)}"
    rf"(?:(?:AND )?{_HUNDREDS}(?!(?:{'|'.join(_SCALES)}) ))?"
)
_YEAR = rf"({'|'.join(_UP_TO_19[10:])}|TWENTY) (?:OH? ({_UNIT})|(?!{_UNIT})({_SMALL}))(?!HUNDRED|THOUSAND)"
_START = r"(?<![^ ])"
_ROMAN = r"(?=[IVXL])(XL|L?X{0,3})(IX|IV|V?I{0,3})"
_ROMAN_DIGITS = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
# After any other name, X is as likely to be a letter.
_REACHED_TEN = ("CHARLES", "LOUIS", "LEO", "PIUS", "ALFONSO", "CHRISTIAN", "INNOCENT", "CLEMENT", "GREGORY", "JOHN")
_EXACT = Context(prec=500)


def in_figures(text: str) -> str:
    text = re.sub(rf"{_START}(\d*\.\d+|0\d) ", _without_idle_zeros, text)
    text = re.sub(rf"{_START}(\d*1 ST|\d*2 ND|\d*3 RD|\d+ TH) ", lambda found: f"{found[1][:-3]} th ", text)
    text = re.sub(rf"{_START}(\d+(?:\.\d+)?) (HUNDRED|DOZEN|{'|'.join(_SCALES)}) ", _scaled, text)
    text = "".join(f"{_SPELT_OUT.get(term, term)} " for term in text.split())
    text = re.sub(_START + _YEAR, lambda found: f"{100 * _VALUES[found[1]] + _value(found[2] or found[3])} ", text)
    text = re.sub(rf"{_START}(?:{_WHOLE})", lambda found: found[0] and f"{_value(found[0])} ", text)
    text = re.sub(rf"{_START}(?:(\d+) )?POINT ((?:\d+ )+)", _with_a_point, text)
    text = re.sub(rf"{_START}(?:(\d+) |A )?(?:DOZEN) ", lambda found: f"{12 * int(found[1] or 1)} ", text)
    text = re.sub(rf"{_START}(?:(\d+) |AN? )?({'|'.join(_PARTS)}) ", lambda f: f"{f[1] or 1} / {_PARTS[f[2]]} ", text)
    text = re.sub(rf"{_START}(?:1|AN?) ([3-9]|\d\d) th $", r"1 / \1 ", text).replace(" th ", "th ")
    text = re.sub(rf"{_START}(?<!/ )(?:(\d+) (?:AND )?)?(\d+) / (\d+) (?!/)", _as_a_decimal, text)
    return re.sub(rf"(?<=[A-Z] )(?:THE )?(?:{_ROMAN} |(\d+)th $)", _after_a_name, text)


def in_figures_from(language: Language, text: str) -> str:
    """For any but English. 1,500 keeps its zeros, as its writer may have meant thousands."""
    wording = WORDINGS[language]
    text = spelt.in_figures(reworded(text.lower(), wording.meanings), language).upper() + " "
    text = re.sub(rf"{_START}(?![1-9]\d{{0,2}}\.\d{{3}} )(\d*\.\d+|0\d) ", _without_idle_zeros, text)
    for word, scale in wording.scales.items():
        if found := re.search(rf"{_START}(\d+(?:\.\d+)?) {word} ", text):
            text = text[: found.start()] + _decimal(Fraction(found[1]) * scale) + text[found.end() :]
    text = re.sub(rf"{_START}(?<!/ )(?:(\d+) )?(\d+) / (\d+) (?!/)", _as_a_decimal, text)
    return re.sub(rf"(?<=[A-Z] )(?:{_ROMAN} |(\d+) ER $)", _after_a_name, text)


def roman_value(word: str) -> int | None:
    if not re.fullmatch(r"(?=.)M{0,3}(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})", word):
        return None
    digits = [_ROMAN_DIGITS[letter] for letter in word]
    return sum(-digit if digit < after else digit for digit, after in zip(digits, [*digits[1:], 0], strict=True))


def _value(words: str) -> int:
    total = part = 0
    for word in words.split():
        if word in _SCALES:
            total, part = total + (part or 1) * _SCALES[word], 0
        elif word == "HUNDRED":
            part = (part or 1) * 100
        else:
            part += _VALUES.get(word, 0)
    return total + part


def _decimal(number: Fraction) -> str:
    return f"{_EXACT.divide(number.numerator, number.denominator):f} "


def _without_idle_zeros(found: re.Match[str]) -> str:
    """Python 3.10 is not Python 3.1."""
    number = Fraction(found[1])
    is_a_version = found.string[: found.start()].rstrip()[-1:].isalpha() and number.denominator > 1
    return found[0] if is_a_version and found[1].endswith("0") else _decimal(number)


def _scaled(found: re.Match[str]) -> str:
    return _decimal(Fraction(found[1]) * (_SCALES | {"HUNDRED": 100, "DOZEN": 12})[found[2]])


def _with_a_point(found: re.Match[str]) -> str:
    return _decimal(Fraction(f"{found[1] or 0}.{found[2].replace(' ', '')}"))


def _as_a_decimal(found: re.Match[str]) -> str:
    """Only in its lowest terms: 6/8 and 20/20 are not sums to be done."""
    whole, top, bottom = int(found[1] or 0), int(found[2]), int(found[3])
    if bottom < 2 or math.gcd(top, bottom) > 1 or 10**20 % bottom or (whole and top > bottom):
        return found[0]
    return _decimal(whole + Fraction(top, bottom))


def _after_a_name(found: re.Match[str]) -> str:
    """Henry VIII and Henry the Eighth. Alone, IV and XL may well be something else."""
    roman, name = f"{found[1] or ''}{found[2] or ''}", found.string[: found.start()].split()[-1]
    if roman == "L" or (roman == "X" and name not in _REACHED_TEN) or len(name) == 1:
        return found[0]
    return f"{found[3] or roman_value(roman)} "
