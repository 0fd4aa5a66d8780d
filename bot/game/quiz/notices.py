"""What a channel is owed when it has no game to owe it: news of a schedule or a change, a reminder, a ceremony."""

from dataclasses import dataclass
from datetime import time
from enum import StrEnum

from bot.game.days import DAY_SECONDS, WEEK_SECONDS, next_at
from bot.game.house_rules import HouseRules
from bot.game.league.leagues import League
from bot.game.play.clock import UNAIDED_SECONDS
from bot.game.quiz.schedules import Schedule
from bot.game.state import Post, Topic

DAILY_LATE_SECONDS = 12 * 3600
ANNOUNCEMENT = Post(0, Topic.OPENING, 0)  # a display needs one, though no game owes it


class News(StrEnum):
    """The values are stored."""

    COMING = "coming"
    LOBBY_OPEN = "lobby open"
    HELD_UP = "held up"
    MISSED_AWAY = "missed while away"
    MISSED_BUSY = "missed while busy"
    RESTING = "resting"
    DAILY = "daily"
    DUEL_CLOSING = "duel closing"
    CHANGED = "changed"
    CEREMONY = "ceremony"
    LEAGUE_WEEK = "league week"
    LEAGUE_REMINDER = "league reminder"
    LEAGUE_EXTENDED = "league extended"
    CORRECTION = "correction"  # an edit to an announcement


@dataclass(frozen=True)
class Notice:
    """It is stored as JSON until it has been posted, or has gone stale."""

    home: int
    channel: int
    news: News
    due_at: float
    stale_at: float
    schedule: Schedule | None = None  # as it was
    missed: float | None = None  # the start that did not happen
    refused_at: float | None = None  # the first time
    duel: str = ""
    season: str = ""
    change: str = ""  # its id in the log
    league: str = ""
    week: int = 0

    @property
    def about(self) -> str:
        if self.league:
            return f"{self.league}/{self.week}/{News.LEAGUE_WEEK if self.news is News.CORRECTION else self.news}"
        return self.schedule.id if self.schedule else self.duel or self.season or self.change

    @property
    def subject(self) -> str | None:
        """Only the latest notice of each is owed. The daily's has none."""
        return f"{self.about}/correction" if self.news is News.CORRECTION else self.about or None

    @property
    def is_an_announcement(self) -> bool:
        """It says what may change, so its message is remembered, to be corrected."""
        of_a_schedule = (News.COMING, News.RESTING, News.MISSED_AWAY, News.MISSED_BUSY)
        return self.news in (*of_a_schedule, News.CEREMONY, News.LEAGUE_WEEK)


def notice_of(news: News, schedule: Schedule, now: float) -> Notice:
    stale_at = now + DAY_SECONDS
    if news in (News.COMING, News.HELD_UP):
        stale_at = schedule.start_by
    elif news is News.LOBBY_OPEN:  # a mute can put the lobby off
        stale_at = schedule.start_by + UNAIDED_SECONDS
    return Notice(schedule.place.home, schedule.place.channel, news, now, stale_at, schedule)


def notice_in(home: int, channel: int, news: News, now: float, *, season: str = "", change: str = "") -> Notice:
    return Notice(home, channel, news, now, now + WEEK_SECONDS, season=season, change=change)


def league_notice(league: League, news: News, week: int, now: float) -> Notice:
    """Results are still wanted after a long mute."""
    return Notice(league.home, league.channel, news, now, now + 8 * WEEK_SECONDS, league=league.id, week=week)


def what_comes_next(schedule: Schedule, now: float) -> Notice:
    """For one that has a night still to play. If it was missed it waits for an official, as if it were resting."""
    return notice_of(News.RESTING if schedule.is_resting or schedule.missed_at else News.COMING, schedule, now)


def next_daily_post(home: int, house: HouseRules, after: float) -> Notice | None:
    """One that is late is still posted, for half a day or until that day is over."""
    if house.daily_channel is None:
        return None
    due_at = next_at(house.daily_time, house.zone, after)
    stale_at = min(due_at + DAILY_LATE_SECONDS, next_at(time(0), house.zone, due_at))
    return Notice(home, house.daily_channel, News.DAILY, due_at, stale_at)
