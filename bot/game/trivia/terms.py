"""An answer cut into its terms, which are words, numbers and signs: as they were written, and as they were meant."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from bot.game.trivia.numerals import in_figures, in_figures_from
from bot.game.trivia.plain import OFF_THE_LINE, plainly
from bot.game.trivia.wordings import WORDINGS
from solvers.languages import Language

_NUMBER = r"[1-9]\d{0,2}(?:(?:,\d{3})+(?!,?\d)|(?: \d{3})+(?!\d))(?:\.\d+)?|\d*(?:\.\d+)+|\d+"
_MONTH = "JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEP|OCT|NOV|DEC"
_REST_OF_MONTH = "(?:UARY|RUARY|CH|IL|E|Y|UST|T|TEMBER|OBER|EMBER)?"
# Each is tried in turn, on terms that are each followed by a space.
_MEANINGS = {
    r"\bPER ?CENT ": "% ",
    r"(?<=\d )DEGREES? ": "° ",
    r"\b([A-G]) SHARP ": r"\1 # ",
    r"\b([A-G]) FLAT ": r"\1 ♭ ",
    r"\b([A-Z]) STAR $": r"\1 * ",
    r"\bPLUS |(?<=\b[ABO] )POSITIVE |(?<=\bAB )POSITIVE ": "+ ",
    r"\bMINUS |(?<=\b[ABO] )NEGATIVE |(?<=\bAB )NEGATIVE |\bNEGATIVE (?=\d)": "- ",
    r"^\+ (?=\d)": "",
    r"(?<=\d )[*×] (?=\d)": "X ",
    r"(?<=\w )SQUARED ": "^ 2 ",
    r"(?<=[A-Z] )\^ (?=\d)": "",  # nobody takes mc2 for anything but mc²
    r"£ (\d\S*) ": r"\1 POUNDS ",
    r"\$ (\d\S*) ": r"\1 DOLLARS ",
    r"€ (\d\S*) ": r"\1 EUROS ",
    rf"\b(?:(\d\d?)(?:th)? (?:OF )?({_MONTH}){_REST_OF_MONTH}|({_MONTH}){_REST_OF_MONTH} (?:THE )?(\d\d?)(?:th)?) ": (
        r"\2\3 \1\4 "
    ),
}

Terms = tuple[str, ...]


class Reading(NamedTuple):
    written: Terms
    meant: Terms
    may_be_run_together: bool = True


@lru_cache(maxsize=1024)
def readings(text: str, language: Language = Language.EN) -> tuple[Reading, ...]:
    """Without its article, and with it: "a ha" may be A-ha. But a theist is no atheist."""
    article, rest = plainly(text, language)
    terms = _cut_up(_with_english_figures(rest) if language in WORDINGS else rest)
    with_it = [Reading((article, *terms), _meant((article, *terms), language), article == "THE")] if article else []
    return (Reading(terms, _meant(terms, language)), *with_it)


def run_together(terms: Terms) -> str:
    """Spaces make no difference, but for those that part two numbers."""
    gaps = (" " if one[-1].isdigit() and other[0] in ".0123456789" else "" for one, other in pairwise(terms))
    return "".join(gap + term for gap, term in zip(("", *gaps), terms, strict=False))


def is_a_number(term: str) -> bool:
    return term[0].isdigit()


def _with_english_figures(text: str) -> str:
    """1.000 as 1000, and 3,14 as 3.14."""
    text = re.sub(r"(?<![\d.,])[1-9]\d{0,2}(?:\.\d{3})+(?!\.?\d)", lambda found: found[0].replace(".", ""), text)
    return re.sub(r"(?<=\d),(?=\d)", ".", text)


def _cut_up(plain: str) -> Terms:
    text = _on_the_line(plain).replace("♯", "#").replace("&", " AND ").upper()
    if not any(map(str.isalnum, text)):
        return tuple(text.split())
    marks = "".join(char for char in text if unicodedata.category(char)[0] == "M")
    terms = re.findall(rf"{_NUMBER}|(?:[^\W\d]|[\0{marks}])+|[^\s,]", text)
    return tuple(re.sub("[, ]", "", term) for term in terms)


def _on_the_line(text: str) -> str:
    """10² as 10^2, 1½ as 1 1/2, and H₂O as H 2O."""
    pieces = []
    for form, chars in groupby(text, lambda char: unicodedata.decomposition(char).partition(" ")[0]):
        run = "".join(chars)
        pieces.append(f"{OFF_THE_LINE[form]}{unicodedata.normalize('NFKC', run)} " if form in OFF_THE_LINE else run)
    return "".join(pieces).replace("⁄", "/").replace("−", "-")


def _meant(terms: Terms, language: Language) -> Terms:
    text = "".join(f"{term} " for term in terms)
    if language in WORDINGS:
        return tuple(in_figures_from(language, text).split())
    text = in_figures(text)
    for words, meaning in _MEANINGS.items():
        text = re.sub(words, meaning, text)
    return tuple(text.split())
