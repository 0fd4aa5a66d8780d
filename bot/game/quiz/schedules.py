"""A quiz on the calendar: when its lobby opens, and what each night does to it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum

from bot.game.days import DAY_SECONDS, moment_of
from bot.game.events import Who
from bot.game.names import name_key
from bot.game.play.clock import LATE_LOBBY_SECONDS
from bot.game.play.starting import Place
from bot.game.rounds import Pack
from bot.game.state import Game
from solvers.errors import AgainstTheRules
from solvers.phrases import ENGLISH, Catalogue, Phrase, Words, phrase
from solvers.wording import clip

MOST_SCHEDULES = 10
OPENS_EARLY_SECONDS = 10 * 60
LATEST_START_SECONDS = 15 * 60
UNPLAYED_NIGHTS = 3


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
    when: datetime  # the next start, as the zone's clocks will read, so that it keeps its hour when they change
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
    missed_at: float = 0  # if its one night was. It stays for a day, off the calendar, while its host is told

    @property
    def name(self) -> Words:
        return self.title or phrase("Quiz night")

    @property
    def starts_at(self) -> float:
        return moment_of(self.when, self.zone)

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
        """Its one night has come."""
        return self.repeat is Repeat.ONCE and bool(self.latest_game or self.missed_at)

    @property
    def due_at(self) -> float | None:
        """When it next needs the bot. One that is spent goes when its game ends, or failing that, at this time."""
        if self.is_resting:
            return None
        if self.missed_at:
            return self.missed_at + DAY_SECONDS
        return self.starts_at + (DAY_SECONDS if self.is_spent else -OPENS_EARLY_SECONDS)

    def next_after(self, moment: float) -> "Schedule":
        schedule = replace(self, is_held_up=False)
        while schedule.repeat in _WEEKS and schedule.starts_at <= moment:
            schedule = replace(schedule, when=schedule.when + timedelta(weeks=_WEEKS[schedule.repeat]))
        return schedule

    def after_a_night(self, *, played: bool) -> "Schedule":
        return replace(self, unplayed=0 if played else self.unplayed + 1)

    def woken(self, now: float) -> "Schedule":
        return replace(self, unplayed=0).next_after(now)


@dataclass(frozen=True)
class WaitingPack:
    setter: Who
    pack: Pack


def check_there_is_room(new: Schedule, others: Sequence[Schedule]) -> None:
    if any(each.place.channel == new.place.channel and _nights_of(each) & _nights_of(new) for each in others):
        raise AgainstTheRules(phrase("that would fall on another quiz in this channel; /quiz list has them"))
    if len(others) >= MOST_SCHEDULES:
        raise AgainstTheRules(
            phrase("a server can have {most} quizzes on the calendar; /quiz cancel removes one", most=MOST_SCHEDULES)
        )


def label_of(schedule: Schedule) -> Phrase:
    """How it is suggested. It tells apart those with one title."""
    return phrase(
        "{quiz} ({when:%a} {day} {when:%b} {when:%H:%M})", quiz=schedule.name, when=schedule.when, day=schedule.when.day
    )


def find_schedule(schedules: Sequence[Schedule], text: str, catalogue: Catalogue) -> Schedule:
    """By its id, its label, its title, or its number in the list. A label may be in that language or in English."""

    def keys_of(schedule: Schedule) -> set[str]:
        names = (label_of(schedule), schedule.name)
        return {schedule.id, *(name_key(language.words(name)) for name in names for language in (catalogue, ENGLISH))}

    key = name_key(text)
    found = [each for each in schedules if key in keys_of(each)]
    found = found or [each for number, each in enumerate(schedules, 1) if key == str(number)]
    if len(found) > 1:
        raise AgainstTheRules(
            phrase("more than one quiz has that title. Pick it from the suggestions, or give its number")
        )
    if not found:
        raise AgainstTheRules(
            phrase('no quiz on the calendar is called "{text}"; /quiz list has them', text=clip(text))
        )
    return found[0]


def rounds_not_shown(game: Game) -> Pack:
    """With the intervals among them."""
    shown = len(game.closed_rounds)
    later = (each for each in game.setup.intervals if each.after > shown or not shown)
    return Pack(game.setup.plan[shown:], tuple(replace(each, after=each.after - shown) for each in later))


def _nights_of(schedule: Schedule) -> set[float]:
    """For the next year or more."""
    weeks = range(0, 106, _WEEKS[schedule.repeat]) if schedule.repeat in _WEEKS else [0]
    return {moment_of(schedule.when + timedelta(weeks=week), schedule.zone) for week in weeks}
