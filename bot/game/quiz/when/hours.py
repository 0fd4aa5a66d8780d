"""The time of day in what a host typed."""

import re
from collections.abc import Mapping, Sequence
from datetime import time

from solvers.errors import Unreadable
from solvers.phrases import phrase, phrase_as

EXAMPLES = phrase_as("each is typed just so", "friday 8pm, tomorrow 7.30pm or 2027-01-08 20:00")
NO_TIME = phrase("I can't find a time of day in that. Write it as in {examples}", examples=EXAMPLES)

_HALF = r"(?: ?\.?(?P<half>[ap])(?:\.?m)?\b\.?)"
_FIGURES = r"(?P<hour>\d\d?)(?:(?:[:.h]| (?=[0-5][05] ?[ap]\.?m\b))?(?P<minute>\d\d)(?::00(?:\.0+)?)?)?"
_SPOKEN = r"(?:(?P<before>half(?: past)?|(?:a )?quarter (?:past|after|to)|(?:5|10|20|25) past) )?"
_TIME = rf"{_SPOKEN}(?<![\d:./]){_FIGURES}(?: ?(?:o ?clock|h(?:rs)?\b))?{_HALF}?(?![\d:/]|[a-z]|\.\d)"
_UNTIL = r" ?(?:-|to|till?|until) ?"
# The hours that each word can mean. Which day 1am on Friday night falls on is anybody's guess.
_PARTS_OF_THE_DAY = {
    "morning": range(1, 12),
    "lunchtime": range(11, 15),
    "afternoon": range(12, 19),
    "evening": range(16, 24),
    "eve": range(16, 24),
    "tonight": range(17, 24),
    "night": range(17, 24),
}


def take_time(typed: str, more_parts: Mapping[str, range], *, is_24_hour: bool) -> tuple[list[time], str]:
    """Each time that it could mean, and the rest of the text. Of a span such as 8-10pm, that is the start."""
    found, parts = list(re.finditer(_TIME, typed)), {**_PARTS_OF_THE_DAY, **more_parts}
    if len(found) == 2 and re.fullmatch(_UNTIL, typed[found[0].end() : found[1].start()]):
        start, end = found
        if re.search(r"(?<!from )\b(5|10|20|25) to $", typed[: end.start()]):
            span = f"{start[0]} to {end[0]}"
            raise Unreadable(
                phrase(
                    '"{typed}" could mean two things. Give just the start, as in {examples}',
                    typed=span,
                    examples=EXAMPLES,
                )
            )
        readings = _just_before(_readings(start, is_24_hour), _readings(end, is_24_hour))
    else:
        clear = [each for each in found if each[0].strip("0123456789") or each["minute"]]
        after_at = [each for each in found if typed[: each.start()].endswith(("at ", "@ ", "@"))]
        if not found:
            return [], typed
        if len(times := clear or after_at or found) > 1:
            raise Unreadable(
                phrase("that has more than one time in it. Give just the start, as in {examples}", examples=EXAMPLES)
            )
        start = end = times[0]
        readings = _readings(start, is_24_hour and not _part_of_the_day(typed, parts))
    rest = f"{typed[: start.start()]} {typed[end.end() :]}"
    if part := _part_of_the_day(rest, parts):
        readings = [each for each in readings if each.hour in parts[part[1]]]
        if not readings:
            raise Unreadable(
                phrase(
                    '"{time}" and "{word}" could mean two things. Write its day, and am or pm',
                    time=start[0],
                    word=part[1],
                )
            )
        rest = rest.replace(part[0], "today" if part[1] == "tonight" or part[0].startswith("this") else "", 1)
    return readings, rest


def ask_which(readings: Sequence[time]) -> Unreadable:
    hour = f"{readings[0].hour % 12 or 12}{f':{readings[0]:%M}' if readings[0].minute else ''}"
    return Unreadable(phrase("{hour} could be morning or evening. Write {hour}am or {hour}pm", hour=hour))


def _part_of_the_day(typed: str, parts: Mapping[str, range]) -> re.Match[str] | None:
    return re.search(rf"\b(?:in the |at |this )?({'|'.join(parts)})\b", typed)


def _readings(found: re.Match[str], is_24_hour: bool) -> list[time]:
    hour, minute, half = int(found["hour"]), int(found["minute"] or 0), found["half"]
    if hour > 23 or minute > 59 or (half == "a" and hour > 12) or (half == "p" and not hour):
        raise Unreadable(phrase("there is no such time as {typed}", typed=found[0]))
    if half:
        hours = [hour % 12 + (12 if half == "p" else 0)]
    elif hour > 12 or found["hour"].startswith("0") or (found["minute"] and (is_24_hour or hour == 12)):
        hours = [hour]
    else:
        hours = [hour % 12, hour % 12 + 12]
    minute += _minutes_past(found["before"] or "")
    return [time(*divmod((60 * each + minute) % (24 * 60), 60)) for each in hours]


def _minutes_past(words: str) -> int:
    """Half 7 is half past, as it is in Britain."""
    if "quarter" in words:
        return -15 if words.endswith("to") else 15
    return 30 if "half" in words else int(words.removesuffix(" past") or 0)


def _just_before(starts: list[time], ends: list[time]) -> list[time]:
    """No quiz lasts twelve hours, so an end that is clear settles the start."""
    if len(ends) > 1:
        return starts
    return [min(starts, key=lambda start: (60 * (ends[0].hour - start.hour) + ends[0].minute - start.minute) % 1440)]
