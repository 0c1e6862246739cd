"""This module takes an appointment that is due, and says what is to be posted for it."""

from typing import NamedTuple

from bot.casino.admin import schedule, seasons
from bot.casino.transaction import Transaction
from bot.model.calendar import DAY
from bot.model.economy.rankings import SeasonChange
from bot.model.schedule import Appointment, Occasion

_STALE_SECONDS = 2 * DAY  # after which a welcome or a recap is no longer news
_PATIENCE_SECONDS = 60


class Taken(NamedTuple):
    appointment: Appointment  # with the channel to post in
    season_ends_at: float = 0


def take(tx: Transaction, seen: Appointment) -> Taken | None:
    """Return None if there is nothing to post, as when an admin has changed the plan since."""
    bank, rows = tx.bank(seen.server_id), tx.store.schedule
    if (due := rows.get(seen.server_id, seen.kind)) is None or due.due_at > bank.now:
        return None
    closed = bank.server.changing_season or bank.server.purging
    if closed or tx.store.long_work.get(due.server_id, SeasonChange):
        rows.save(due._replace(due_at=bank.now + _PATIENCE_SECONDS))
        return None
    rows.drop(due.server_id, due.kind)
    if due.kind is Occasion.RECAP:
        schedule.plan_recap(
            bank, max(due.period + 1, bank.settings.week_at(bank.now - _STALE_SECONDS))
        )
    if due.kind in (Occasion.WELCOME, Occasion.RECAP):
        return Taken(due) if due.channel_id and bank.now - due.due_at < _STALE_SECONDS else None
    where = due._replace(channel_id=schedule.season_channel(bank, due))
    if due.kind is Occasion.SEASON_WARNING:
        return Taken(where, schedule.plan_the_end(bank, due))
    seasons.begin_by_itself(tx, bank, where.channel_id)
    return Taken(where)


def reschedule(tx: Transaction, appointment: Appointment) -> None:
    tx.store.schedule.save(appointment)
