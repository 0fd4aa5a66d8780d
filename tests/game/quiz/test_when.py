"""Days, times and zones, as hosts type them."""

import contextlib
import itertools
from datetime import datetime, time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.game.days import moment_of, most_behind_utc, next_at
from bot.game.quiz.when import read_time, read_when
from bot.game.quiz.zones import read_zone, zones_like
from solvers import BadInput
from tests.harness import utc

LONDON, WEDNESDAY_NOON = "Europe/London", utc("2027-01-06 12:00")


def read(text, **how):
    return read_when(text, LONDON, WEDNESDAY_NOON, **how)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        *((text, "01-08 20:00") for text in (
            "friday 8pm", "fri 20:00", "2027-01-08 20:00", "2027-01-08T20:00:00", " Friday, 8 P.M. ", "8pm on Friday",
            "this friday at 8:00pm", "fridays 20.00", "8 jan 8pm", "Jan 8th 2027 20:00",
            "Friday 8 January 2027 at 20:00", "friday night 8pm", "ｆｒｉ\u00a0２０:００",
            "“fri 20h00”", "fri 2027-01-08 8pm",
        )),
        ("tomorrow 7.30pm", "01-07 19:30"),
        ("tonight 9pm", "01-06 21:00"),
        ("21:00", "01-06 21:00"),
        ("wed 8pm", "01-06 20:00"),
        ("weds 9am", "01-13 09:00"),
        ("next wednesday 8pm", "01-13 20:00"),
        ("thurs noon", "01-07 12:00"),
        ("tues 12am", "01-12 00:00"),
        ("sat 08:30", "01-09 08:30"),
        ("2027-01-09 8:30", "01-09 08:30"),
        ("in 20 minutes", "01-06 12:20"),
        ("in an hour", "01-06 13:00"),
    ],
)  # fmt: skip
def test_what_is_clear_is_read(text, meant):
    assert read(text) == datetime.fromisoformat(f"2027-{meant}")


@pytest.mark.parametrize(
    ("meant", "texts"),
    [
        ("01-09 22:15", "saturday night 10.15 | sat 10.15 at night | sat evening 10:15 | sat quarter past 10 pm"),
        ("01-05 20:00", "tonight at 8 | this evening at eight | today 8 | 8 o'clock tonight | 2000 | in 6 hours"),
        ("01-06 09:00", "9am | 09:00 | tomorrow morning at 9 | 9 in the morning | 0900"),
        ("01-15 20:00", "15/01/2027 20:00 | 1/15/27 8pm | 15.01.2027 20.00 | 15-01-2027 8pm | 8pm 15/1"),
        ("01-15 20:00", "friday 15th 8pm | the 15th at 8pm | fri 15 8pm | friday the 15th of January at 8pm"),
        ("01-15 20:00", "a week on friday 8pm | friday week 8pm | friday next week 8pm | 8pm jan 15 | 15jan 2000"),
        ("01-08 19:30", "fri 730pm | friday 1930 | fri half 7 in the evening | fri seven thirty pm | fri 7.30-10pm"),
        ("01-08 20:00", "friday 8-10pm | fri 8pm to 10 | fri from 8 till 1am | fri 20:00–22:00 | fri 8p | fri 8/1 8pm"),
        ("01-08 20:00", "friday 8pm GMT | fri 8pm UK time | fri 3pm EST | fri 12pm (PT) | fri 9pm Europe/Paris"),
        ("01-08 20:00", "fri 3pm new york time | fri 9pm UTC+1 | 2027-01-08T20:00:00Z | 2027-01-08T21:00:00+01:00"),
        ("01-08 20:00", "in 3 days at 8pm | 8pm in three days | <t:1799438400:F> | <t:1799438400>"),
        ("01-05 19:30", "7 for 7.30pm | tonight 7pm for 7:30"),
        ("01-15 20:00", "fri 15 for 8pm | fri 15th 7 for 8pm | 15 jan 8pm london"),
        ("01-08 11:00", "friday 11-1pm | friday morning 11:00"),
        ("01-06 20:00", "tmrw 8pm | tomorrow night at 8 | tomoz 8pm sharp"),
        ("01-07 20:00", "the day after tomorrow at 8pm"),
        ("01-11 20:00", "next monday 8pm"),
        ("01-05 14:30", "in half an hour | 30 mins from now | in 30m | in 0.5 hours"),
        ("01-05 15:30", "in 1h30m | in 1h30 | in an hour and a half | in 1 hour and 30 minutes | in 90 minutes"),
        ("07-02 20:00", "2 july 8pm BST | 2 july 7pm UTC | 2 july 8pm london time"),
    ],
)
def test_every_way_of_saying_one_time(meant, texts):
    found = {text: read_when(text, LONDON, utc("2027-01-05 14:00")) for text in texts.split(" | ")}
    assert found == dict.fromkeys(found, datetime.fromisoformat(f"2027-{meant}"))


@pytest.mark.parametrize("form", ["sat night {}", "{} on saturday evening", "sat {} at night", "sat {}pm", "sat {}"])
def test_an_evening_is_never_booked_for_the_morning(form):
    booked = set()
    for hour, minutes in itertools.product(range(5, 12), ("", ".15", ":30", "45")):
        with contextlib.suppress(BadInput):
            booked.add(read(form.format(f"{hour}{minutes}")).hour)
    assert booked == (set() if form == "sat {}" else set(range(17, 24)))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((text, "morning or evening") for text in ("friday 8", "fri 7.30", "tomorrow at 8", "8", "sat 10.15")),
        *((text, "morning or evening") for text in ("fri 11:00", "fri 1030", "fri 8-10", "fri half 7", "15/1 10:30")),
        *((text, "could mean two things") for text in ("friday night 1am", "tonight at 12", "sat morning 8pm")),
        *((text, "8 January or 1 August") for text in ("8/1/2027 8pm", "08/01 20:00", "8.1.27 8pm")),
        ("next friday 8pm", "8 January or 15 January"),
        ("2 july 8pm GMT", "will be on BST then"),
        ("friday 8pm EDT", "will be on EST then"),
        ("this morning at 9", "has passed"),
        *((text, "could mean two things") for text in ("ten to 8pm", "fri 5 to 8pm")),
        *((text, "has passed") for text in ("5 jan 8pm", "31 dec 8pm")),
        ("25 dec 8pm christmas", "can't read"),
        ("7 7.30pm", "can't read"),
        ("every other friday 8pm", "choose fortnightly"),
        ("now", "/quiz start"),
        ("friday 16th 8pm", "that date is a Saturday"),
        *((text, "can't find a time") for text in ("friday", "", "soon", "2027-01-08", "jan 8", "in 3 days")),
        *((text, "has passed") for text in ("today 9am", "2026-01-08 20:00", "0001-01-01 00:00", "in 0 mins")),
        *((text, "no such time") for text in ("fri 25:00", "fri 20:61", "fri 14am")),
        *((text, "no such date") for text in ("2027-02-30 20:00", "31 april 8pm")),
        *((text, "can't read") for text in ("friday 8pm IST", "fri or sat 8pm", "next week 8pm")),
        ("friday midnight", "start of that day or its end"),
        ("saturday 8 jan 8pm", "that date is a Friday"),
        ("friday 7pm 9pm", "more than one time"),
        ("every friday 8pm", "choose weekly"),
        ("9999-12-31 23:59", "more than a year"),
        ("2027-03-28 01:30", "does not exist"),
        ("2027-10-31 01:30", "comes twice"),
    ],
)
def test_anything_else_is_refused_with_the_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        read(text)


def test_every_is_allowed_for_a_quiz_that_repeats():
    assert read("every friday 8pm", repeats=True) == read("friday 8pm")


@given(
    st.lists(
        st.sampled_from(
            [
                "fri",
                "next",
                "8",
                "pm",
                ":",
                ".",
                "30",
                "-",
                "2027",
                "01",
                "in",
                "jan",
                "at",
                "every",
                "noon",
                "/",
                "99",
                "am",
                "t",
                "h",
            ]
            + [" "] * 8
        )
    )
)
def test_any_text_is_refused_or_is_in_the_future(parts):
    try:
        when = read("".join(parts))
    except BadInput:
        return
    assert moment_of(when, LONDON) > WEDNESDAY_NOON


def test_a_time_alone():
    assert [read_time(text) for text in ("9:00", "9 AM", "18.30", "midnight")] == [
        time(9),
        time(9),
        time(18, 30),
        time(),
    ]
    with pytest.raises(BadInput, match="as in 9am"):
        read_time("friday 9am")


@pytest.mark.parametrize("text", ["America/New_York", " america/new york ", "New York", "NEW-YORK"])
def test_a_zone_in_any_case_or_by_its_city(text):
    assert read_zone(text) == "America/New_York"


@pytest.mark.parametrize("text", ["", "GMT+1", "../../etc/passwd", "Europe", "localtime"])
def test_what_is_no_zone(text):
    with pytest.raises(BadInput, match="such as"):
        read_zone(text)


@pytest.mark.parametrize(
    ("text", "meant"),
    [("GMT", LONDON), ("bst", LONDON), ("Etc/GMT", LONDON), ("EST", "America/New_York"), ("MST", "America/Denver")],
)
def test_a_zone_with_no_summer_time_is_offered_the_place_that_it_stands_for(text, meant):
    with pytest.raises(BadInput, match=f"want {meant}"):
        read_zone(text)
    assert zones_like(text)[0] == meant
    assert text not in zones_like(text)


def test_a_daily_time_keeps_its_hour_when_the_clocks_change():
    assert next_at(time(9), LONDON, utc("2027-03-27 09:00")) == utc("2027-03-28 08:00")
    assert most_behind_utc("America/New_York", utc("2027-07-01 00:00")) == 5 * 3600
