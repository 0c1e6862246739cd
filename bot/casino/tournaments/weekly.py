"""This module sets up a server's weekly tournament, or moves the one that it has."""

from dataclasses import replace
from datetime import datetime

from bot.casino.bank import Bank
from bot.casino.tournaments import signing_up
from bot.casino.tournaments.transaction import TournamentTransaction
from bot.casino.transaction import Transaction
from bot.model.accounts import Person
from bot.model.admin.audit_log import AuditKind
from bot.model.calendar import WeeklyTime, clock_of
from bot.model.refusal import Refusal
from bot.model.tournaments.tournament import (
    USUAL_BUY_IN,
    USUAL_HANDS,
    USUAL_MINUTES,
    Stage,
    Tournament,
    TournamentPlan,
)

_FRIDAY_EVENING = WeeklyTime(4, 20 * 60)


def series_of(bank: Bank) -> Tournament | None:
    weekly = [each for each in bank.store.tournaments.live_of(bank.server.id) if each.plan.weekly]
    return min(weekly, key=lambda tournament: tournament.id, default=None)


def plan(tx: Transaction, admin: Person, channel_id: int, **parts: int) -> None:
    """Set the `weekday` or the `minute`. A series that exists keeps its entrants and its terms."""
    bank = tx.bank(admin.server_id)
    settings, series = bank.settings, series_of(bank)
    if series is None:
        if bank.store.tournaments.live_in(channel_id):
            raise Refusal(
                "<#{channel}> already has a tournament, and a channel can have only one. Plan the "
                "weekly tournament when that one is over.",
                channel=str(channel_id),
            )
        terms = USUAL_BUY_IN, USUAL_HANDS, USUAL_MINUTES, 0, 0, True
        clock = _FRIDAY_EVENING._replace(**parts)
        new = TournamentPlan(*terms, settings.rules, settings.turn_seconds, clock)
        tx.save(signing_up.create(tx, admin, channel_id, new, 0))
        return
    if series.stage is not Stage.SIGN_UP:
        raise Refusal("The weekly tournament is being played now. Change its time when it is over.")
    start = datetime.fromtimestamp(series.starts_at, clock_of(settings.time_zone))
    clock = series.plan.weekly_time or WeeklyTime(start.weekday(), 60 * start.hour + start.minute)
    series.plan = replace(series.plan, weekly_time=(clock := clock._replace(**parts)))
    series.starts_at, series.ends_at = clock.next_after(bank.now, settings.time_zone), 0
    series.reminded, series.announced, series.opened_at = False, Stage.SIGN_UP, bank.now
    series.step += 1
    bank.record(AuditKind.TOURNAMENT_MOVED, admin, channel=series.channel_id)
    tx.save(TournamentTransaction(tx, series))
