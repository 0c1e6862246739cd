"""This module erases a person from every server, whichever process has that server."""

from enum import Enum, auto

from bot.casino.casino import Casino
from bot.casino.economy.shop import unlist_all_of
from bot.casino.games import GAMES
from bot.casino.privacy.exclusion import withdraw
from bot.casino.transaction import Transaction


class Forgotten(Enum):
    """`Forgotten` says whether an erasure is complete, or what it still waits for."""

    EVERYWHERE = auto()
    AFTER_THE_HAND = auto()
    SHORTLY = auto()  # some server is another process's, or is changing season


def forget(tx: Transaction, user_id: int) -> Forgotten:
    erasure, done = tx.store.erasure, True
    tx.store.audit_log.forget(user_id)
    tx.store.imports.forget(user_id)
    erasure.ask_to_forget(user_id)
    for account, server_id in erasure.due_to_forget(tx.store.shards, user_id):
        done &= _forget(tx, account, server_id)
    if erasure.still_to_forget(user_id):
        return Forgotten.SHORTLY
    return Forgotten.EVERYWHERE if done else Forgotten.AFTER_THE_HAND


async def count_listings(casino: Casino, user_id: int) -> int:
    """Return how many roles would go off sale, in all servers, if the user were forgotten."""
    return await casino.database.reader.run(lambda store: store.shop.count_listed_by(user_id))


async def forget_those_waiting(casino: Casino) -> None:
    def job(tx: Transaction) -> None:
        for account, server_id in tx.store.erasure.due_to_forget(tx.store.shards):
            _forget(tx, account, server_id)

    if await casino.database.reader.run(lambda store: store.erasure.due_to_forget(store.shards)):
        await casino.games.commit(job)


def _forget(tx: Transaction, account_id: int, server_id: int) -> bool:
    """Erase one account, or return False if a live hand has to settle first."""
    bank, accounts = tx.bank(server_id), tx.store.accounts
    tx.store.erasure.note_forgetting(account_id)
    account = accounts.by_ids([account_id])[account_id]
    if account.user_id is None:
        return True
    account.forgetting = True
    unlist_all_of(bank, account.user_id)
    withdraw(tx, bank, account)
    account = accounts.by_ids([account_id])[account_id]
    done = account.user_id is None or bank.erase_if_due(account)  # a game may have erased them
    for game in GAMES:  # once more, so that no screen keeps their name
        game.drop_player(tx, server_id, account_id)
    return done
