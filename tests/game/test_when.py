"""Days, times and zones, as hosts type them."""

from datetime import datetime, time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.game.calendar import moment_of, most_behind_utc, next_at, read_zone
from bot.game.when import read_time, read_when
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
            "this friday at 8:00pm", "next friday 8pm", "fridays 20.00", "8 jan 8pm", "Jan 8th 2027 20:00",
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
    ("text", "cause"),
    [
        *((text, "morning or evening") for text in ("friday 8", "fri 7.30", "tomorrow at 8", "8")),
        *((text, "can't find a time") for text in ("friday", "", "soon", "2027-01-08", "jan 8")),
        *((text, "has passed") for text in ("today 9am", "9am", "2026-01-08 20:00", "0001-01-01 00:00", "in 0 mins")),
        *((text, "no such time") for text in ("fri 25:00", "fri 20:61", "fri 14am")),
        *((text, "no such date") for text in ("2027-02-30 20:00", "31 april 8pm")),
        *((text, "server's own zone") for text in ("friday 8pm EST", "fri or sat 8pm", "next week 8pm")),
        ("friday midnight", "start of that day or its end"),
        ("8/1/2027 8pm", "day or the month"),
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


@pytest.mark.parametrize("text", ["", "BST", "GMT+1", "../../etc/passwd", "Europe", "localtime"])
def test_what_is_no_zone(text):
    with pytest.raises(BadInput, match="such as"):
        read_zone(text)


def test_a_daily_time_keeps_its_hour_when_the_clocks_change():
    assert next_at(time(9), LONDON, utc("2027-03-27 09:00")) == utc("2027-03-28 08:00")
    assert most_behind_utc("America/New_York", utc("2027-07-01 00:00")) == 5 * 3600
