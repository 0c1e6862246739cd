"""This module reads the audit log, and tracks which entries are still to be posted."""

from bot.casino.bank import Bank
from bot.casino.casino import Casino
from bot.model.admin.audit_log import AuditEntry


def page(bank: Bank, before: int, most: int) -> list[AuditEntry]:
    return bank.store.audit_log.page(bank.server.id, before, most)


async def servers_with_unposted(casino: Casino) -> list[int]:
    return await casino.database.reader.run(lambda store: store.audit_log.servers_with_unposted())


async def next_unposted(casino: Casino, server_id: int) -> tuple[AuditEntry, int] | None:
    return await casino.database.reader.run(lambda store: store.audit_log.next_unposted(server_id))


async def note_posted(casino: Casino, action: int, channel_id: int) -> None:
    await casino.database.writer.run(lambda store: store.audit_log.note_posted(action, channel_id))
