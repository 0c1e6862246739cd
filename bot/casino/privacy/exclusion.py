"""Taking someone out of play: a break or a block.

Each returns the player's undealt stakes and frees their seats. A dealt hand is always played out.
"""

from bot.casino.bank import Bank
from bot.casino.multi_table_transaction import MultiTableTransaction
from bot.casino.tournaments.dropping_out import drop_out
from bot.i18n.values import Name
from bot.model.accounts import Account, Person
from bot.model.actions import Act
from bot.model.calendar import DAY
from bot.model.refusal import Refusal


def take_break(across: MultiTableTransaction, person: Person, days: int) -> float:
    """When the break ends. One that is under way can only grow."""
    bank = across.bank(person.server_id)
    account = bank.open_account(person)
    account.break_until = max(account.break_until, bank.now + days * DAY)
    withdraw(across, bank, account)
    return account.break_until


def set_blocked(
    across: MultiTableTransaction, admin: Person, person: Person, blocked: bool, reason: str = ""
) -> None:
    bank = across.bank(person.server_id)
    if bool(bank.as_if_open(person.user_id)[0].blocked) == blocked:
        if blocked:
            raise Refusal("**{who}** is already blocked.", who=Name(person.name))
        raise Refusal("**{who}** is not blocked.", who=Name(person.name))
    bank.record(Act.BLOCK if blocked else Act.UNBLOCK, admin, person, reason)
    if bank.find(person.user_id) is None and bank.is_forgotten(person.user_id):
        bank.store.erasure.block_trace(person.server_id, person.user_id, blocked)
        return
    account = bank.open_account(person)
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
    drop_out(across, bank.server.id, account.id)
