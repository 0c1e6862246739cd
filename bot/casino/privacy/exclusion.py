"""Taking someone out of play: a break or a block.

Each returns the player's undealt stakes and frees their seats. A dealt hand is always played out.
"""

from bot.casino.bank import Bank
from bot.casino.multi_table_transaction import MultiTableTransaction
from bot.i18n.values import Name
from bot.model.accounts import Account, Person
from bot.model.calendar import DAY
from bot.model.refusal import Refusal


def take_break(across: MultiTableTransaction, person: Person, days: int) -> float:
    """When the break ends. One that is under way can only grow."""
    bank = across.bank(person.server_id)
    account = bank.open_account(person)
    account.break_until = max(account.break_until, bank.now + days * DAY)
    withdraw(across, bank, account)
    return account.break_until


def set_blocked(across: MultiTableTransaction, person: Person, blocked: bool) -> None:
    bank = across.bank(person.server_id)
    account = bank.open_account(person)
    if account.blocked == blocked:
        if blocked:
            raise Refusal("**{who}** is already blocked.", who=Name(person.name))
        raise Refusal("**{who}** is not blocked.", who=Name(person.name))
    account.blocked = blocked
    if blocked:
        withdraw(across, bank, account)
    else:
        bank.store.accounts.save(account)


def withdraw(across: MultiTableTransaction, bank: Bank, account: Account) -> None:
    bank.store.accounts.save(account)
    for at in across.tables_showing(bank.server.id, account.id):
        at.unseat(at.players[account.id])
        across.save(at)
