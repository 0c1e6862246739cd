"""This module moves a SQLite casino into PostgreSQL. Until the last step, the file still counts."""

from pathlib import Path

from tqdm import tqdm

from bot.storage.audit import Audit, audit, audit_books
from bot.storage.backups import kept_as
from bot.storage.postgres import schema, transfer
from bot.storage.postgres.backend import PostgresBackend
from bot.storage.postgres.connection import Connection
from bot.storage.problems import DatabaseProblem
from bot.storage.sqlite import files
from bot.storage.sqlite.backend import SqliteBackend


def move(target: PostgresBackend, now: float) -> tuple[Audit, Path | None]:
    """Move the casino, and return the audit of what was moved and where the old file is kept."""
    path = target.path
    files.require_database(path)
    with files.sole_use(path), target.sole_use(), target.connected() as db:
        _require_room(db, target)
        files.migrate(path)
        if problems := (before := audit(path)).problems:
            raise DatabaseProblem(
                f"{path} fails its check, so nothing was moved. Run blackjack-bot check to see "
                f"every problem. The first is: {problems[0]}"
            )
        with db.raw.transaction():
            with tqdm(total=transfer.count_rows(path), unit=" rows", unit_scale=True) as bar:
                transfer.load(db, path, bar.update)
            if audit_books(db) != before:
                raise DatabaseProblem(
                    f"The copy in PostgreSQL failed its check, so it was deleted. {path} was not "
                    "changed. Try again, and report it as a bug if this happens twice."
                )
        return before, files.set_aside(path, kept_as(path, "moved", now))


def _require_room(db: Connection, target: PostgresBackend) -> None:
    if not schema.stored_format(db) or not db.value("SELECT EXISTS (SELECT FROM accounts)"):
        return
    identity, _ = SqliteBackend(target.path).round_counter() or (None, 0)
    # A move that was cut off just before its end has left a copy on which no bot has run.
    if not db.value("SELECT identity = ? AND in_use = 0 FROM meta", identity):
        raise DatabaseProblem(
            f"{target} already holds blackjack data, so nothing was moved. Use an empty database."
        )
