"""This module restores a backup, and makes its tables safe to play on."""

from pathlib import Path

from bot.casino.games import GAMES, end_some_games
from bot.casino.transaction import Transaction
from bot.game.shoe import shuffled_shoe
from bot.model.live import Cause
from bot.storage import backups
from bot.storage.backend import Backend
from bot.storage.store import Store


def restore(backend: Backend, backup: Path, now: float) -> Path | None:
    """Restore a backup, end its games and replace its secrets.

    Since the backup was made, its secrets may have been revealed and its round numbers used.
    """

    def renew(store: Store) -> None:
        tx = Transaction(store, now, shuffled_shoe, even_if_closed=True)
        for server_id in store.servers.ids():
            while not end_some_games(tx, server_id, Cause.RESTORED):
                pass
        for game in GAMES:
            game.after_restore(tx)

    return backups.restore(backend, backup, now, renew)
