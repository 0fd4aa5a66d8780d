"""Reading a day and a time as a host types them. What could mean two things is asked about."""

import re
import unicodedata
from datetime import datetime, time, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from bot.game.days import local, moment_of
from bot.game.quiz.when.days import read_day, take_date
from bot.game.quiz.when.hours import NO_TIME, ask_which, take_time
from bot.game.quiz.when.other_languages import in_english, language_of, parts_of_the_day
from bot.game.quiz.zones import NICKNAMES, USUAL_ZONES, Nickname, zones_named
from solvers.errors import AgainstTheRules, Unreadable
from solvers.languages import Language
from solvers.phrases import Phrase, Template, phrase
from solvers.wording import clip

FURTHEST_DAYS = 366
LONGEST_TIME = 100  # as it is typed

_HOURS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_SHORTHAND = {
    r"(12 ?)?(noon|midday)": "12pm",
    r"tmrw?|tmw|tomm?orr?ow|tomoz|tomo|2moro|2morrow": "tomorrow",
    r"tonite|2nite": "tonight",
    r"(start(s|ing)?|sharp|prompt|please|approx|around|about)": "",
    r"(forty|fourty)[ -]five": "45",
    **{word: str(number) for number, word in enumerate(_HOURS, 1)},
    "fifteen": "15",
    "twenty": "20",
    "thirty": "30",
    "forty": "40",
    "fifty": "50",
}
_SPANS = {
    r"half (an? )?h(ou)?r": "30m",
    r"(a )?quarter of an hour": "15m",
    r"\ban? (?=ho?u?r|min)": "1",
    r"(?<=\d) and a half ?": ".5",
    r"(?<=\d) ?(hours?|hrs?) and a half": ".5h",
}
_SPAN = r"(?:(\d{1,3}(?:\.\d{1,2})?) ?h(?:ou)?r?s? ?(?:and )?)?(?:(\d{1,4}) ?(?:m|mins?|minutes?)?)?"
# 7 for 7.30: the second is the start, and is within two hours. From 12 to 1 is -11.
_DOORS_OPEN = r"(?<![\d:.])(\d\d?)(?:[:.]\d\d)? ?(?:[ap]m)? for (?=(\d\d?)(?![\d.]* ?(?:h|min)))"
_OFFSET = r"(?:\b(?:utc|gmt) ?|(?<=:\d\d:\d\d)|(?<=t\d\d:\d\d))([+-])(0?\d|1[0-4])(?::?([0-5]\d))?$"


def read_when(text: str, zone: str, now: float, *, repeats: bool = False, language: Language = Language.EN) -> datetime:
    """What clocks in that zone will read. It is in the future, and they read it just once.

    `language` is the server's. A host's own Discord may show them examples in another, so those are read too.
    """
    try:
        return _read_when(text, zone, now, repeats, language)
    except Unreadable as error:
        if (theirs := language_of(text, language)) is language:
            raise _quoting_only(text, error, language) from None
    return read_when(text, zone, now, repeats=repeats, language=theirs)


def _quoting_only(text: str, error: Unreadable, language: Language) -> Unreadable:
    """What was typed, and not the English that it was put into."""
    cause = error.cause
    if language is Language.EN or not isinstance(cause, Template) or "typed" not in cause.values:
        return error
    is_theirs = str(cause.values["typed"]).lower() in text.lower()
    return error if is_theirs else Unreadable(cause.of(**cause.values | {"typed": clip(text)}))


def _read_when(text: str, zone: str, now: float, repeats: bool, language: Language) -> datetime:
    typed = _tidy(text, language)
    if "midnight" in typed:
        raise Unreadable(
            phrase("midnight could be the start of that day or its end. Write 23:59, or 00:00 on the day after")
        )
    if "every other" in typed:
        raise Unreadable(
            phrase("for every other week, give just the first day and time, and choose fortnightly in repeat")
        )
    if re.search(r"\bevery\b", typed) and not repeats:
        raise Unreadable(phrase("for a quiz that comes round again, choose weekly or fortnightly in repeat"))
    if typed == "now":
        raise Unreadable(phrase("to play now, use /quiz start"))
    moment = _moment_in(typed, now)
    if moment is None:
        typed, clocks = _take_zone(typed)
        when = _read_day_and_time(typed, datetime.fromtimestamp(now, (clocks or [ZoneInfo(zone)])[0]), language)
        moment = _the_one_moment(when, clocks) if clocks else None
    if moment is not None:
        when = local(moment, zone).replace(tzinfo=None, fold=0)
    _check(when, zone, now)
    return when


def read_time(text: str, language: Language = Language.EN) -> time:
    """Alone, and so on the 24-hour clock if it has its minutes and does not say which half of the day."""
    typed = _tidy(text, language).replace("midnight", "00:00")
    if language is not Language.EN:
        typed = typed.removeprefix("at ")
    readings, rest = take_time(typed, parts_of_the_day(language), is_24_hour=True)
    if rest.strip() or not readings:
        raise Unreadable(phrase('I can\'t read "{typed}" as a time. Write it as in 9am or 18:30', typed=clip(text)))
    if len(readings) > 1:
        raise ask_which(readings)
    return readings[0]


def in_words(when: datetime) -> Phrase:
    """Such as "Friday 8 January 2027 at 20:00"."""
    return phrase("{when:%A} {day} {when:%B} {year} at {when:%H:%M}", when=when, day=when.day, year=when.year)


def _tidy(text: str, language: Language) -> str:
    typed = unicodedata.normalize("NFKC", text).lower()
    typed = re.sub(r"[,\"'`‘’“”«»()!\s]+", " ", re.sub("[–—]", "-", typed))
    typed = in_english(typed, language)
    for short, in_full in _SHORTHAND.items():
        typed = re.sub(rf"\b(?:{short})\b", in_full, typed)
    return " ".join(typed.split()).rstrip(".")


def _moment_in(typed: str, now: float) -> float | None:
    """For what needs no calendar: a Discord timestamp, or so long from now."""
    if stamp := re.fullmatch(r"<t:(\d{1,10})(?::[a-z])?>", typed):
        return int(stamp[1])
    for words, figures in _SPANS.items():
        typed = re.sub(words, figures, typed)
    span = re.fullmatch(rf"(?:in |\+)?{_SPAN}(?: from now| time)?", typed)
    is_from_now = typed.startswith(("in ", "+")) or typed.endswith("from now") or re.search("min|hour|hr", typed)
    if span and is_from_now and (span[1] or (span[2] and "m" in typed.removesuffix(" from now"))):
        return round(now) + 60 * (round(60 * float(span[1] or 0)) + int(span[2] or 0))
    return None


def _take_zone(typed: str) -> tuple[str, list[tzinfo]]:
    """The rest of the text, and each clock that a zone at its end could mean."""
    if offset := re.search(_OFFSET, typed):
        ahead = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return typed[: offset.start()].strip(), [timezone(ahead if offset[1] == "+" else -ahead)]
    words = re.sub(r"(?<=\d)z$", " utc", typed).removesuffix(" time").split()
    for start in (-2, -1):
        name = " ".join(words[start:])
        is_called_a_zone = "/" in name or typed.endswith(" time")  # Christmas and Easter are islands too
        zones = (zone for zone in zones_named(name) if is_called_a_zone or zone in USUAL_ZONES)
        known = NICKNAMES.get(name.upper()) or next(map(Nickname, zones), None)
        if known:
            fixed = [] if known.hours_ahead is None else [timezone(timedelta(hours=known.hours_ahead), name.upper())]
            return " ".join(words[:start]), [ZoneInfo(known.zone), *fixed]
    return typed, []


def _the_one_moment(when: datetime, clocks: list[tzinfo]) -> float:
    there, *others = (when.replace(tzinfo=clock) for clock in clocks)
    if others and others[0].utcoffset() != there.utcoffset():
        raise Unreadable(
            phrase(
                "clocks in {zone} will be on {actual} then, not {typed}, so that could be either of two times. "
                "Write {actual} or UTC, or leave the zone out to use the server's",
                zone=str(clocks[0]),
                actual=there.tzname(),
                typed=str(clocks[1]),
            )
        )
    return there.timestamp()


def _read_day_and_time(typed: str, now_there: datetime, language: Language) -> datetime:
    here = now_there.replace(tzinfo=None)
    dates, rest = take_date(typed, here.date(), day_first=language is not Language.EN)
    rest = re.sub(_DOORS_OPEN, lambda both: "" if int(both[2]) - int(both[1]) in (0, 1, 2, -11) else both[0], rest)
    readings, rest = take_time(rest, parts_of_the_day(language), is_24_hour=bool(re.search(r"\b\d{4}[-/]\d", typed)))
    if not readings:
        raise Unreadable(NO_TIME)
    whens = [read_day(rest, dates, hour, here) for hour in readings]
    to_come = [when for when in whens if when > here] or whens[-1:]
    if len(to_come) > 1:
        raise ask_which(readings)
    return to_come[0]


def _check(when: datetime, zone: str, now: float) -> None:
    here, said = local(now, zone).replace(tzinfo=None), in_words(when)
    if when - here > timedelta(days=FURTHEST_DAYS):
        raise AgainstTheRules(phrase("{when} is more than a year away", when=said))
    if here - when > timedelta(days=1) or moment_of(when.replace(fold=1), zone) <= now >= moment_of(when, zone):
        raise AgainstTheRules(
            phrase("{when} has passed: in {zone} it is {now}", when=said, zone=zone, now=in_words(here))
        )
    first, second = moment_of(when, zone), moment_of(when.replace(fold=1), zone)
    if first > second:
        raise AgainstTheRules(
            phrase("{when} does not exist in {zone}, as the clocks go forward then", when=said, zone=zone)
        )
    if first < second:
        raise AgainstTheRules(phrase("{when} comes twice in {zone}, as the clocks go back then", when=said, zone=zone))
