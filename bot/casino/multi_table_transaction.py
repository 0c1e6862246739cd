"""One transaction that may change accounts and several tables together."""

from collections.abc import Iterator

from bot.casino.bank import Bank
from bot.casino.table_transaction import Shuffler, TableTransaction
from bot.model.table import Place, TableView
from bot.storage.store import Store


class MultiTableTransaction:
    def __init__(self, store: Store, now: float, shuffler: Shuffler) -> None:
        self.store, self.now, self._shuffler = store, now, shuffler
        self.changed: list[TableView] = []

    def bank(self, server_id: int) -> Bank:
        return Bank(self.store, server_id, self.now)

    def table(self, place: Place) -> TableTransaction:
        return TableTransaction(self.store, place, self.now, self._shuffler)

    def live_tables(self, server_id: int) -> Iterator[TableTransaction]:
        """Each is read only when its turn comes, so it sees the chips that the last one moved."""
        return map(self.table, self.store.tables.live(server_id))

    def save(self, at: TableTransaction) -> None:
        self.changed.append(at.save())

    def close_tables(self, server_id: int) -> None:
        for at in self.live_tables(server_id):
            at.close()
            self.save(at)
