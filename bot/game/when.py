"""Reading a day and a time as a host types them. What could mean two things is refused."""

import re
import unicodedata
from datetime import date, datetime, time, timedelta

from bot.game.calendar import local, moment_of
from solvers.errors import AgainstTheRules, Unreadable
from solvers.wording import clip

FURTHEST_DAYS = 366
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)

_EXAMPLES = "as in friday 8pm, tomorrow 7.30pm or 2027-01-08 20:00"
_ISO_DATE = r"\b(\d{4})[-/](\d\d?)[-/](\d\d?)(?:t(?=\d)|\b)"
_TIME = r"(?<![\d:./-])(\d\d?)(?:[:.h](\d\d)(?::00)?(?: ?([ap])\.?m\b\.?)?| ?([ap])\.?m\b\.?)(?![\d:]|\.\d)"
_FROM_NOW = r"in (\d{1,4}|an?) ?(m|mins?|minutes?|h|hrs?|hours?)"
_FILLERS = ("at", "on", "this", "the", "of", "night", "evening", "@", "-")


def read_when(text: str, zone: str, now: float, *, repeats: bool = False) -> datetime:
    """What clocks in that zone will read. It is in the future, and they read it just once."""
    typed, here = _tidy(text), local(now, zone).replace(tzinfo=None)
    if soon := re.fullmatch(_FROM_NOW, typed):
        amount = int(soon[1]) if soon[1].isdigit() else 1
        when = local(round(now) + amount * (60 if soon[2][0] == "m" else 3600), zone).replace(tzinfo=None, fold=0)
    else:
        when = _read_day_and_time(typed, here, repeats=repeats)
    _check(when, here, zone, now)
    return when


def read_time(text: str) -> time:
    """Alone, and so on the 24-hour clock unless it says am or pm."""
    typed = _tidy(text).replace("midnight", "00:00")
    hour, rest = _take_time(typed, is_24_hour=True)
    if rest.strip():
        raise Unreadable(f'I can\'t read "{clip(text)}" as a time. Write it as in 9am or 18:30')
    return hour


def in_words(when: datetime) -> str:
    """Such as "Friday 8 January 2027 at 20:00", whatever the machine's language."""
    return f"{WEEKDAYS[when.weekday()].title()} {when.day} {MONTHS[when.month - 1].title()} {when.year} at {when:%H:%M}"


def _tidy(text: str) -> str:
    words = re.sub(r"[\s,\"'`‘’“”]+", " ", unicodedata.normalize("NFKC", text).lower().replace("–", "-"))
    return re.sub(r"\b(12 ?)?(noon|midday)\b", "12pm", words).strip()


def _read_day_and_time(typed: str, here: datetime, *, repeats: bool) -> datetime:
    if "midnight" in typed:
        raise Unreadable("midnight could be the start of that day or its end. Write 23:59, or 00:00 on the day after")
    iso = re.search(_ISO_DATE, typed)
    hour, rest = _take_time(re.sub(_ISO_DATE, " ", typed), is_24_hour=bool(iso))
    words = [word for word in (each.rstrip(".") for each in rest.split()) if word and word not in _FILLERS]
    if "every" in words:
        if not repeats:
            raise Unreadable("for a quiz that comes round again, choose weekly or fortnightly in repeat")
        words.remove("every")
    is_next = words[:1] == ["next"] and len(words) == 2
    weekday = next((word for word in words if _index(word, WEEKDAYS) is not None), "")
    others = [word for word in words[is_next:] if word != weekday]
    if weekday and not others and not iso:
        when = datetime.combine(here.date() + timedelta(((_index(weekday, WEEKDAYS) or 0) - here.weekday()) % 7), hour)
        return when + timedelta(weeks=1) if when <= here or (is_next and when.date() == here.date()) else when
    day = _date(*map(int, iso.groups())) if iso and not others else _read_day(others, here.date(), has_iso=bool(iso))
    if weekday and _index(weekday, WEEKDAYS) != day.weekday():
        raise Unreadable(f"that date is a {WEEKDAYS[day.weekday()].title()}, so I can't tell which day you mean")
    return datetime.combine(day, hour)


def _take_time(typed: str, *, is_24_hour: bool) -> tuple[time, str]:
    """The time, and the rest of the text."""
    found = list(re.finditer(_TIME, typed))
    if not found:
        bare = re.search(r"(?:^|[a-z]day |^[a-z]{3} |\bat |tomorrow |tonight )(\d\d?)(?: o ?clock)?$", typed)
        if bare and 0 < int(bare[1]) <= 12 and _index(typed.split()[0], MONTHS) is None:
            raise Unreadable(f"{bare[1]} could be morning or evening. Write {bare[1]}am or {bare[1]}pm")
        raise Unreadable(f"I can't find a time of day in that. Write it {_EXAMPLES}")
    if len(found) > 1:
        raise Unreadable(f"that has more than one time in it. Give just the start, {_EXAMPLES}")
    (match,) = found
    hour, minute, half = int(match[1]), int(match[2] or 0), match[3] or match[4]
    if hour > 23 or minute > 59 or (half == "a" and hour > 12) or (half == "p" and not hour):
        raise Unreadable(f"there is no such time as {match[0]}")
    if not half and not is_24_hour and len(match[1]) == 1 and hour:
        raise Unreadable(f"{match[0]} could be morning or evening. Write {match[0]}am or {match[0]}pm")
    if half:
        hour = hour % 12 + (12 if half == "p" else 0)
    return time(hour, minute), f"{typed[: match.start()]} {typed[match.end() :]}"


def _read_day(words: list[str], today: date, *, has_iso: bool) -> date:
    text = " ".join(words)
    if not has_iso:
        if text in ("", "today", "tonight", "tomorrow"):
            return today + timedelta(days=text == "tomorrow")
        number, year = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?: (?P<year>\d{4}))?"
        for pattern in (rf"{number} ?(?P<month>[a-z]+){year}", rf"(?P<month>[a-z]+) ?{number}{year}"):
            if (found := re.fullmatch(pattern, text)) and (month := _index(found["month"], MONTHS)) is not None:
                has_gone = (month + 1, int(found["day"])) < (today.month, today.day)
                return _date(int(found["year"] or today.year + has_gone), month + 1, int(found["day"]))
    if re.fullmatch(r"\d\d?[/.-]\d\d?([/.-]\d+)?", text):
        raise Unreadable(f"in {text} the day or the month could come first. Write the month's name, as in 8 jan 8pm")
    raise Unreadable(f"I can't read \"{clip(text)}\". Give a day and a time in the server's own zone, {_EXAMPLES}")


def _index(word: str, names: tuple[str, ...]) -> int | None:
    """Of the name that it is, or is short for."""
    stem = "wed" if word == "weds" else word
    return next((index for index, name in enumerate(names) if len(stem) > 2 and f"{name}s".startswith(stem)), None)


def _date(year: int, month: int, day: int) -> date:
    try:
        return date(year, month, day)
    except ValueError:
        raise Unreadable(f"there is no such date as {year}-{month:02}-{day:02}") from None


def _check(when: datetime, here: datetime, zone: str, now: float) -> None:
    if when - here > timedelta(days=FURTHEST_DAYS):
        raise AgainstTheRules(f"{in_words(when)} is more than a year away")
    if here - when > timedelta(days=1) or moment_of(when.replace(fold=1), zone) <= now >= moment_of(when, zone):
        raise AgainstTheRules(f"{in_words(when)} has passed: in {zone} it is {in_words(here)}")
    first, second = moment_of(when, zone), moment_of(when.replace(fold=1), zone)
    if first > second:
        raise AgainstTheRules(f"{in_words(when)} does not exist in {zone}, as the clocks go forward then")
    if first < second:
        raise AgainstTheRules(f"{in_words(when)} comes twice in {zone}, as the clocks go back then")
