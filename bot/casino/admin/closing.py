"""An admin ends a channel's tables."""

from bot.casino.multi_table_transaction import MultiTableTransaction
from bot.i18n.values import Name
from bot.model.accounts import Person
from bot.model.actions import Act
from bot.model.refusal import Refusal
from bot.model.table import SITTING_SECONDS
from bot.model.table_parts import Closing, Place


def close_tables(
    across: MultiTableTransaction, admin: Person, channel: Place, only: Person | None
) -> list[Closing]:
    """The shared table and the solo tables in use, or `only` one member's solo table."""
    damaged = across.discard_damaged(
        channel.server_id, across.store.tables.in_channel(channel.channel_id)
    )
    closed = [Closing(bets_returned=True)] * damaged
    for at in across.readable(_places(across, channel, only)):
        if at.table.is_open:
            at.close()
            across.save(at)
            closed.append(at.table.closing)
    if closed:
        across.bank(channel.server_id).record(Act.CLOSE, admin, only, channel=channel.channel_id)
        return closed
    if only:
        raise Refusal("**{who}** has no open solo table in this channel.", who=Name(only.name))
    raise Refusal("There is no open table in this channel.")


def _places(across: MultiTableTransaction, channel: Place, only: Person | None) -> list[Place]:
    tables = across.store.tables
    if only is None:
        in_use = tables.in_use(channel.server_id, across.now - SITTING_SECONDS)
        return sorted({channel, *(p for p in in_use if p.channel_id == channel.channel_id)})
    account = across.bank(channel.server_id).find(only.user_id)
    solo = tables.solo(channel.channel_id, account.id) if account else None
    return [solo.place] if solo else []
