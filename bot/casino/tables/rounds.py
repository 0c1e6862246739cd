"""Rounds that are over, and the commitment to one that is still to come."""

from bot.casino.bank import Bank
from bot.casino.multi_table_transaction import MultiTableTransaction
from bot.model.accounts import Account
from bot.model.refusal import Refusal
from bot.model.table import Deal, Place, Table


def past_round(bank: Bank, number: int) -> tuple[Deal, dict[int, Account]]:
    deal = bank.store.tables.settled_round(bank.server.id, number)
    if deal is None:
        raise Refusal(
            "This server has no settled round {number}. A round can be shown and checked once "
            "it is over.",
            number=str(number),
        )
    return deal, bank.store.accounts.by_ids([seat.player for seat in deal.round.seats])


def committed_table(across: MultiTableTransaction, place: Place) -> Table:
    """A channel's table. One that has never played commits to its first secret now."""
    return across.store.tables.get(place) or across.table(place).save().table
