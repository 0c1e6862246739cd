"""This module looks up settled rounds, and the commitment to a round that is still to come."""

from bot.casino.bank import Bank
from bot.casino.tables.arriving import table_for
from bot.casino.transaction import Transaction
from bot.model.accounts import Account, Person
from bot.model.live import Place
from bot.model.refusal import Refusal
from bot.model.tables.parts import DealtRound, Where
from bot.model.tables.table import Table


def past_round(bank: Bank, number: int) -> tuple[DealtRound, dict[int, Account]]:
    deal = bank.store.tables.settled_round(bank.server.id, number)
    if deal is None:
        raise Refusal(
            "This server has no finished round {number}. If it is still being played, try again "
            "when it ends. `/history` lists your rounds.",
            number=str(number),
        )
    return deal, bank.store.accounts.by_ids([seat.player for seat in deal.round.seats])


def committed_table(tx: Transaction, channel: Place, person: Person, where: Where) -> Table:
    """Return the table for the person's next bet. A new table commits to its first secret now."""
    table_tx = table_for(tx, channel, person, where)
    return table_tx.table if table_tx.table.version else table_tx.save().table
