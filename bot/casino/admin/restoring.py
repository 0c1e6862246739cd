"""Makes a backup's tables safe to play on."""

from pathlib import Path

from bot.casino.table_transaction import commit_to_a_round
from bot.casino.tournaments.ending import refund_all
from bot.casino.transaction import Transaction
from bot.game.shoe import shuffled_shoe
from bot.model.tournaments.tournament import Cause
from bot.storage import backups
from bot.storage.backend import Backend
from bot.storage.store import Store


def restore(backend: Backend, backup: Path, now: float) -> Path | None:
    """Since the backup, its secrets may have been revealed and its round numbers used."""

    def renew(store: Store) -> None:
        tx = Transaction(store, now, shuffled_shoe, even_if_closed=True)
        for place in store.tables.places():
            tx.discard_damaged(place.server_id, [place])
        for server_id in {tournament.server_id for tournament in store.tournaments.unfinished()}:
            refund_all(tx, server_id, Cause.RESTORED)
        live = set(store.tables.live())
        for place in store.tables.places():
            table_tx = tx.table(place)
            if place in live:
                table_tx.close()
                table_tx.save()
            table_tx.table.upcoming = commit_to_a_round(store)
            store.tables.rewrite(table_tx.table)

    return backups.restore(backend, backup, now, renew)
