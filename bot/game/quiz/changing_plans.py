"""Changing when a scheduled quiz is played. Its nights keep their numbers, and so their packs."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import pairwise

from bot.game.days import DAY_SECONDS, local, moment_of
from bot.game.quiz.schedules import NIGHTS_AHEAD, Repeat, Schedule, WaitingPack
from bot.game.quiz.when import in_words
from solvers.errors import AgainstTheRules
from solvers.phrases import phrase

SAME_WEEK_SECONDS = 3.5 * DAY_SECONDS


@dataclass(frozen=True)
class ComingNight:
    number: int
    starts_at: float
    pack: WaitingPack | None
    is_moved: bool = False
    is_skipped: bool = False
    is_in_its_lobby: bool = False

    @property
    def at(self) -> int:
        return round(self.starts_at)


@dataclass(frozen=True)
class Plans:
    """All that is to come of one quiz."""

    schedule: Schedule
    nights: list[ComingNight]
    is_on_now: bool
    reminded: int

    def night_at(self, at: int) -> ComingNight:
        if found := next((night for night in self.nights if night.at == at), None):
            return found
        raise AgainstTheRules(phrase("that night has begun, or is no longer at that time; open the quiz again"))


def coming_nights(schedule: Schedule, packs: Mapping[int, WaitingPack], now: float) -> list[ComingNight]:
    nights = (
        ComingNight(
            night, schedule.start_of(night), packs.get(night), night in schedule.moved, night in schedule.skipped
        )
        for night in schedule.nights()
    )
    taken = {schedule.start_of(night) for night in schedule.nights() if night not in schedule.skipped}
    coming = (each for each in nights if not each.is_skipped or (each.starts_at > now and each.starts_at not in taken))
    return sorted(coming, key=lambda night: night.starts_at)


def count_changed_nights(schedule: Schedule) -> int:
    """From its next on."""
    return sum(night >= schedule.next_night for night in {*schedule.moved, *schedule.skipped})


def usual_time_as_typed(schedule: Schedule, zone: str) -> str:
    """Of its next night, on that zone's clocks."""
    usual = moment_of(schedule.usual_time_of(schedule.next_night), schedule.zone)
    return local(usual, zone).strftime("%Y-%m-%d %H:%M")


def with_night_moved(schedule: Schedule, night: int, start: float) -> Schedule:
    """If it was skipped, it is played after all."""
    check_it_is_to_come(schedule, night)
    if schedule.repeat is Repeat.ONCE:
        when = local(start, schedule.zone).replace(tzinfo=None)
        return replace(schedule, when=when, is_held_up=False, missed_at=0)
    moved = {other: its_start for other, its_start in schedule.moved.items() if other != night}
    if start != moment_of(schedule.usual_time_of(night), schedule.zone):
        moved[night] = start
    skipped = tuple(other for other in schedule.skipped if other != night)
    return _checked(schedule, replace(schedule, moved=moved, skipped=skipped))


def with_night_skipped(schedule: Schedule, night: int) -> Schedule:
    check_it_is_to_come(schedule, night)
    if schedule.repeat is Repeat.ONCE:
        raise AgainstTheRules(phrase("that quiz has just the one night, so move it or cancel it"))
    return _checked(schedule, replace(schedule, skipped=tuple(sorted({*schedule.skipped, night}))))


def with_night_put_back(schedule: Schedule, night: int, now: float) -> Schedule:
    if schedule.start_of(night) <= now:
        raise AgainstTheRules(phrase("that night has gone by"))
    return with_night_moved(schedule, night, schedule.start_of(night))


def rescheduled(schedule: Schedule, when: datetime, zone: str, repeat: Repeat) -> Schedule:
    """That is the usual time of its next night, and the rest follow. One that was moved or skipped keeps its week."""
    new = replace(
        schedule, when=when, zone=zone, repeat=repeat, night=schedule.next_night, moved={}, skipped=(), missed_at=0
    )
    if repeat is Repeat.ONCE:  # whose one night is still to come, however many it has had
        return replace(new, latest_game="", is_held_up=False)

    def in_the_same_week(night: int) -> int | None:
        usual = moment_of(schedule.usual_time_of(night), schedule.zone)
        nights = new.nights(2 * NIGHTS_AHEAD)
        return next((each for each in nights if abs(new.start_of(each) - usual) <= SAME_WEEK_SECONDS), None)

    moved = {kept: start for night, start in schedule.moved.items() if (kept := in_the_same_week(night))}
    skipped = tuple(kept for kept in map(in_the_same_week, schedule.skipped) if kept and kept != new.night)
    return _checked(schedule, replace(new, moved=moved, skipped=skipped))


def with_night_to_play_again(schedule: Schedule, night: int) -> Schedule:
    """For one whose lobby has opened, and is to close unplayed."""
    return replace(schedule.from_night(night), latest_game="")


def check_it_is_to_come(schedule: Schedule, night: int) -> None:
    if night < schedule.night or schedule.is_spent:
        raise AgainstTheRules(phrase("that night has gone by"))
    if night not in schedule.nights(NIGHTS_AHEAD + 1):
        raise AgainstTheRules(phrase("that quiz no longer has that night"))


def _checked(before: Schedule, schedule: Schedule) -> Schedule:
    """Nights are played in the order of their numbers."""
    played = [night for night in schedule.nights(2 * NIGHTS_AHEAD) if night not in schedule.skipped]
    for earlier, later in pairwise(played):
        if schedule.start_of(earlier) >= schedule.start_of(later):
            is_the_later_changed = (
                schedule.start_of(earlier) == before.start_of(earlier) and earlier not in before.skipped
            )
            other = local(schedule.start_of(earlier if is_the_later_changed else later), schedule.zone)
            raise AgainstTheRules(
                phrase(
                    "two nights would then meet or swap, so first move or skip its night of {when}",
                    when=in_words(other),
                )
            )
    return replace(schedule, is_held_up=before.is_held_up and schedule.starts_at == before.starts_at)
