"""This module lets tables take part in whatever concerns every game."""

import logging
from dataclasses import replace
from typing import Any

from bot.casino.live.game import Game
from bot.casino.table_transaction import TableTransaction, commit_to_a_round
from bot.casino.tables.abandoning import abandon
from bot.casino.transaction import TABLES_A_JOB, Transaction
from bot.model.live import Cause, Place, Wait
from bot.model.tables.table import TableView

log = logging.getLogger(__name__)

# A change this close to the last commit may have died with the process before it was shown.
_MAYBE_UNSHOWN_SECONDS = 5


class _Tables(Game[TableTransaction, TableView]):
    view_type, ends_if_never_shown = TableView, True

    def end_some(self, tx: Transaction, server_id: int, cause: Cause) -> bool:
        places = tx.store.tables.live(server_id)
        for table_tx in tx.readable(places[:TABLES_A_JOB]):
            table_tx.close()
            tx.save(table_tx)
        tx.discard_damaged(server_id, places[:TABLES_A_JOB])
        return len(places) <= TABLES_A_JOB

    def drop_channel(self, tx: Transaction, server_id: int, channel_id: int) -> bool:
        places = tx.store.tables.in_channel(channel_id)
        tx.discard_damaged(server_id, places[:TABLES_A_JOB])
        for table_tx in tx.readable(places[:TABLES_A_JOB]):
            table_tx.close()
            tx.delete(table_tx.table.place)
        return len(places) <= TABLES_A_JOB

    def drop_player(self, tx: Transaction, server_id: int, account: int) -> None:
        for table_tx in tx.tables_showing(server_id, account):
            table_tx.unseat(table_tx.players[account])
            tx.save(table_tx)

    def after_restore(self, tx: Transaction) -> None:
        for place in tx.store.tables.places():
            tx.discard_damaged(place.server_id, [place])
            self.remember(tx, place, upcoming=commit_to_a_round(tx.store))

    def open(self, tx: Transaction, place: Place) -> TableTransaction:
        return tx.table(place)

    def view(self, tx: Transaction, place: Place) -> TableView | None:
        table_tx = tx.existing_table(place)
        return table_tx.view() if table_tx else None

    def unfinished(self, tx: Transaction) -> list[TableView]:
        places = tx.store.tables.unfinished(_MAYBE_UNSHOWN_SECONDS)
        views = [table_tx.view() for table_tx in tx.readable(places)]
        if damaged := len(places) - len(views):
            log.warning("%d table(s) are damaged: `blackjack-bot check` names them.", damaged)
        return [
            view for view in views if view.table.wait or view.table.message_id or view.table.deal
        ]

    def expire(self, tx: Transaction, place: Place, wait: Wait) -> None:
        if table_tx := tx.existing_table(place):
            table_tx.expire(wait)
            tx.save(table_tx)

    def abandon(self, tx: Transaction, place: Place, unseen_round: int | None) -> None:
        if table_tx := tx.existing_table(place):
            abandon(table_tx, unseen_round)
            tx.save(table_tx)

    def remember(self, tx: Transaction, place: Place, **fields: Any) -> None:
        if table := tx.store.tables.get(place):
            tx.store.tables.rewrite(replace(table, **fields))


TABLES = _Tables()
