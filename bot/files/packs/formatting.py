"""What a workbook shows for a cell that it holds as a number: 50% for 0.5, or a date."""

import re
from datetime import date, time, timedelta
from typing import NamedTuple

from bot.files.packs.other_languages import PACK_WORDS
from solvers.languages import Language
from solvers.phrases import Phrase, phrase


class Shown(NamedTuple):
    text: str
    guessed: Phrase | None = None  # what the spreadsheet made of the typing, if we cannot be sure how it shows that


def as_held(value: object) -> str:
    """A spreadsheet keeps 15 digits, and some save 8 as 8.0."""
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def as_shown(value: object, number_format: str, language: Language) -> Shown | None:
    """None if it shows just what it holds."""
    shown = _in_english(value, number_format)
    if not (words := PACK_WORDS.get(language)):
        return shown
    if isinstance(value, bool):
        return Shown(words.true_or_false[not value])
    if isinstance(value, int | float):
        text, guessed = shown or Shown(as_held(value))
        return Shown(text.translate({ord(","): words.thousands, ord("."): ","}), guessed)
    if shown and isinstance(value, date):
        from babel.dates import format_date

        in_full = format_date(value, "long", locale=language.value)
        return shown._replace(text=in_full if "y" in number_format.lower() else re.sub(r"( de)? \d+$", "", in_full))
    return shown


def _in_english(value: object, number_format: str) -> Shown | None:
    if isinstance(value, date):
        year = f" {value.year}" if "y" in number_format.lower() else ""
        return Shown(f"{value.day} {value:%B}{year}", phrase("a date"))
    if isinstance(value, time | timedelta):
        return Shown(str(value).removesuffix(":00"), phrase("a time"))
    if not isinstance(value, int | float) or number_format in ("General", "@"):
        return None
    if plain := re.fullmatch(r"(#,##)?0(?:\.(0+))?(%?)", number_format):
        return Shown(f"{value:{',' if plain[1] else ''}.{len(plain[2] or '')}{plain[3] or 'f'}}")
    return Shown(as_held(value), phrase("a number with a format"))
