"""This module clears a tournament whose saved state cannot be read, and refunds it."""

from bot.casino.tournaments.transaction import pay_entrants
from bot.casino.transaction import Transaction
from bot.model.accounts import Kind


def discard_damaged(tx: Transaction, server_id: int, channel_id: int | None = None) -> list[int]:
    """Return how many entrants each had. The ledger says what they paid, as its plan is lost."""
    rows, refunded = tx.store.tournaments, []
    for place in rows.damaged(only_live=True):
        if place.server_id != server_id or channel_id not in (None, place.channel_id):
            continue
        owed, accounts = rows.unexplained_buy_ins(), rows.ranking(place.table_id)
        stakes = {a: tx.store.ledger.open_stakes(a).get(place.table_id, 0) for a in accounts}
        due = {account: (max(0, owed[account]), stakes[account]) for account in accounts}
        pay_entrants(tx.bank(server_id), place.table_id, Kind.BUY_IN_BACK, due)
        rows.delete(place.table_id)
        tx.gone.append(place)
        refunded.append(len(accounts))
    return refunded
