from dataclasses import replace
from datetime import datetime
from random import Random

import pytest

from bot.game.play.starting import Place
from bot.game.quiz import changing_plans as plans
from bot.game.quiz.schedules import Repeat, Schedule, WaitingPack, packs_by_night
from bot.game.rounds import Pack
from bot.storage.documents import document, read
from solvers import AgainstTheRules
from tests.harness import DAY, utc
from tests.rehearsal import HOST

LONDON = "Europe/London"
FRIDAYS = Schedule("s", Place(10, 20), datetime.fromisoformat("2030-03-15 20:00"), LONDON, Repeat.WEEKLY)


def starts(schedule, nights=4):
    """As the bot would open them."""
    found = []
    for _ in range(nights):
        found.append(schedule.starts_at)
        schedule = schedule.next_after(schedule.starts_at)
    return found


def at(*times):
    return [utc(f"2030-{each}") for each in times]


def test_one_night_is_moved_and_one_skipped_and_the_rest_keep_their_hour_when_the_clocks_change():
    schedule = plans.with_night_skipped(plans.with_night_moved(FRIDAYS, 1, utc("2030-03-16 18:00")), 3)
    assert starts(read(document(schedule), Schedule)) == at("03-16 18:00", "03-22 20:00", "04-05 19:00", "04-12 19:00")


def test_a_night_can_be_put_back_until_its_time_and_moved_back_to_its_usual_one():
    skipped = plans.with_night_skipped(FRIDAYS, 1)
    assert plans.with_night_put_back(skipped, 1, FRIDAYS.starts_at - 1) == FRIDAYS
    with pytest.raises(AgainstTheRules, match="gone by"):
        plans.with_night_put_back(skipped, 1, FRIDAYS.starts_at + 1)
    moved = plans.with_night_moved(FRIDAYS, 2, utc("2030-03-21 20:00"))
    assert plans.with_night_moved(moved, 2, utc("2030-03-22 20:00")) == FRIDAYS


@pytest.mark.parametrize(("to", "in_the_way"), [("03-29 20:00", "29 March"), ("03-14 20:00", "15 March")])
def test_a_night_cannot_meet_or_pass_another(to, in_the_way):
    with pytest.raises(AgainstTheRules, match=f"its night of Friday {in_the_way}"):
        plans.with_night_moved(FRIDAYS, 2, *at(to))


def test_it_can_pass_one_that_is_skipped_which_then_cannot_come_back():
    schedule = plans.with_night_moved(plans.with_night_skipped(FRIDAYS, 3), 2, utc("2030-03-30 20:00"))
    with pytest.raises(AgainstTheRules, match="its night of Saturday 30 March"):
        plans.with_night_put_back(schedule, 3, 0)


@pytest.mark.parametrize(
    ("when", "repeat", "expected"),
    [
        ("03-14 19:00", Repeat.WEEKLY, ("03-14 19:00", "03-21 19:00", "04-04 18:00", "04-11 18:00")),
        ("03-22 20:00", Repeat.WEEKLY, ("03-22 20:00", "04-05 19:00", "04-12 19:00", "04-19 19:00")),
        ("03-15 20:00", Repeat.FORTNIGHTLY, ("03-15 20:00", "04-12 19:00", "04-26 19:00", "05-10 19:00")),
    ],
)
def test_a_skipped_night_keeps_its_week_when_the_quiz_changes_its_time(when, repeat, expected):
    skipped = plans.with_night_skipped(FRIDAYS, 3)
    assert starts(plans.rescheduled(skipped, datetime.fromisoformat(f"2030-{when}"), LONDON, repeat)) == at(*expected)


def test_one_that_has_had_nights_can_be_given_just_one_more():
    played = replace(FRIDAYS, latest_game="g").next_after(FRIDAYS.starts_at)
    last = plans.rescheduled(played, datetime.fromisoformat("2030-03-23 20:00"), LONDON, Repeat.ONCE)
    assert [night.starts_at for night in plans.coming_nights(last, {}, 0)] == at("03-23 20:00")
    assert not last.is_spent


@pytest.mark.parametrize("seed", range(30))
def test_however_plans_change_each_pack_is_played_once_and_none_early(seed):
    rng, schedule, now = Random(seed), FRIDAYS, FRIDAYS.starts_at - DAY
    waiting = {night: WaitingPack(HOST, Pack(()), night) for night in rng.sample(range(1, 8), 4)}
    meant, played = set(waiting), []
    for turn in range(60):
        night = schedule.night + rng.randrange(4)
        changes = (
            lambda schedule, night, _: plans.with_night_skipped(schedule, night),
            plans.with_night_put_back,
            lambda schedule, night, _: plans.with_night_moved(schedule, night, schedule.start_of(night) + 3 * DAY),
        )
        if turn < 30 and rng.random() < 0.6:
            try:
                schedule = rng.choice(changes)(schedule, night, now)
            except AgainstTheRules:
                continue
        else:
            assert schedule.starts_at > now
            is_missed = turn < 30 and rng.random() < 0.2
            if not is_missed and (pack := packs_by_night(schedule, waiting.values()).get(schedule.next_night)):
                assert pack.night <= schedule.next_night
                played.append(waiting.pop(pack.night).night)
            now, schedule = schedule.starts_at, replace(schedule, latest_game="g").next_after(schedule.starts_at)
    assert sorted(played) == sorted(meant)
