"""Erasing a person from every server, whichever process has it."""

from enum import Enum, auto

from bot.casino.casino import Casino
from bot.casino.multi_table_transaction import MultiTableTransaction
from bot.casino.privacy.exclusion import withdraw


class Forgotten(Enum):
    EVERYWHERE = auto()
    AFTER_THE_HAND = auto()
    SHORTLY = auto()  # some server is another process's, or is changing season


def forget(across: MultiTableTransaction, user_id: int) -> Forgotten:
    erasure, done = across.store.erasure, True
    across.store.actions.forget(user_id)
    across.store.imports.forget(user_id)
    erasure.ask_to_forget(user_id)
    for account, server_id in erasure.due_to_forget(across.store.share, user_id):
        done &= _forget(across, account, server_id)
    if erasure.still_to_forget(user_id):
        return Forgotten.SHORTLY
    return Forgotten.EVERYWHERE if done else Forgotten.AFTER_THE_HAND


async def forget_those_waiting(casino: Casino) -> None:
    def job(across: MultiTableTransaction) -> None:
        for account, server_id in across.store.erasure.due_to_forget(across.store.share):
            _forget(across, account, server_id)

    if await casino.database.reader.run(lambda store: store.erasure.due_to_forget(store.share)):
        await casino.tables.change_several(job)


def _forget(across: MultiTableTransaction, account_id: int, server_id: int) -> bool:
    """False if a live hand has to settle first."""
    bank, accounts = across.bank(server_id), across.store.accounts
    across.store.erasure.note_forgetting(account_id)
    account = accounts.by_ids([account_id])[account_id]
    if account.user_id is None:
        return True
    account.forgetting = True
    withdraw(across, bank, account)
    done = bank.erase_if_due(accounts.by_ids([account_id])[account_id])
    across.redraw_for(server_id, account_id)
    return done
