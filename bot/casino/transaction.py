"""A transaction lets one job change accounts and several tables together."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Protocol, TypeVar

from bot.casino.bank import Bank
from bot.casino.table_transaction import Shuffler, TableTransaction, commit_to_a_round
from bot.game.shoe import Shoe
from bot.i18n.message import Message
from bot.model.accounts import Kind, Movement, Person
from bot.model.live import LiveView, Place
from bot.model.refusal import DamagedTable, Outdated
from bot.model.tables.table import SITTING_SECONDS, Table, TableView
from bot.storage.store import Store

TABLES_A_JOB = 25  # few enough that other servers' clicks do not wait
CLOSED = Message("This table is closed. Start a new one with `/blackjack`.")


View = TypeVar("View", bound=LiveView, covariant=True)


class OpenGame(Protocol[View]):
    """An open game is a table or a tournament that a transaction has opened."""

    def save(self) -> View: ...


class Transaction:
    """A transaction opens banks and tables for one job, and collects the games that changed.

    A table reads its accounts when it is opened, so finish with one before opening the next.
    """

    def __init__(
        self, store: Store, now: float, shuffler: Shuffler, *, even_if_closed: bool = False
    ) -> None:
        self._even_if_closed = even_if_closed
        self.store, self.now, self._shuffler = store, now, shuffler
        self.changed: dict[Place, LiveView] = {}  # those of `saved` that no answer will show
        self.saved: dict[Place, LiveView] = {}
        self._banks: list[Bank] = []
        self.gone: list[Place] = []  # whose clocks and messages are no longer needed

    def bank(self, server_id: int) -> Bank:
        bank = Bank(self.store, server_id, self.now, even_if_closed=self._even_if_closed)
        self._banks.append(bank)
        return bank

    def shoe(self, secret: str, decks: int) -> Shoe:
        return self._shuffler(bytes.fromhex(secret), [], decks)

    def existing_table(self, place: Place) -> TableTransaction | None:
        bank, table = self.bank(place.server_id), self.store.tables.get(place)
        return TableTransaction(bank, table, self._shuffler) if table else None

    def table(self, place: Place) -> TableTransaction:
        """Open the table at `place`. A channel's shared table is created if it does not exist."""
        if table_tx := self.existing_table(place):
            return table_tx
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

    def readable(self, places: Iterable[Place]) -> Iterator[TableTransaction]:
        """Open each table in turn, skipping damaged ones so that they do not hold up the rest."""
        for place in places:
            with suppress(DamagedTable):
                if table_tx := self.existing_table(place):
                    yield table_tx

    def tables_showing(self, server_id: int, account: int) -> Iterator[TableTransaction]:
        places = self.store.tables.naming(server_id, account, self.now - SITTING_SECONDS)
        return (
            table_tx
            for table_tx in self.readable(places)
            if table_tx.table.is_open and account in table_tx.players
        )

    def redraw_for(self, server_id: int, account: int) -> None:
        """Redraw an account's tables, after a change that their screens would contradict."""
        for table_tx in self.tables_showing(server_id, account):
            self.save(table_tx)

    def show_new_balances(self) -> None:
        """Redraw each lone hand whose player's balance has changed, as Double depends on it."""
        for server_id, account in {(b.server.id, a) for b in self._banks for a in b.moved_in_play}:
            for table_tx in self.readable(self.store.tables.naming(server_id, account, self.now)):
                deal, saved = table_tx.table.running, self.saved.get(table_tx.table.place)
                if deal is None or [seat.player for seat in deal.round.seats] != [account]:
                    continue
                shown = saved.players[account].chips if isinstance(saved, TableView) else None
                if shown != table_tx.players[account].chips:
                    self.save(table_tx)

    def save(self, game: OpenGame[LiveView]) -> None:
        view = self.save_to_answer_with(game)
        self.changed[view.state.place] = view

    def save_to_answer_with(self, game: OpenGame[View]) -> View:
        """Save a game that the caller will show."""
        view = game.save()
        self.saved[view.state.place] = view
        return view

    def delete(self, place: Place) -> None:
        self.store.tables.delete(place)
        self.gone.append(place)

    def discard_damaged(self, server_id: int, suspects: Iterable[Place]) -> int:
        """Delete damaged tables, and return how many there were.

        Their cards are lost, so their stakes go back.
        """
        tables, bank = self.store.tables, self.bank(server_id)
        if not (damaged := set(filter(tables.is_damaged, suspects))):
            return 0
        damaged.update(filter(tables.is_damaged, tables.live(server_id)))
        for place in damaged:
            self.delete(place)
        in_play = {
            round_.number
            for table_tx in self.readable(tables.live(server_id))
            for round_ in (table_tx.table.running, table_tx.table.upcoming)
            if round_
        } | self.store.tournaments.live_ids(server_id)
        for account in self.store.accounts.holding(server_id):
            for number, held in self.store.ledger.open_stakes(account.id).items():
                if number not in in_play:
                    bank.post(account, Movement(Kind.REFUND, held, -held, number))
            bank.erase_if_due(account)
        return len(damaged)
