"""Taking someone out of play: a break, a block, or being forgotten.

Each returns the player's undealt stakes. A dealt hand is always played out.
"""

from bot.casino.bank import Bank
from bot.casino.sweep import Sweep
from bot.model.accounts import Account, Person
from bot.model.calendar import DAY
from bot.model.refusal import Refusal


def take_break(sweep: Sweep, person: Person, days: int) -> float:
    """When the break ends. One that is under way can only grow."""
    bank = sweep.bank(person.server_id)
    account = bank.open_account(person)
    account.break_until = max(account.break_until, bank.now + days * DAY)
    _withdraw(sweep, bank, account)
    return account.break_until


def set_blocked(sweep: Sweep, person: Person, blocked: bool) -> None:
    bank = sweep.bank(person.server_id)
    account = bank.open_account(person)
    if account.blocked == blocked:
        raise Refusal(f"{{who}} is {'already' if blocked else 'not'} blocked.", who=person.name)
    account.blocked = blocked
    if blocked:
        _withdraw(sweep, bank, account)
    else:
        bank.books.accounts.save(account)


def forget(sweep: Sweep, user_id: int) -> bool:
    """Erase a person on every server. False if a live hand has to settle first."""
    done = True
    for server_id in sweep.books.accounts.servers_of(user_id):
        bank = sweep.bank(server_id)
        account = bank.find(user_id)
        assert account is not None
        account.forgetting = True
        _withdraw(sweep, bank, account)
        account = sweep.books.accounts.by_ids([account.id])[account.id]
        done &= bank.erase_if_due(account)
    return done


def _withdraw(sweep: Sweep, bank: Bank, account: Account) -> None:
    bank.books.accounts.save(account)
    if not account.held:
        return
    for at in sweep.live_tables(bank.server.id):
        if account.id in at.table.upcoming.bets:
            at.return_bet(at.players[account.id])
            at.table.left.append(account.id)
            at.deal_if_ready()
            sweep.save(at)
