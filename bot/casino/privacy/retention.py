"""How long data is kept."""

from collections.abc import Collection

from bot.casino.casino import Casino
from bot.casino.tournaments.ending import refund_all
from bot.casino.transaction import Transaction
from bot.model.accounts import TRACE_DAYS
from bot.model.admin.imports import PREVIEW_HOURS, UNDO_DAYS
from bot.model.calendar import DAY, HOUR
from bot.model.settings import Settings
from bot.model.tournaments.tournament import Cause

REMOVED_SERVER_DAYS = 30


async def note_removal(casino: Casino, server_id: int) -> None:
    def job(tx: Transaction) -> bool:
        tx.store.servers.set_removed(server_id, tx.now)
        refund_all(tx, server_id, Cause.CUT_OFF)
        return tx.close_some_tables(server_id)

    while not await casino.tables.change_several(job, even_if_closed=True):
        pass


async def note_return(casino: Casino, server_id: int) -> None:
    await casino.database.writer.run(lambda store: store.servers.set_removed(server_id, None))


async def delete_what_is_due(casino: Casino, present: Collection[int]) -> None:
    """`present` are the servers that the bot is in, those in an outage included."""
    now, write = casino.now(), casino.database.writer.run
    await write(lambda store: store.servers.note_presence(present, now))
    await write(lambda store: store.erasure.drop_spent_traces(now - TRACE_DAYS * DAY, now))
    previewed, imported = now - PREVIEW_HOURS * HOUR, now - UNDO_DAYS * DAY
    while not await write(lambda store: store.imports.delete_some_old(previewed, imported)):
        pass
    removed_before = now - REMOVED_SERVER_DAYS * DAY
    for server_id in await write(lambda store: store.servers.begin_purges(removed_before)):
        await _purge(casino, server_id)
    if casino.database.scrub:
        await casino.database.scrub()


async def _purge(casino: Casino, server_id: int) -> None:
    write = casino.database.writer.run
    await write(lambda store: store.erasure.drop_what_is_live(server_id))
    while not await write(lambda store: store.erasure.purge_some(server_id)):
        pass
    await write(lambda store: store.servers.delete(server_id))
    casino.note_settings(server_id, Settings())
