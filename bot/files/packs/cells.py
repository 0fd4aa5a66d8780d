"""Reads the numbers in a pack's cells, and notices when a spreadsheet has changed what was typed."""

import re

from bot.files.packs.other_languages import in_english
from bot.game.play.clock import SHORTEST_CLOCK
from solvers.errors import Unreadable
from solvers.languages import Language
from solvers.numbers.reading import read_tiles
from solvers.phrases import Joined, Phrase, phrase, phrase_as
from solvers.wording import clip

MOST_POINTS, MOST_TIMES = 100, 10

_MULTIPLES = {"normal": 1, "single": 1, "double": 2, "doubled": 2, "treble": 3, "triple": 3, "quadruple": 4}
_SECS = r"(?: ?s(?:ec(?:ond)?s?)?)"
_DAY = r"(?:0?[1-9]|[12]\d|3[01])"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = (
    rf"(?i)\d{{4}}[-/.]\d\d?[-/.]\d\d?(?:[ T].*)?|{_DAY}([-/.]){_DAY}\1(?:\d\d|\d{{4}})(?: \d+:.*)?"
    rf"|(?:\d+[-/ ])?{_MONTH}(?:[-/, ]+\d+)*|\d+:\d\d(?::\d\d)?(?: ?[ap]m)?"
)
# 75,100 is two tiles, but 12,345,100 is what a spreadsheet makes of 1,2,3,4,5,100.
_ONE_NUMBER = r"(?i)\d+(?:\.\d+)?|\d(?:[.,]\d+)?e\+?\d+|(?!\d+(?:,100)+$)\d{1,3}(?:,\d{3})+(?:\.0+)?"
_ONE_OF_THEIRS = r"\d+,\d\d?|\d{1,3}(?:\.\d{3})+(?:,0+)?"  # with a decimal comma
_AS_TEXT = phrase("Format the column as text, and type the tiles with spaces between them.")
_SECONDS, _POINTS = phrase_as("a cell of a pack", "Seconds"), phrase_as("a cell of a pack", "Points")
_NOT_WHOLE = phrase("{name} must be a whole number from {least} to {most:,}, not {cell}.")
_LIKE_A_DATE = phrase(
    "{name} must be a whole number from {least} to {most:,}, not {cell}, which looks like a date or time."
)


def quoted(text: str) -> Phrase:
    return phrase_as("in quotation marks", '"{text}"', text=clip(text))


def read_number_tiles(text: str, language: Language) -> tuple[int, ...]:
    if re.fullmatch(_DATE, text):
        shown = quoted(text.removesuffix(" 00:00:00"))
        cause = phrase("The spreadsheet seems to have turned the tiles into a date or time, {cell}.", cell=shown)
    elif re.fullmatch(_ONE_NUMBER, text) or (language is not Language.EN and re.fullmatch(_ONE_OF_THEIRS, text)):
        cause = phrase("The spreadsheet seems to have turned the tiles into one number, {cell}.", cell=quoted(text))
    else:
        return read_tiles(text, language=language)
    raise Unreadable(Joined(" ", [cause, _AS_TEXT]))


def read_seconds(text: str, most: int, language: Language) -> int:
    """Also reads "60s", "1 min", "1.5 minutes", "1m 30s" and "1:30"."""
    if language is not Language.EN:
        text = re.sub(r"(?<=\d),(?=\d+ ?m)", ".", in_english(text, language, "cells")).removesuffix(" .")
    if minutes := re.fullmatch(
        rf"(?i)(\d{{1,3}}(?:\.\d+)?)(?: ?m(?:in(?:ute)?s?)?\.?|:(?=\d\d$)) ?(?:(\d\d?){_SECS}?)?", text
    ):
        text = str(round(60 * float(minutes[1])) + int(minutes[2] or 0))
    return read_whole_number(_SECONDS, re.sub(rf"(?i)(?<=\d){_SECS}$", "", text), SHORTEST_CLOCK, most, language)


def read_points(text: str, language: Language) -> tuple[int, int]:
    """What the best answer is worth, or else 0; and what points are multiplied by."""
    bare = re.sub(r"\s|p(oin)?ts?|!", "", in_english(text, language, "cells").lower())
    if bare in _MULTIPLES:
        return 0, _MULTIPLES[bare]
    if times := re.fullmatch(r"[x×*](\d+)|(\d+)[x×]", bare):
        return 0, read_whole_number(phrase("A multiplier"), times[1] or times[2], 1, MOST_TIMES, language)
    if not bare[:1].isdigit():
        raise Unreadable(
            phrase("Points must be a number, or a multiplier such as double or x3, not {cell}.", cell=quoted(text))
        )
    return read_whole_number(_POINTS, bare, 1, MOST_POINTS, language), 1


def read_whole_number(name: Phrase, text: str, least: int, most: int, language: Language) -> int:
    """Reads 812.0, 812,00, 8.12E+02 and 1,000. With the language's decimal sign, 1.000 is either of two numbers."""
    readings, point = set(), "." if language is Language.EN else ","
    if whole := re.fullmatch(r"'?\+?(\d{1,9})(?:[.,]0*)?", text):
        readings.add(int(whole[1]))
    if re.fullmatch(r"(?i)\d(\.\d+)?e\+?0?\d", text) and float(text).is_integer():
        readings.add(int(float(text)))
    if grouped := re.fullmatch(r"(\d)([,. '’])(\d{3})(?:[.,]0+)?", text):
        thousands = int(grouped[1] + grouped[3])
        readings = readings | {thousands} if grouped[2] == point else {thousands}
    match sorted(number for number in readings if least <= number <= most):
        case [number]:
            return number
        case [small, large]:
            either = phrase("{name} {cell} could be {small} or {large}. Write it with digits alone.")
            raise Unreadable(either.of(name=name, cell=quoted(text), small=small, large=large))
    refusal = _LIKE_A_DATE if re.fullmatch(_DATE, text) else _NOT_WHOLE
    raise Unreadable(refusal.of(name=name, least=least, most=most, cell=quoted(text)))
