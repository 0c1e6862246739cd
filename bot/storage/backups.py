"""This module makes and restores backups. A backup is always one SQLite file."""

import re
import sqlite3
import threading
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from bot.storage.audit import audit
from bot.storage.backend import Backend
from bot.storage.problems import DatabaseProblem
from bot.storage.sqlite import files
from bot.storage.store import Store

DAILY_BACKUPS_KEPT = 7
_MOST_ROUNDS_A_SECOND = 1_000  # well above what one process can deal


def _stamp(now: float, form: str = "%Y-%m-%d-%H%M%S") -> str:
    return datetime.fromtimestamp(now, UTC).strftime(form)


def kept_as(path: Path, why: str, now: float) -> Path:
    return path.with_name(f"{path.stem}-{why}-{_stamp(now)}{path.suffix}")


def back_up(backend: Backend, target: Path, now: float, *, into_folder: bool = False) -> Path:
    if into_folder or target.is_dir():
        target /= f"{backend.path.stem}-{_stamp(now)}.db"
    if target.exists():
        raise DatabaseProblem(f"{target} already exists: give the backup a new name.")
    backend.copy_to(target)
    return target


def back_up_daily(
    backend: Backend, now: float, stop: threading.Event, kept: int = DAILY_BACKUPS_KEPT
) -> Path | None:
    """Make today's backup unless there is one, and drop the oldest."""
    folder = backend.path.parent / "backups"
    prefix = f"{backend.path.stem}-daily-"
    target = folder / f"{prefix}{_stamp(now, '%Y-%m-%d')}.db"
    if not kept or target.exists():
        return None
    backend.copy_to(target, stop)
    ours = re.compile(re.escape(prefix) + r"\d{4}-\d\d-\d\d\.db(\.partial.*|-wal|-shm)?")
    dailies = [file for file in folder.iterdir() if ours.fullmatch(file.name)]
    # Those that a wrong clock dated after today count as the oldest.
    dailies.sort(key=lambda file: (file.name <= target.name, file.name))
    whole = [file for file in dailies if file.suffix == ".db"]
    for file in set(dailies) - set(whole[-kept:]):
        file.unlink()
    return target


def restore(
    backend: Backend, backup: Path, now: float, renew: Callable[[Store], None]
) -> Path | None:
    """Put a backup in the database's place, after `renew`. Return where the old data is kept."""
    if problems := audit(backup).faults:
        raise DatabaseProblem(f"{backup} fails its check, so it is not used. {problems[0]}")
    staged = backend.path.with_name(backend.path.name + ".restoring")
    if backup.resolve() == staged.resolve():
        raise DatabaseProblem(f"{backup} is from an unfinished restore: use a backup.")
    with backend.sole_use():
        files.remove_side_files(staged)
        files.copy(backup, staged)
        files.migrate(staged, copy_first=False)
        with files.connect(staged, "rw") as db:
            db.execute("BEGIN IMMEDIATE")
            db.execute("UPDATE meta SET next_round = ?", (_first_unused_round(db, backend, now),))
            renew(Store(db))
            db.execute("COMMIT")
        return backend.replace_with(staged, kept_as(backend.path, "replaced", now))


def _first_unused_round(backup: sqlite3.Connection, replaced: Backend, now: float) -> int:
    identity, next_round, last_change = backup.execute(
        """SELECT identity, next_round, coalesce((SELECT max(changed_at) FROM tables), created_at)
        FROM meta"""
    ).fetchone()
    its_identity, its_next = replaced.round_counter() or (None, 0)
    if its_identity != identity:
        # Nothing tells how far play went, so skip more rounds than it could have reached.
        next_round += _MOST_ROUNDS_A_SECOND * (int(max(0, now - last_change)) + 1)
    return int(max(next_round, its_next))
