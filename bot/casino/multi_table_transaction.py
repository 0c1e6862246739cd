"""One transaction that may change accounts and several tables together."""

from collections.abc import Iterator

from bot.casino.bank import Bank
from bot.casino.table_transaction import Shuffler, TableTransaction, commit_to_a_round
from bot.i18n.message import Message
from bot.model.accounts import Person
from bot.model.refusal import Outdated
from bot.model.table import SITTING_SECONDS, Table, TableView
from bot.model.table_parts import Place
from bot.storage.store import Store

CLOSED = Message("This table is closed. Start a new one with `/blackjack`.")


class MultiTableTransaction:
    """A table reads its accounts when it is opened, so finish with one before opening the next."""

    def __init__(self, store: Store, now: float, shuffler: Shuffler) -> None:
        self.store, self.now, self._shuffler = store, now, shuffler
        self._changed: dict[Place, TableView] = {}

    @property
    def changed(self) -> list[TableView]:
        return list(self._changed.values())

    def bank(self, server_id: int) -> Bank:
        return Bank(self.store, server_id, self.now)

    def existing_table(self, place: Place) -> TableTransaction | None:
        bank, table = self.bank(place.server_id), self.store.tables.get(place)
        return TableTransaction(bank, table, self._shuffler) if table else None

    def table(self, place: Place) -> TableTransaction:
        """A channel's shared table is there as soon as it is asked for."""
        if at := self.existing_table(place):
            return at
        if place.table_id:
            raise Outdated(CLOSED)
        self.store.servers.register(place.server_id)
        table = Table(place, commit_to_a_round(self.store))
        return TableTransaction(self.bank(place.server_id), table, self._shuffler)

    def solo_table(self, channel: Place, person: Person) -> TableTransaction:
        bank = self.bank(channel.server_id)
        owner = bank.open_account(person).id
        if (table := self.store.tables.solo(channel.channel_id, owner)) is None:
            first = commit_to_a_round(self.store)  # its number is unique, so it names the table
            table = Table(channel._replace(table_id=first.number), first, owner=owner)
        return TableTransaction(bank, table, self._shuffler)

    def live_tables(self, server_id: int) -> Iterator[TableTransaction]:
        return map(self.table, self.store.tables.live(server_id))

    def open_tables(self, server_id: int) -> Iterator[TableTransaction]:
        """Those that someone may still be looking at."""
        places = self.store.tables.in_use(server_id, self.now - SITTING_SECONDS)
        return (at for at in map(self.table, places) if at.table.is_open)

    def tables_showing(self, server_id: int, account: int) -> Iterator[TableTransaction]:
        places = self.store.tables.naming(server_id, account, self.now - SITTING_SECONDS)
        return (at for at in map(self.table, places) if at.table.is_open and account in at.players)

    def redraw_for(self, server_id: int, account: int) -> None:
        """After a change to an account that its tables' screens would otherwise contradict."""
        for at in self.tables_showing(server_id, account):
            self.save(at)

    def save(self, at: TableTransaction) -> None:
        self._changed[at.table.place] = at.save()

    def close_tables(self, server_id: int) -> None:
        for at in self.live_tables(server_id):
            at.close()
            self.save(at)
