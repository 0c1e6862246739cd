"""A report says how a server's economy is doing."""

from datetime import date
from typing import NamedTuple

from bot.model.accounts import Kind

REPORT_DAYS = 30


class Receiver(NamedTuple):
    user_id: int
    name: str
    givers: int
    chips: int


class Report(NamedTuple):
    circulation: dict[date, int]  # at each day's end, the oldest first
    monday: date
    this_week: dict[Kind, int]  # the change in circulation
    played_this_season: int
    played_this_week: int
    receivers: list[Receiver]
