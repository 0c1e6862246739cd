"""Makes a backup's tables safe to play on."""

from pathlib import Path

from bot.casino.multi_table_transaction import MultiTableTransaction
from bot.casino.table_transaction import commit_to_a_round
from bot.casino.tournaments.ending import refund_all
from bot.game.shoe import shuffled_shoe
from bot.model.tournament import Cause
from bot.storage import backups
from bot.storage.backend import Backend
from bot.storage.store import Store


def restore(backend: Backend, backup: Path, now: float) -> Path | None:
    """Since the backup, its secrets may have been revealed and its round numbers used."""

    def renew(store: Store) -> None:
        across = MultiTableTransaction(store, now, shuffled_shoe, upkeep=True)
        for place in store.tables.places():
            across.discard_damaged(place.server_id, [place])
        for server_id in {tournament.server_id for tournament in store.tournaments.unfinished()}:
            refund_all(across, server_id, Cause.RESTORED)
        live = set(store.tables.live())
        for place in store.tables.places():
            at = across.table(place)
            if place in live:
                at.close()
                at.save()
            at.table.upcoming = commit_to_a_round(store)
            store.tables.rewrite(at.table)

    return backups.restore(backend, backup, now, renew)
