"""This module finds the receipts for chips that moved although the answer was lost."""

from bot.casino.bank import Bank
from bot.model.economy.history import Receipt

_MOST_AT_ONCE = 10


def owed(bank: Bank, user_id: int) -> list[Receipt]:
    store, asker = bank.store, bank.find(user_id)
    rows = store.receipts.owed(asker.id)[:_MOST_AT_ONCE] if asker else []
    accounts = store.accounts.by_ids({account for _, account, _ in rows})
    return [
        Receipt(request, accounts[account].name, store.ledger.entry(entry))
        for request, account, entry in rows
    ]
