"""This module restores a backup, and makes its tables safe to play on."""

from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from bot.casino.admin import schedule
from bot.casino.games import GAMES, end_some_games
from bot.casino.transaction import Transaction
from bot.game.shoe import shuffled_shoe
from bot.model.economy.shop import Purchase
from bot.model.live import Cause
from bot.storage import backups
from bot.storage.backend import Backend
from bot.storage.economy.shop import purchases_in
from bot.storage.store import Store


class Restored(NamedTuple):
    kept: Path | None  # where the replaced data is, if there was any
    lost: list[Purchase]  # those in the replaced data that the backup lacks, if it could be read


def restore(backend: Backend, backup: Path, now: float) -> Restored:
    """Restore a backup, end its games and replace its secrets.

    Since the backup was made, its secrets may have been revealed and its round numbers used.
    """
    known: set[int] = set()

    def renew(store: Store) -> None:
        known.update(purchase.id for purchase in store.shop.all_purchases())
        tx = Transaction(store, now, shuffled_shoe, even_if_closed=True)
        for server_id in store.servers.ids():
            while not end_some_games(tx, server_id, Cause.RESTORED):
                pass
            schedule.start_afresh(tx.bank(server_id))
        for game in GAMES:
            game.after_restore(tx)

    kept = backups.restore(backend, backup, now, renew)
    replaced = purchases_in(kept) if kept else []
    return Restored(kept, [purchase for purchase in replaced if purchase.id not in known])


def advice_on_roles(lost: list[Purchase]) -> str:
    """Tell the operator which roles an admin has to remove by hand."""
    advice = (
        "Anyone who bought a role in /shop after the backup was made still has it in "
        "Discord. The bot has no record of that purchase, and will never remove the role."
    )
    if lost:
        advice += " Ask each server's admins to remove these by hand:"
    return "\n".join([advice, *map(_describe, lost)])


def _describe(purchase: Purchase) -> str:
    if purchase.pending:
        terms = "may not have been given"
    elif purchase.days:
        terms = f"ends {datetime.fromtimestamp(purchase.due_at, UTC):%Y-%m-%d %H:%M} UTC"
    else:
        terms = "permanent"
    server_id, user_id, role_id = purchase.holder
    return f"- Server {server_id}, member {user_id}, role {role_id} ({terms})"
