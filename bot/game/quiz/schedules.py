"""A quiz on the calendar: when its lobby opens, and what each night does to it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from enum import StrEnum
from itertools import count

from bot.game.days import DAY_SECONDS, moment_of
from bot.game.events import Who
from bot.game.play.clock import LATE_LOBBY_SECONDS
from bot.game.play.starting import Place
from bot.game.rounds import Pack
from bot.game.state import Game
from solvers.errors import AgainstTheRules
from solvers.phrases import Words, phrase

MOST_SCHEDULES = 10
OPENS_EARLY_SECONDS = 10 * 60
LATEST_START_SECONDS = 15 * 60
UNPLAYED_NIGHTS = 3
MISSED_KEPT_DAYS = 30
NIGHTS_AHEAD = 24  # that can be moved, skipped or given a pack. With tonight, they fill a list


class Repeat(StrEnum):
    ONCE = "once"
    WEEKLY = "weekly"
    FORTNIGHTLY = "fortnightly"


_WEEKS = {Repeat.WEEKLY: 1, Repeat.FORTNIGHTLY: 2}


@dataclass(frozen=True)
class Schedule:
    """It is stored as JSON. It names nobody: its people have rows of their own."""

    id: str
    place: Place
    when: datetime  # the usual start of `night`, as the zone's clocks will read, so it keeps its hour when they change
    zone: str
    repeat: Repeat = Repeat.ONCE
    title: str = ""
    role: int | None = None
    format: str | None = None
    seconds: int | None = None
    teams: bool = False
    latest_game: str = ""
    is_held_up: bool = False  # the channel was busy when its lobby was due
    unplayed: int = 0  # nights running
    missed_at: float = 0  # if its one night was. It is then off the calendar, and waits for a new time
    season: str = ""  # which one it counts for; see `seasons.py`
    night: int = 1  # the number of the first that has not gone by. A pack waits for a night by its number
    moved: dict[int, float] = field(default_factory=dict)  # the start of each night that is not at its usual time
    skipped: tuple[int, ...] = ()

    @property
    def name(self) -> Words:
        return self.title or phrase("Quiz night")

    @property
    def next_night(self) -> int:
        return next(night for night in count(self.night) if night not in self.skipped)

    @property
    def starts_at(self) -> float:
        return self.start_of(self.next_night)

    def usual_time_of(self, night: int) -> datetime:
        return self.when + timedelta(weeks=_WEEKS.get(self.repeat, 0) * (night - self.night))

    def start_of(self, night: int) -> float:
        return self.moved.get(night) or moment_of(self.usual_time_of(night), self.zone)

    def nights(self, most: int = NIGHTS_AHEAD) -> range:
        """Those to come, skipped or not."""
        return range(self.night, self.night + (most if self.repeat in _WEEKS else not self.is_spent))

    def from_night(self, night: int) -> "Schedule":
        return replace(self, when=self.usual_time_of(night), night=night, is_held_up=False)

    @property
    def start_by(self) -> float:
        return self.starts_at + LATEST_START_SECONDS

    @property
    def last_call(self) -> float:
        """When it stops waiting for a member's game to end."""
        return self.start_by - LATE_LOBBY_SECONDS

    @property
    def is_resting(self) -> bool:
        return self.unplayed >= UNPLAYED_NIGHTS

    @property
    def is_spent(self) -> bool:
        """Its one night has opened."""
        return self.repeat is Repeat.ONCE and bool(self.latest_game)

    @property
    def kept_until(self) -> float:
        """For one that was missed."""
        return self.missed_at + MISSED_KEPT_DAYS * DAY_SECONDS

    @property
    def due_at(self) -> float | None:
        """When it next needs the bot. One that is spent goes when its game ends, or failing that, at this time."""
        if self.is_resting:
            return None
        if self.missed_at:
            return self.kept_until
        return self.starts_at + (DAY_SECONDS if self.is_spent else -OPENS_EARLY_SECONDS)

    def next_after(self, moment: float) -> "Schedule":
        schedule = replace(self, is_held_up=False)
        while schedule.repeat in _WEEKS and schedule.starts_at <= moment:
            gone = schedule.next_night
            moved = {night: start for night, start in schedule.moved.items() if night >= gone}
            skipped = tuple(night for night in schedule.skipped if night >= gone)
            schedule = replace(schedule.from_night(gone + 1), moved=moved, skipped=skipped)
        return schedule

    def missed(self, now: float) -> "Schedule":
        """One that repeats just goes on."""
        return replace(self, missed_at=now, latest_game="") if self.repeat is Repeat.ONCE else self

    def after_a_night(self, *, played: bool) -> "Schedule":
        return replace(self, unplayed=0 if played else self.unplayed + 1)

    def woken(self, now: float) -> "Schedule":
        return replace(self, unplayed=0).next_after(now)


@dataclass(frozen=True)
class WaitingPack:
    setter: Who
    pack: Pack
    night: int  # that it was meant for


def packs_by_night(schedule: Schedule, waiting: Iterable[WaitingPack]) -> dict[int, WaitingPack]:
    """One whose own night is skipped, or has gone by, takes the first after it that has no pack."""

    def is_played(night: int) -> bool:
        return night >= schedule.night and night not in schedule.skipped

    packs: dict[int, WaitingPack] = {}
    for each in sorted(waiting, key=lambda each: (not is_played(each.night), each.night)):
        packs[next(night for night in count(each.night) if is_played(night) and night not in packs)] = each
    return packs


def check_there_is_room(new: Schedule, others: Sequence[Schedule]) -> None:
    if any(each.place.channel == new.place.channel and _nights_of(each) & _nights_of(new) for each in others):
        raise AgainstTheRules(phrase("that would fall on another quiz in this channel; /quiz list has them"))
    if len(others) >= MOST_SCHEDULES:
        raise AgainstTheRules(
            phrase("a server can have {most} quizzes on the calendar; cancel one in /manage", most=MOST_SCHEDULES)
        )


def rounds_not_shown(game: Game) -> Pack:
    """With the intervals among them."""
    shown = len(game.closed_rounds)
    later = (each for each in game.setup.intervals if each.after > shown or not shown)
    intervals = tuple(replace(each, after=each.after - shown) for each in later)
    return Pack(game.setup.plan[shown:], intervals, name=game.setup.pack_name)


def _nights_of(schedule: Schedule) -> set[float]:
    """For the next year or more."""
    return {schedule.start_of(night) for night in schedule.nights(106) if night not in schedule.skipped}
