"""Makes a backup's tables safe to play on."""

from pathlib import Path

from bot.casino.croupier import Croupier
from bot.game.shoe import shuffled_shoe
from bot.storage import backups
from bot.storage.books import Books


def restore(path: Path, backup: Path, now: float) -> Path | None:
    """Since the backup, its secrets may have been revealed and its round numbers used."""

    def renew(books: Books) -> None:
        live = set(books.tables.live())
        for place in books.tables.places():
            at = Croupier(books, place, now, shuffled_shoe)
            if place in live:
                at.close()
                at.save()
            at.table.upcoming = at.commit_to_a_round()
            books.tables.rewrite(at.table)

    return backups.restore(path, backup, now, renew)
