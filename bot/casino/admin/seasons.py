"""Ending one season and starting the next, in steps that survive a restart."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from typing import TypeVar

from bot.casino.bank import SEASON_STARTING, Bank
from bot.casino.casino import Casino
from bot.casino.multi_table_transaction import MultiTableTransaction
from bot.model.accounts import Person
from bot.model.rankings import BalanceRow, Board, EndedSeason, SeasonChange, Standing
from bot.model.refusal import NotSaved, Refusal
from bot.storage.store import Store

T = TypeVar("T")

_WINNERS = 3
_RETRY_SECONDS = 5
_ACCOUNTS_A_JOB = 250

WriteFile = Callable[[str, Iterable[BalanceRow]], tuple[str, bytes]]


def begin(across: MultiTableTransaction, admin: Person, ending: int, channel_id: int) -> bool:
    """Stop the server, and take the first step. In a small server that is all of them."""
    bank, store = across.bank(admin.server_id), across.store
    if bank.server.season != ending or bank.server.changing_season:
        raise Refusal("Season {season} has already ended, so nothing was reset.", season=ending)
    bank.require_open()
    if store.long_work.get(admin.server_id, SeasonChange):  # its winners are still to be posted
        raise Refusal(SEASON_STARTING)
    bank.save_server(replace(bank.server, changing_season=True))
    store.long_work.save(
        admin.server_id, SeasonChange(ending, channel_id, admin, store.ledger.newest())
    )
    return step(across, admin.server_id)


def step(across: MultiTableTransaction, server_id: int) -> bool:
    """True once the server plays again."""
    store, change = across.store, across.store.long_work.get(server_id, SeasonChange)
    if change is None or not across.close_some_tables(server_id):
        return change is None
    bank = across.bank(server_id)
    if change.winners is None:
        change.winners, change.last_account = _winners(bank), store.accounts.newest(server_id)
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

    def next_step(across: MultiTableTransaction) -> bool:
        return not across.bank(server_id).server.changing_season or step(across, server_id)

    def results(store: Store) -> EndedSeason | None:
        return _results(store, server_id, write_file)

    while not await _persist(lambda: casino.tables.change_several(next_step, upkeep=True)):
        pass
    return await _persist(lambda: casino.database.long_reader.run(results))


async def unannounced(casino: Casino) -> list[int]:
    return await casino.database.reader.run(
        lambda store: store.long_work.servers_with(SeasonChange)
    )


async def note_announced(casino: Casino, server_id: int, ended: int) -> None:
    def job(store: Store) -> None:
        change = store.long_work.get(server_id, SeasonChange)
        if change and change.ending == ended:
            store.long_work.drop(server_id, SeasonChange)

    await _persist(lambda: casino.database.writer.run(job))


async def _persist(attempt: Callable[[], Awaitable[T]]) -> T:
    """A season that has begun to change cannot be refused, so it waits for the disk."""
    while True:
        try:
            return await attempt()
        except NotSaved:
            await asyncio.sleep(_RETRY_SECONDS)


def _winners(bank: Bank) -> list[tuple[int, int, int]]:
    leaders = bank.store.rankings.of(bank.server.id, Board.CHIPS).page(1)
    accounts = ((row, bank.find(row.user_id)) for row in leaders if row.rank <= _WINNERS)
    return [(row.rank, account.id, row.score) for row, account in accounts if account]


def _results(store: Store, server_id: int, write_file: WriteFile) -> EndedSeason | None:
    change = store.long_work.get(server_id, SeasonChange)
    if change is None:
        return None
    assert change.winners is not None
    accounts = store.accounts.by_ids([account for _, account, _ in change.winners])
    winners = [
        Standing(rank, accounts[account].user_id or 0, accounts[account].name, chips)
        for rank, account, chips in change.winners
        if accounts[account].user_id  # or they have been forgotten since
    ]
    rows = store.ledger.before_season(server_id, change.ending + 1, change.first_entry)
    file = write_file(f"season-{change.ending}", rows)
    return EndedSeason(change.ending, change.channel_id, winners, file)
