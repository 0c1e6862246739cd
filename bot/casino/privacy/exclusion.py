"""This module takes someone out of play, by a break or a block.

Each returns the player's undealt stakes and frees their seats. A dealt hand is always played out.
"""

from bot.casino.bank import Bank
from bot.casino.games import GAMES
from bot.casino.transaction import Transaction
from bot.i18n.values import Name
from bot.model.accounts import Account, Person
from bot.model.admin.audit_log import AuditKind
from bot.model.calendar import DAY
from bot.model.refusal import Refusal


def take_break(tx: Transaction, person: Person, days: int) -> float:
    """Start a break, and return when it ends. A break that is under way can only grow."""
    bank = tx.bank(person.server_id)
    account = bank.open_account(person)
    account.break_until = max(account.break_until, bank.now + days * DAY)
    withdraw(tx, bank, account)
    return account.break_until


def set_blocked(
    tx: Transaction, admin: Person, person: Person, blocked: bool, reason: str = ""
) -> None:
    bank = tx.bank(person.server_id)
    if bool(bank.as_if_open(person.user_id)[0].blocked) == blocked:
        if blocked:
            raise Refusal(
                "**{who}** is already blocked. To let them play again, use `/casino unblock`.",
                who=Name(person.name),
            )
        raise Refusal(
            "**{who}** is not blocked, so nothing was changed. Check that you chose the right "
            "member.",
            who=Name(person.name),
        )
    bank.record(AuditKind.BLOCK if blocked else AuditKind.UNBLOCK, admin, person, reason)
    if bank.find(person.user_id) is None and bank.is_forgotten(person.user_id):
        bank.store.erasure.block_record(person.server_id, person.user_id, blocked)
        return
    account = bank.open_account(person)
    account.blocked = blocked
    if blocked:
        withdraw(tx, bank, account)
    else:
        bank.store.accounts.save(account)


def withdraw(tx: Transaction, bank: Bank, account: Account) -> None:
    bank.store.accounts.save(account)
    for game in GAMES:
        game.drop_player(tx, bank.server.id, account.id)
