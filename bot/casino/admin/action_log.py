"""Reading the record of actions, and working off what is to be posted."""

from bot.casino.bank import Bank
from bot.casino.casino import Casino
from bot.model.actions import Action


def page(bank: Bank, before: int, most: int) -> list[Action]:
    return bank.store.actions.page(bank.server.id, before, most)


async def servers_with_unposted(casino: Casino) -> list[int]:
    return await casino.database.reader.run(lambda store: store.actions.servers_with_unposted())


async def next_unposted(casino: Casino, server_id: int) -> tuple[Action, int] | None:
    return await casino.database.reader.run(lambda store: store.actions.next_unposted(server_id))


async def note_posted(casino: Casino, action: int, channel_id: int) -> None:
    await casino.database.writer.run(lambda store: store.actions.note_posted(action, channel_id))
