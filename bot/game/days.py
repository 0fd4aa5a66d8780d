"""Days and time zones. A day is an ISO date, and a moment is seconds since 1970."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

UTC = "UTC"
DAY_SECONDS = 24 * 3600
WEEK_SECONDS = 7 * DAY_SECONDS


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
