"""This module counts days and weeks in a server's time zone."""

from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo

HOUR = 3_600
DAY = 24 * HOUR
_DISCORD_EPOCH = 1_420_070_400
_CLOCK_SLACK = 60  # a queued job or a small correction puts `now` a little behind


class WeeklyTime(NamedTuple):
    """A weekly time is read off the clock in the server's zone, so summer time does not move it."""

    weekday: int  # Monday is 0
    minute: int  # of the day

    def next_after(self, moment: float, zone: str) -> float:
        today, clock = day_of(moment, zone), time(*divmod(self.minute, 60))
        first = today + timedelta(days=(self.weekday - today.weekday()) % 7)
        days = (first + timedelta(weeks=weeks) for weeks in range(3))
        times = (datetime.combine(day, clock, clock_of(zone)).timestamp() for day in days)
        return next(due for due in times if due > moment)


def clock_of(zone: str) -> tzinfo:
    """Return the `tzinfo` for a name in the time zone database, or an offset like `UTC+05:30`."""
    if zone.startswith(("UTC+", "UTC-")):
        return datetime.strptime(zone, "UTC%z").tzinfo or ZoneInfo("UTC")
    return ZoneInfo(zone)


def latest_believable(now: float) -> float:
    return now + _CLOCK_SLACK


def believed(moment: float, now: float) -> float:
    """Return `moment`, or 0 (long ago) if a wrong clock put it in the future."""
    return moment if moment <= latest_believable(now) else 0


def day_of(moment: float, zone: str) -> date:
    return datetime.fromtimestamp(moment, clock_of(zone)).date()


def start_of(day: date, zone: str) -> float:
    return datetime.combine(day, time(), clock_of(zone)).timestamp()


def next_midnight(moment: float, zone: str) -> float:
    tomorrow = day_of(moment, zone) + timedelta(days=1)
    return datetime.combine(tomorrow, time(), clock_of(zone)).timestamp()


def weekly_after(first: float, moment: float, zone: str) -> float:
    """Return the first weekly repeat of `first` after `moment`, at the same wall-clock time."""
    due = datetime.fromtimestamp(first, clock_of(zone))
    while due.timestamp() <= moment + _CLOCK_SLACK:
        due += timedelta(weeks=1)
    return due.timestamp()


def made_at(snowflake: int) -> float:
    """Return when Discord made an id."""
    return (snowflake >> 22) / 1000 + _DISCORD_EPOCH


def week_end(week: int, zone: str) -> float:
    return datetime.combine(date.fromordinal(7 * week + 8), time(), clock_of(zone)).timestamp()


def week_of(moment: float, zone: str) -> int:
    """Return a number for the week that `moment` is in. Weeks start on Monday."""
    return (day_of(moment, zone).toordinal() - 1) // 7
