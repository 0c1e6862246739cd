"""This module deletes data once it has been kept long enough."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import ClassVar

from bot.casino.casino import Casino
from bot.casino.games import end_some_games
from bot.casino.live.long_work import LongWork
from bot.casino.transaction import Transaction
from bot.model.accounts import ERASURE_RECORD_DAYS
from bot.model.admin.imports import PREVIEW_HOURS, UNDO_DAYS
from bot.model.calendar import DAY, HOUR
from bot.model.live import Cause
from bot.model.settings import Settings
from bot.storage.store import Store

REMOVED_SERVER_DAYS = 30


async def note_removal(casino: Casino, server_id: int) -> None:
    def job(tx: Transaction) -> bool:
        tx.store.servers.set_removed(server_id, tx.now)
        return end_some_games(tx, server_id, Cause.CUT_OFF)

    while not await casino.games.commit(job, even_if_closed=True):
        pass


async def note_return(casino: Casino, server_id: int) -> None:
    await casino.database.writer.run(lambda store: store.servers.set_removed(server_id, None))


async def delete_what_is_due(casino: Casino, present: Collection[int]) -> None:
    """Delete expired erasure records and imports, and purge servers that the bot left long ago.

    `present` lists the servers that the bot is in, those in an outage included.
    """
    now, write = casino.now(), casino.database.writer.run
    await write(lambda store: store.servers.note_presence(present, now))
    await write(
        lambda store: store.erasure.drop_spent_records(now - ERASURE_RECORD_DAYS * DAY, now)
    )
    previewed, imported = now - PREVIEW_HOURS * HOUR, now - UNDO_DAYS * DAY
    while not await write(lambda store: store.imports.delete_some_old(previewed, imported)):
        pass
    removed_before = now - REMOVED_SERVER_DAYS * DAY
    for server_id in await write(lambda store: _begin_purges(store, removed_before)):
        await casino.long_work.run(PURGE, server_id).finished()
        casino.note_settings(server_id, Settings())
    if casino.database.scrub:
        await casino.database.scrub()


@dataclass(slots=True)
class _Purge:
    key: ClassVar[str] = "Purge"
    begun: bool = False


def _begin_purges(store: Store, removed_before: float) -> list[int]:
    for server_id in (due := store.servers.begin_purges(removed_before)):
        store.long_work.save(server_id, _Purge())
    return due


def _purge_some(tx: Transaction, server_id: int, purge: _Purge) -> bool:
    if not purge.begun:
        tx.store.erasure.drop_what_is_live(server_id)
        purge.begun = True
    if done := tx.store.erasure.purge_some(server_id):
        tx.store.servers.delete(server_id)
    return done


PURGE = LongWork(_Purge, _purge_some)
