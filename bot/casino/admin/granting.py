"""Chips for everyone who has played this season, in steps that survive a restart."""

from bot.casino.bank import Bank
from bot.casino.casino import Casino, retry_until_saved
from bot.i18n.values import Chips
from bot.model.accounts import MAX_BALANCE, Kind, Movement, Person
from bot.model.admin.audit_log import AuditKind
from bot.model.economy.rankings import GrantToAll
from bot.model.refusal import Refusal

_ACCOUNTS_A_JOB = 200


def begin(bank: Bank, admin: Person, chips: int, reason: str) -> None:
    store, server_id = bank.store, bank.server.id
    if not chips:
        raise Refusal("The amount must be at least {least}.", least=Chips(1))
    if store.long_work.get(server_id, GrantToAll):
        raise Refusal("The last grant to everyone is still under way. Try again in a few seconds.")
    if not store.rankings.richest_who_played(server_id, 1):
        raise Refusal("Nobody has played this season yet.")
    actor, last = bank.open_account(admin).id, store.accounts.newest(server_id)
    store.long_work.save(server_id, GrantToAll(chips, actor, reason.strip(), last))
    bank.record(AuditKind.GRANT_ALL, admin, None, reason, chips=chips)


async def finish(casino: Casino, server_id: int) -> int:
    """Returns how many people got it."""
    while (
        people := await retry_until_saved(
            lambda: casino.write(server_id, _step, even_if_closed=True)
        )
    ) is None:
        pass
    return people


async def unfinished(casino: Casino) -> list[int]:
    return await casino.database.reader.run(lambda store: store.long_work.servers_with(GrantToAll))


def _step(bank: Bank) -> int | None:
    store, server_id = bank.store, bank.server.id
    if (grant := store.long_work.get(server_id, GrantToAll)) is None:
        return 0
    accounts = store.accounts.chunk(
        server_id, grant.done_up_to, grant.last_account, _ACCOUNTS_A_JOB
    )
    if accounts is None or bank.server.changing_season:  # which would take the chips back anyway
        store.long_work.drop(server_id, GrantToAll)
        return grant.people
    for account in store.accounts.who_played(server_id, accounts):
        if account.worth + grant.chips <= MAX_BALANCE and not account.forgetting:
            bank.post(
                account, Movement(Kind.GRANT, grant.chips, actor=grant.actor, note=grant.reason)
            )
            grant.people += 1
    grant.done_up_to = accounts[-1]
    store.long_work.save(server_id, grant)
    return None
