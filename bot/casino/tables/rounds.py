"""Rounds that are over, and the commitment to one that is still to come."""

from bot.casino.bank import Bank
from bot.casino.multi_table_transaction import MultiTableTransaction
from bot.casino.tables.arriving import table_for
from bot.model.accounts import Account, Person
from bot.model.refusal import Refusal
from bot.model.table import Table
from bot.model.table_parts import Deal, Place, Where


def past_round(bank: Bank, number: int) -> tuple[Deal, dict[int, Account]]:
    deal = bank.store.tables.settled_round(bank.server.id, number)
    if deal is None:
        raise Refusal(
            "This server has no settled round {number}. A round can be shown and checked once "
            "it is over.",
            number=str(number),
        )
    return deal, bank.store.accounts.by_ids([seat.player for seat in deal.round.seats])


def committed_table(
    across: MultiTableTransaction, channel: Place, person: Person, where: Where
) -> Table:
    """Where the person's next bet would go. A new table commits to its first secret now."""
    at = table_for(across, channel, person, where)
    return at.table if at.table.version else at.save().table
