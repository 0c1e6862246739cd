"""A time of day as people type it, and when it next comes round."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.model.calendar import WeeklyTime
from bot.model.clock_times import first_time, read_time
from bot.model.refusal import Refusal

BERLIN, FRIDAY, SUNDAY = "Europe/Berlin", 4, 6


def moment(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(BERLIN)).timestamp()


def on_the_clock(timestamp):
    return datetime.fromtimestamp(timestamp, ZoneInfo(BERLIN)).strftime("%m-%d %H:%M")


@pytest.mark.parametrize(
    ("meant", "spellings"),
    [
        ((20, 0), ["20:00", "20", "2000", "20.00", "20h", "20 Uhr", "20hs", "20時", "20시"]),
        ((20, 0), ["8pm", "8 PM", " 8 p.m. ", "8p", "8:00 pm"]),
        ((20, 30), ["20:30", "20h30", "20 30", "8:30pm", "830 pm", "20時30分", "20시 30분"]),
        ((8, 30), ["8:30", "08:30", "0830", "830", "8.30 am"]),
        ((12, 0), ["12", "noon", "12 pm"]),
        ((0, 0), ["0", "00:00", "Midnight", "12 am"]),
    ],
)
def test_a_time_is_read_as_people_type_it(meant, spellings):
    assert {typed: divmod(read_time(typed), 60) for typed in spellings} == dict.fromkeys(
        spellings, meant
    )


@pytest.mark.parametrize(
    "typed", ["", "soon", "24:00", "20:60", "20:5", "13 pm", "0 am", "-1", "20:00 CET", "8", "11"]
)
def test_a_time_that_is_unclear_is_not_guessed(typed):
    with pytest.raises(Refusal):
        read_time(typed)


@pytest.mark.parametrize(
    ("day", "typed", "start"),
    [
        (None, "20:00", "01-01 20:00"),
        (None, "18:00", "01-02 18:00"),
        (FRIDAY, "20:00", "01-01 20:00"),
        (FRIDAY, "19:00", "01-08 19:00"),
        (0, "0:00", "01-04 00:00"),
    ],
)
def test_the_start_is_the_next_time_that_fits(day, typed, start):
    now = moment("2027-01-01 19:00")  # a Friday
    clock = first_time(day, read_time(typed), now, BERLIN)
    assert on_the_clock(clock.next_after(now, BERLIN)) == start


@pytest.mark.parametrize(
    ("typed", "since", "starts"),
    [
        ("20:00", "2027-03-20", ["03-21 20:00", "03-28 20:00", "04-04 20:00"]),
        ("20:00", "2027-10-23", ["10-24 20:00", "10-31 20:00", "11-07 20:00"]),
        ("2:30", "2027-03-20", ["03-21 02:30", "03-28 03:30", "04-04 02:30"]),  # a skipped hour
        ("2:30", "2027-10-23", ["10-24 02:30", "10-31 02:30", "11-07 02:30"]),  # a repeated one
    ],
)
def test_a_weekly_time_stays_on_the_clock_across_summer_time(typed, since, starts):
    clock, due = WeeklyTime(SUNDAY, read_time(typed)), moment(since)
    assert [on_the_clock(due := clock.next_after(due, BERLIN)) for _ in starts] == starts
