"""The day in what a host typed."""

import contextlib
import re
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from bot.game.quiz.when.hours import EXAMPLES
from solvers.errors import Unreadable
from solvers.phrases import phrase
from solvers.wording import clip

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)

JUST_GONE = 14  # days

_MONTH = rf"(?P<month>{'|'.join(month[:letters] for month in MONTHS for letters in (9, 4, 3))})(?![a-z])\.?"
_NOT_A_TIME = r"(?![\d:]|\.\d| ?[ap]\.?m\b)"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_BY_NAME = (
    rf"(?<![\d:.]){_DAY}[ /-]?(?:of )?{_MONTH}(?:[ /-](?P<year>YEAR)\b)?",
    rf"\b{_MONTH} ?(?:the )?{_DAY}{_NOT_A_TIME}(?: (?P<year>YEAR)\b)?",
)
_ISO = r"\b(\d{4})[-/](\d\d?)[-/](\d\d?)(?:t(?=\d)|\b)"
_IN_FIGURES = r"(?<![\d:.])(\d\d?)(?:/(\d\d?)(?:/(\d{4}|\d\d))?|([.-])(\d\d?)\4(\d{4}|\d\d))\b" + _NOT_A_TIME
_LENGTH = r"(\d{1,3}|a) (day|week|fortnight)s?"
_AHEAD = rf"\bin {_LENGTH}(?: time)?\b|\b{_LENGTH} (?:from now|from today|today)\b"
_DAYS_IN = {"day": 1, "week": 7, "fortnight": 14}
_DAYS_AHEAD = {"today": 0, "tomorrow": 1, "day after tomorrow": 2}
_FILLERS = ("at", "on", "this", "coming", "the", "of", "from", "for", "every", "@", "-")


def take_date(typed: str, today: date, *, day_first: bool) -> tuple[list[date], str]:
    """Each date that it could mean, if it has one in figures; and the rest of the text."""

    def rest(found: re.Match[str]) -> str:
        return f"{typed[: found.start()]} {typed[found.end() :]}".strip()

    if iso := re.search(_ISO, typed):
        return _that_exist([(int(iso[1]), int(iso[2]), int(iso[3]))], today), rest(iso)
    if figures := re.search(_IN_FIGURES, typed):
        first, second, year = int(figures[1]), int(figures[2] or figures[5]), int(figures[3] or figures[6] or 0)
        year += 2000 if 0 < year < 100 else 0
        dates = _that_exist([(year, second, first), (year, first, second)], today)
        return dates[:1] if day_first else dates, rest(figures)
    near_years = "|".join(str(today.year + years) for years in (-1, 0, 1, 2))  # 2030 is half past eight
    for pattern in _BY_NAME:
        if named := re.search(pattern.replace("YEAR", near_years), typed):
            month = next(number for number, name in enumerate(MONTHS, 1) if name.startswith(named["month"]))
            return _that_exist([(int(named["year"] or 0), month, int(named["day"]))], today), rest(named)
    if ahead := re.search(_AHEAD, typed):
        amount, unit = ahead[1] or ahead[3], ahead[2] or ahead[4]
        return [today + timedelta(_DAYS_IN[unit] * (1 if amount == "a" else int(amount)))], rest(ahead)
    return [], typed


def read_day(text: str, dates: Sequence[date], hour: time, here: datetime) -> datetime:
    """`text` is what is left without the date and the time. Where it leaves a choice, it is the next to come."""
    words = [word for word in (each.strip(".") for each in text.split()) if word and word not in _FILLERS]
    named = next((word for word in words if _weekday(word) is not None), "")
    weekday, others = _weekday(named), " ".join(word for word in words if word != named)
    coming = [day for days in range(63) if datetime.combine(day := here.date() + timedelta(days), hour) > here]
    if dates and not others:
        days = list(dates)
    elif not dates and others in _DAYS_AHEAD:
        days = [here.date() + timedelta(_DAYS_AHEAD[others])]
    elif not dates and (of_the_month := re.fullmatch(rf"(\d\d?)(?:st|nd|rd|th{'|' if named else ''})", others)):
        days = [day for day in coming if day.day == int(of_the_month[1])][:1]
    elif not dates and weekday is not None:
        days = _weeks_on(next(day for day in coming if day.weekday() == weekday), others, here.date())
    else:
        days = [] if others else coming[:1]
    if not days:
        raise Unreadable(
            phrase(
                'I can\'t read "{typed}". Give a day and a time, as in {examples}',
                typed=clip(others),
                examples=EXAMPLES,
            )
        )
    return datetime.combine(_the_one(days, weekday), hour)


def _weeks_on(first: date, words: str, today: date) -> list[date]:
    """Said on a Tuesday, "next Friday" is this week's to some, and next week's to others."""
    is_this_week = first.isocalendar()[:2] == today.isocalendar()[:2]
    later = first + timedelta(weeks=1)
    match words:
        case "":
            return [first]
        case "next":
            return [later] if first == today else [first, later] if is_this_week else [first]
        case "next week":
            return [later if is_this_week else first]
        case "week" | "a week":
            return [later]
    return []


def _the_one(days: Sequence[date], weekday: int | None) -> date:
    fitting = [day for day in days if weekday in (None, day.weekday())]
    if not fitting:
        raise Unreadable(phrase("that date is a {date:%A}, so I can't tell which day you mean", date=days[0]))
    if len(fitting) > 1:
        one, other = (phrase("{day} {date:%B}", day=each.day, date=each) for each in fitting)
        raise Unreadable(
            phrase("that could be {one} or {other}. Write the one that you mean, with the time", one=one, other=other)
        )
    return fitting[0]


def _weekday(word: str) -> int | None:
    """That it is, or is short for."""
    stem = "wed" if word == "weds" else word
    return next((index for index, name in enumerate(WEEKDAYS) if len(stem) > 2 and f"{name}s".startswith(stem)), None)


def _that_exist(readings: Sequence[tuple[int, int, int]], today: date) -> list[date]:
    """Each is a year, a month and a day. With no year, it is the next to come, unless it has only just gone."""
    dates, since = [], today - timedelta(days=JUST_GONE)
    for year, month, day in dict.fromkeys(readings):
        with contextlib.suppress(ValueError):
            dates.append(date(year or since.year + ((month, day) < (since.month, since.day)), month, day))
    if not dates:
        _, month, day = readings[0]
        raise Unreadable(phrase("there is no such date as day {day} of month {month}", day=day, month=month))
    return dates
