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
        due = {a: (max(0, owed[a]), rows.held_for(a, place.table_id)) for a in accounts}
        pay_entrants(tx.bank(server_id), place.table_id, Kind.BUY_IN_BACK, due)
        rows.delete(place.table_id)
        tx.gone.append(place)
        refunded.append(len(accounts))
    return refunded


def release_from_damaged(tx: Transaction, server_id: int, account: int) -> None:
    """Stop holding a player's buy-ins, which would delay an erasure. Clearing still repays them."""
    rows = tx.store.tournaments
    for damaged in rows.live_ids(server_id) - {sound.id for sound in rows.live_of(server_id)}:
        due = {account: (0, rows.held_for(account, damaged))}
        pay_entrants(tx.bank(server_id), damaged, Kind.PRIZE, due)
