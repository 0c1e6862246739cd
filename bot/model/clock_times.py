"""This module reads a time of day as people type it, and finds when it next comes round."""

import re
import unicodedata

from bot.model.calendar import WeeklyTime
from bot.model.refusal import Refusal

_TIME = re.compile(
    r"(?P<hour>\d{1,2}?)(?P<mark> ?[:.h時时点시] ?| )?(?P<minute>\d\d)? ?"
    r"(?:(?P<half>[ap])\.?(?: ?m\.?)?|(?P<unit>h|hs|uhr|分|분))?"
)
_WORDS = {"noon": "12:00", "midday": "12:00", "midnight": "0:00"}


def read_time(typed: str) -> int:
    """Return the minute of the day that `typed` means, such as `20:00`, `8:30 pm` or `20h`."""
    text = " ".join(unicodedata.normalize("NFKC", typed).casefold().split())
    found = _TIME.fullmatch(_WORDS.get(text, text))
    hour, minute = (int(found["hour"]), int(found["minute"] or 0)) if found else (24, 0)
    if not found or minute > 59 or hour > 23 or (found["half"] and not 1 <= hour <= 12):
        raise Refusal(
            "The bot can't read that time. Enter one such as `20:00` or `8:30 pm`, in the server's "
            "time zone. A weekday goes in the `day` option."
        )
    if found["half"]:
        hour = hour % 12 + 12 * (found["half"] == "p")
    elif text.isdigit() and not found["minute"] and 1 <= hour < 12:
        raise Refusal(
            "`{hour}` could be in the morning or in the evening. Enter `{hour}:00` or "
            "`{evening}:00`.",
            hour=str(hour),
            evening=str(hour + 12),
        )
    return 60 * hour + minute


def first_time(weekday: int | None, minute: int, now: float, zone: str) -> WeeklyTime:
    """Return the weekly time on `weekday`, or without one, on the day that it next comes round."""
    days = range(7) if weekday is None else [weekday]
    return min((WeeklyTime(day, minute) for day in days), key=lambda at: at.next_after(now, zone))
