"""This module compiles the figures of `/casino report`, for which it reads a whole server."""

from collections import Counter
from datetime import timedelta

from bot.casino.bank import Bank
from bot.model.accounts import Kind
from bot.model.admin.report import REPORT_DAYS, Report
from bot.model.calendar import day_of, start_of

_RECEIVERS = 5


def compile_report(bank: Bank) -> Report:
    reports, server_id, zone = bank.store.reports, bank.server.id, bank.settings.time_zone
    today = day_of(bank.now, zone)
    days = [today - timedelta(days=ago) for ago in range(REPORT_DAYS)]
    starts = [start_of(day, zone) for day in days]
    by_day, this_week = Counter[int](), Counter[Kind]()
    for ago, kind, change in reports.changes(server_id, starts):
        by_day[ago] += change
        if ago <= today.weekday():
            this_week[kind] += change
    chips, *played = reports.totals(server_id, bank.week)
    circulation = {}
    for ago, day in enumerate(days):
        circulation[day] = chips
        chips -= by_day[ago]
    return Report(
        dict(reversed(circulation.items())),
        days[today.weekday()],
        this_week,
        played[0],
        played[1],
        reports.receivers(server_id, starts[-1], _RECEIVERS),
    )
