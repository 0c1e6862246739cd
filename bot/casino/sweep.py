"""One transaction that may change accounts and several tables together."""

from collections.abc import Iterator

from bot.casino.bank import Bank
from bot.casino.croupier import Croupier, Shuffler
from bot.model.table import Place, TableView
from bot.storage.books import Books


class Sweep:
    def __init__(self, books: Books, now: float, shuffler: Shuffler) -> None:
        self.books, self.now, self._shuffler = books, now, shuffler
        self.changed: list[TableView] = []

    def bank(self, server_id: int) -> Bank:
        return Bank(self.books, server_id, self.now)

    def table(self, place: Place) -> Croupier:
        return Croupier(self.books, place, self.now, self._shuffler)

    def live_tables(self, server_id: int) -> Iterator[Croupier]:
        """Each is read only when its turn comes, so it sees the chips that the last one moved."""
        return map(self.table, self.books.tables.live(server_id))

    def save(self, at: Croupier) -> None:
        self.changed.append(at.save())

    def close_tables(self, server_id: int) -> None:
        for at in self.live_tables(server_id):
            at.close()
            self.save(at)
