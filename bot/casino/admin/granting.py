"""This module grants chips to all who have played this season, in steps that survive a restart."""

from bot.casino.bank import Bank
from bot.casino.live.long_work import LongWork
from bot.casino.transaction import Transaction
from bot.i18n.values import Chips
from bot.model.accounts import MAX_BALANCE, Kind, Movement, Person
from bot.model.admin.audit_log import AuditKind
from bot.model.economy.rankings import Board, GrantToAll
from bot.model.refusal import Refusal

_ACCOUNTS_A_JOB = 200


def begin(bank: Bank, admin: Person, chips: int, reason: str) -> None:
    store, server_id = bank.store, bank.server.id
    if not chips:
        raise Refusal("Enter an amount of at least {least}.", least=Chips(1))
    if store.long_work.get(server_id, GrantToAll):
        raise Refusal(
            "The bot is still paying out the last grant to everyone. Try again in a few seconds."
        )
    if not store.rankings.leaders(server_id, Board.CHIPS, least_rounds=1, most=1):
        raise Refusal(
            "Nobody has played this season yet, so nothing was granted. To give to one "
            "member, use `/casino grant`."
        )
    actor, last = bank.open_account(admin).id, store.accounts.newest(server_id)
    store.long_work.save(server_id, GrantToAll(chips, actor, reason.strip(), last))
    bank.record(AuditKind.GRANT_ALL, admin, None, reason, chips=chips)


def _step(tx: Transaction, server_id: int, grant: GrantToAll) -> bool:
    bank, store = tx.bank(server_id), tx.store
    accounts = store.accounts.chunk(
        server_id, grant.done_up_to, grant.last_account, _ACCOUNTS_A_JOB
    )
    if accounts is None or bank.server.changing_season:  # which would take the chips back anyway
        return True
    if store.accounts.by_ids([grant.actor])[grant.actor].user_id is None:
        grant.reason = ""  # an admin's words are erased with them
    for account in store.accounts.who_played(server_id, accounts):
        if account.worth + grant.chips <= MAX_BALANCE and not account.forgetting:
            bank.post(
                account, Movement(Kind.GRANT, grant.chips, actor=grant.actor, note=grant.reason)
            )
            grant.people += 1
    grant.done_up_to = accounts[-1]
    return False


GRANT_TO_ALL = LongWork(GrantToAll, _step)
