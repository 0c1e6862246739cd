"""An admin ends a table."""

from bot.casino.table_transaction import TableTransaction
from bot.model.refusal import Refusal


def close_table(at: TableTransaction) -> None:
    if at.table.closed or (at.table.deal is None and at.table.lobby_since is None):
        raise Refusal("There is no open table in this channel.")
    at.close()
