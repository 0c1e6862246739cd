"""Ending one season and starting the next, in steps that survive a restart."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from bot.casino.bank import SEASON_STARTING
from bot.casino.casino import Casino, retry_until_saved
from bot.casino.tournaments.ending import refund_all
from bot.casino.transaction import Transaction
from bot.model.accounts import Person
from bot.model.admin.audit_log import AuditKind
from bot.model.economy.rankings import BalanceRow, EndedSeason, SeasonChange, Standing
from bot.model.refusal import Outdated, Refusal
from bot.model.tournaments.tournament import Cause
from bot.storage.store import Store

_LEADERS = 25  # enough for a podium, although some may have left the server
_ACCOUNTS_A_JOB = 250

WriteFile = Callable[[str, Iterable[BalanceRow]], tuple[str, bytes]]


def begin(
    tx: Transaction,
    admin: Person,
    ending: int,
    channel_id: int,
    starting_chips: int | None = None,
) -> bool:
    """Stop the server, and take the first step. In a small server that is all of them."""
    bank, store = tx.bank(admin.server_id), tx.store
    if bank.server.season != ending or bank.server.changing_season:
        raise Refusal("Season {season} has already ended, so nothing was reset.", season=ending)
    bank.require_open()
    if store.long_work.get(admin.server_id, SeasonChange):  # its winners are still to be posted
        raise Refusal(SEASON_STARTING)
    if starting_chips not in (None, bank.settings.starting_chips):
        raise Outdated("The starting chips have changed, so nothing was reset yet.")
    bank.record(AuditKind.SEASON, admin, season=ending + 1, chips=bank.settings.starting_chips)
    bank.save_server(replace(bank.server, changing_season=True))
    store.long_work.save(
        admin.server_id, SeasonChange(ending, channel_id, admin, store.ledger.newest())
    )
    return step(tx, admin.server_id)


def step(tx: Transaction, server_id: int) -> bool:
    """True once the server plays again."""
    store, change = tx.store, tx.store.long_work.get(server_id, SeasonChange)
    if change is None or not tx.close_some_tables(server_id):
        return change is None
    bank = tx.bank(server_id)
    if change.leaders is None:
        refund_all(tx, server_id, Cause.SEASON)
        change.leaders = store.rankings.richest_who_played(server_id, _LEADERS)
        change.last_account = store.accounts.newest(server_id)
        bank.save_server(replace(bank.server, season=change.ending + 1))
    up_to, actor = change.last_account, bank.open_account(change.admin).id
    if accounts := store.accounts.chunk(server_id, change.reset_up_to, up_to, _ACCOUNTS_A_JOB):
        store.ledger.post_new_season(bank.server, accounts, actor, bank.now)
        store.rankings.reset(server_id, accounts)
        change.reset_up_to = accounts[-1]
    store.long_work.save(server_id, change)
    if done := change.reset_up_to >= up_to:
        bank.save_server(replace(bank.server, changing_season=False))
    return done


async def finish(casino: Casino, server_id: int, write_file: WriteFile) -> EndedSeason | None:
    """None if the server was purged meanwhile."""

    def next_step(tx: Transaction) -> bool:
        return not tx.bank(server_id).server.changing_season or step(tx, server_id)

    def results(store: Store) -> EndedSeason | None:
        return _results(store, server_id, write_file)

    while not await retry_until_saved(
        lambda: casino.tables.change_several(next_step, even_if_closed=True)
    ):
        pass
    return await retry_until_saved(lambda: casino.database.long_reader.run(results))


async def unannounced(casino: Casino) -> list[int]:
    return await casino.database.reader.run(
        lambda store: store.long_work.servers_with(SeasonChange)
    )


async def note_announced(casino: Casino, server_id: int, ended: int) -> None:
    def job(store: Store) -> None:
        change = store.long_work.get(server_id, SeasonChange)
        if change and change.ending == ended:
            store.long_work.drop(server_id, SeasonChange)

    await retry_until_saved(lambda: casino.database.writer.run(job))


def _results(store: Store, server_id: int, write_file: WriteFile) -> EndedSeason | None:
    change = store.long_work.get(server_id, SeasonChange)
    if change is None:
        return None
    assert change.leaders is not None
    accounts = store.accounts.by_ids([account for account, _ in change.leaders])
    leaders = [
        Standing(0, user_id, accounts[account].name, chips)
        for account, chips in change.leaders
        if (user_id := accounts[account].user_id)  # or they have been forgotten since
    ]
    rows = store.ledger.before_season(server_id, change.ending + 1, change.first_entry)
    file = write_file(f"season-{change.ending}", rows)
    return EndedSeason(change.ending, change.channel_id, leaders, file)
