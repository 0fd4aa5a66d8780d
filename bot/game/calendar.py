"""Days and time zones. A day is an ISO date, and a moment is seconds since 1970."""

import re
from datetime import date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from solvers.errors import Unreadable
from solvers.letters.spelling import plain_letters
from solvers.wording import clip

UTC = "UTC"
DAY_SECONDS = 24 * 3600
USUAL_ZONES = (
    *("Europe/London", "Europe/Dublin", "Europe/Paris", "America/New_York", "America/Chicago", "America/Los_Angeles"),
    *("Australia/Sydney", "Pacific/Auckland", UTC),
)


def local(moment: float, zone: str) -> datetime:
    return datetime.fromtimestamp(moment, ZoneInfo(zone))


def moment_of(on_the_wall: datetime, zone: str) -> float:
    """When clocks there read that: the first time, if they do twice, and an hour later if they skip it."""
    return on_the_wall.replace(tzinfo=ZoneInfo(zone)).timestamp()


def day_of(moment: float, zone: str = UTC) -> str:
    return local(moment, zone).date().isoformat()


def days_on(day: str, days: int) -> str:
    return (date.fromisoformat(day) + timedelta(days=days)).isoformat()


def next_at(hour: time, zone: str, after: float) -> float:
    today = local(after, zone).date()
    moments = (moment_of(datetime.combine(today + timedelta(days=days), hour), zone) for days in range(3))
    return next(moment for moment in moments if moment > after)


def most_behind_utc(zone: str, now: float) -> int:
    """In seconds, at any season."""
    offsets = (local(now + days * DAY_SECONDS, zone).utcoffset() or timedelta() for days in range(0, 365, 30))
    return max(0, -int(min(offsets).total_seconds()))


def read_zone(text: str) -> str:
    """An IANA name in any case, or its city alone."""
    wanted = _bare(text)
    found = [zone for zone in _zones() if _bare(zone) == wanted]
    found = found or [zone for zone in _zones() if _bare(zone.rpartition("/")[2]) == wanted and "Etc/" not in zone]
    if len(found) == 1:
        return found[0]
    examples = " or ".join(found[:3] or zones_like(text)[:3] or USUAL_ZONES[:1])
    raise Unreadable(f'I don\'t know which time zone "{clip(text)}" is. Give a region and a city, such as {examples}')


def zones_like(text: str) -> list[str]:
    """To suggest. Etc/GMT+1 and its like are left out, as their signs are the opposite of what people mean."""
    if not (wanted := _bare(text)):
        return list(USUAL_ZONES)
    found = [zone for zone in _zones() if wanted in _bare(zone) and not zone.startswith("Etc/")]
    return sorted(found, key=lambda zone: (zone not in USUAL_ZONES, zone))


@cache
def _zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


def _bare(name: str) -> str:
    return re.sub(r"[\s_.]|-(?!\d)", "", plain_letters(name))
