"""The audit checks balances and the chips held in games against the ledger."""

import sqlite3
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.model.live import Place
from bot.storage.sql import Sql
from bot.storage.sqlite import files
from bot.storage.tables.checking import table_books
from bot.storage.tournaments.checking import tournament_books

_CHIP_HOLDERS = (table_books, tournament_books)


@dataclass(frozen=True, slots=True)
class Audit:
    accounts: int
    entries: int
    faults: list[str]  # in the file or the books
    damaged: list[str]  # games that cannot be read, which keep no other from being played

    @property
    def problems(self) -> list[str]:
        return self.faults + self.damaged


def audit(path: Path) -> Audit:
    """Audit a SQLite file. This reads one snapshot and writes nothing, so a bot may be running."""
    if files.require_database(path) < len(files.migrations()):
        with TemporaryDirectory() as folder:
            files.copy(path, upgraded := Path(folder, path.name))
            files.migrate(upgraded, copy_first=False)
            return audit(upgraded)
    try:
        with files.connect(path, "ro") as db:
            db.execute("BEGIN")
            lines = [line for (line,) in db.execute("PRAGMA integrity_check") if line != "ok"]
            found = audit_books(db)
    except sqlite3.Error as error:
        raise files.damaged(path, error) from None
    faults = [f"SQLite's integrity check: {line}" for line in lines]
    return replace(found, faults=faults + found.faults)


def audit_books(db: Sql) -> Audit:
    books = [read(db) for read in _CHIP_HOLDERS]
    stakes = sum((each.stakes for each in books), Counter[int]())
    damaged = {place: advice for each in books for place, advice in each.damaged.items()}
    faults = _mismatches(db, stakes, damaged) + [fault for each in books for fault in each.faults]
    sql = "SELECT (SELECT count(*) FROM accounts), (SELECT count(*) FROM ledger)"
    accounts, entries = db.execute(sql).fetchone()
    return Audit(accounts, entries, faults, list(damaged.values()))


def _mismatches(db: Sql, stakes: Counter[int], damaged: Iterable[Place]) -> list[str]:
    sql = "SELECT account, sum(chips), sum(held) FROM ledger GROUP BY account"
    sums = {account: (chips, held) for account, chips, held in db.execute(sql)}
    problems, unknown_stakes = [], {place.server_id for place in damaged}
    # A purge deletes a server's ledger in chunks, so its books are off until it ends.
    for account, server, user, chips, held, purging in db.execute(
        """SELECT accounts.id, server_id, user_id, chips, held, purging
        FROM accounts LEFT JOIN servers ON servers.id = server_id"""
    ):
        due_chips, due_held = sums.pop(account, (0, 0))
        staked = max(held, stakes[account]) if server in unknown_stakes else stakes[account]
        if not purging and (chips, held, held) != (due_chips, due_held, staked):
            problems.append(
                f"Account {account} (user {user or 'forgotten'}, server {server}) has a balance "
                f"of {chips:,} and {held:,} in play. The ledger says it should have {due_chips:,} "
                f"and {due_held:,}, and its games hold {stakes[account]:,}."
            )
    return problems + [
        f"Account {account} is in the ledger, but the account itself is missing."
        for account in sums
    ]
