"""This module lets an admin close a channel's tables."""

from bot.casino.transaction import Transaction
from bot.i18n.values import Name
from bot.model.accounts import Person
from bot.model.admin.audit_log import AuditKind
from bot.model.live import Place
from bot.model.refusal import Refusal
from bot.model.tables.parts import Closing
from bot.model.tables.table import SITTING_SECONDS


def close_tables(
    tx: Transaction, admin: Person, channel: Place, only: Person | None
) -> list[Closing]:
    """Close the shared table and the solo tables in use, or `only` one member's solo table."""
    damaged = tx.discard_damaged(channel.server_id, tx.store.tables.in_channel(channel.channel_id))
    closed = [Closing(bets_returned=True)] * damaged
    for table_tx in tx.readable(_places(tx, channel, only)):
        if table_tx.table.is_open:
            table_tx.close()
            tx.save(table_tx)
            closed.append(table_tx.table.closing)
    if closed:
        tx.bank(channel.server_id).record(AuditKind.CLOSE, admin, only, channel=channel.channel_id)
        return closed
    if only:
        raise Refusal(
            "**{who}** has no open solo table in this channel. Use `/casino close` in the "
            "channel where they play, or leave out `member` to close the tables here.",
            who=Name(only.name),
        )
    raise Refusal(
        "There is no open table in this channel. Use `/casino close` in the channel that "
        "has the table."
    )


def _places(tx: Transaction, channel: Place, only: Person | None) -> list[Place]:
    tables = tx.store.tables
    if only is None:
        in_use = tables.in_use(channel.server_id, tx.now - SITTING_SECONDS)
        return sorted({channel, *(p for p in in_use if p.channel_id == channel.channel_id)})
    account = tx.bank(channel.server_id).find(only.user_id)
    solo = tables.solo(channel.channel_id, account.id) if account else None
    return [solo.place] if solo else []
