"""This module describes what the bot does unasked, and works out when."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

from bot.model.calendar import DAY, HOUR, day_of, start_of, week_end

WARNING_SECONDS = 3 * DAY  # before a season ends by itself


class Occasion(StrEnum):
    """An occasion's value is a stored format."""

    WELCOME = "welcome"
    RECAP = "recap"
    SEASON_WARNING = "season_warning"
    SEASON_END = "season_end"


class Appointment(NamedTuple):
    server_id: int
    kind: Occasion
    due_at: float
    channel_id: int
    period: int = 0  # the week of a recap, or the season that is to end


def recap_due(week: int, zone: str) -> float:
    """Return noon on the Monday after a week, when people are there to read about it."""
    return week_end(week, zone) + 12 * HOUR


def season_boundary(after: float, months: int, zone: str) -> float:
    """Return the first start of a month, or of a quarter if `months` is 3, after a moment."""
    day = day_of(after, zone)
    year, month = divmod((12 * day.year + day.month - 1) // months * months + months, 12)
    return start_of(date(year, month + 1, 1), zone)
