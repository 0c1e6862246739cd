"""Makes a backup's tables safe to play on."""

from pathlib import Path

from bot.casino.table_transaction import TableTransaction
from bot.game.shoe import shuffled_shoe
from bot.storage import backups
from bot.storage.store import Store


def restore(path: Path, backup: Path, now: float) -> Path | None:
    """Since the backup, its secrets may have been revealed and its round numbers used."""

    def renew(store: Store) -> None:
        live = set(store.tables.live())
        for place in store.tables.places():
            at = TableTransaction(store, place, now, shuffled_shoe)
            if place in live:
                at.close()
                at.save()
            at.table.upcoming = at.commit_to_a_round()
            store.tables.rewrite(at.table)

    return backups.restore(path, backup, now, renew)
