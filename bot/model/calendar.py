"""Days and weeks in a server's time zone."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

HOUR = 3_600
DAY = 24 * HOUR


def day_of(moment: float, zone: str) -> date:
    return datetime.fromtimestamp(moment, ZoneInfo(zone)).date()


def next_midnight(moment: float, zone: str) -> float:
    tomorrow = day_of(moment, zone) + timedelta(days=1)
    return datetime.combine(tomorrow, time(), ZoneInfo(zone)).timestamp()


def week_of(moment: float, zone: str) -> int:
    """A number for the week, which starts on Monday."""
    return (day_of(moment, zone).toordinal() - 1) // 7
