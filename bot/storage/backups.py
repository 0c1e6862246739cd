"""The daily backups, and putting one back."""

import re
import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from bot.storage import files, loss
from bot.storage.audit import audit
from bot.storage.store import Store

DAILY_BACKUPS_KEPT = 7
_MOST_ROUNDS_A_SECOND = 1_000  # well above what one process can deal
_SIDE_FILES = ("", "-wal", "-shm", "-journal")


def _stamp(now: float, form: str = "%Y-%m-%d-%H%M%S") -> str:
    return datetime.fromtimestamp(now, UTC).strftime(form)


def back_up(path: Path, target: Path, now: float, *, into_folder: bool = False) -> Path:
    files.require_database(path)
    if into_folder or target.is_dir():
        target /= f"{path.stem}-{_stamp(now)}.db"
    if target.exists():
        raise files.DatabaseProblem(f"{target} already exists: give the backup a new name.")
    files.copy(path, target)
    return target


def back_up_daily(
    path: Path, now: float, stop: threading.Event, kept: int = DAILY_BACKUPS_KEPT
) -> Path | None:
    """Make today's backup unless there is one, and drop the oldest."""
    folder = path.parent / "backups"
    prefix = f"{path.stem}-daily-"
    target = folder / f"{prefix}{_stamp(now, '%Y-%m-%d')}.db"
    if not kept or target.exists():
        return None
    files.copy(path, target, stop)
    ours = re.compile(re.escape(prefix) + r"\d{4}-\d\d-\d\d\.db(\.partial.*|-wal|-shm)?")
    dailies = [file for file in folder.iterdir() if ours.fullmatch(file.name)]
    # Those that a wrong clock dated after today count as the oldest.
    dailies.sort(key=lambda file: (file.name <= target.name, file.name))
    whole = [file for file in dailies if file.suffix == ".db"]
    for file in set(dailies) - set(whole[-kept:]):
        file.unlink()
    return target


def restore(path: Path, backup: Path, now: float, renew: Callable[[Store], None]) -> Path | None:
    """Put a backup in the database's place, after `renew`. Returns where the old file is kept."""
    if problems := audit(backup).faults:
        raise files.DatabaseProblem(f"{backup} fails its check, so it is not used. {problems[0]}")
    staged = path.with_name(path.name + ".restoring")
    kept = path.with_name(f"{path.stem}-replaced-{_stamp(now)}{path.suffix}")
    if backup.resolve() == staged.resolve():
        raise files.DatabaseProblem(f"{backup} is from an unfinished restore: use a backup.")
    with files.sole_use(path):
        if kept.exists():
            raise files.DatabaseProblem(f"{kept} is in the way: try again in a second.")
        for suffix in _SIDE_FILES:
            Path(f"{staged}{suffix}").unlink(missing_ok=True)
        files.copy(backup, staged)
        files.migrate(staged, copy_first=False)
        with files.connect(staged, "rw") as db:
            db.execute("BEGIN IMMEDIATE")
            db.execute("UPDATE meta SET next_round = ?", (_first_unused_round(db, path, now),))
            renew(Store(db))
            db.execute("COMMIT")
        for suffix in _SIDE_FILES:
            old = Path(f"{path}{suffix}")
            if suffix != "-shm" and old.exists() and old.stat().st_size:
                old.rename(f"{kept}{suffix}")
            old.unlink(missing_ok=True)
        staged.rename(path)
    return kept if kept.exists() else None


def _first_unused_round(backup: sqlite3.Connection, replaced: Path, now: float) -> int:
    identity, next_round, last_change = backup.execute(
        """SELECT identity, next_round, coalesce((SELECT max(changed_at) FROM tables), created_at)
        FROM meta"""
    ).fetchone()
    its_identity, its_next = None, 0
    if loss.size(replaced):  # SQLite deletes the log of an empty file that it opens
        with suppress(sqlite3.Error), files.connect(replaced, "ro") as db:
            its_identity, its_next = db.execute("SELECT identity, next_round FROM meta").fetchone()
    if its_identity != identity:
        # Nothing tells how far play went, so skip more rounds than it could have reached.
        next_round += _MOST_ROUNDS_A_SECOND * (int(max(0, now - last_change)) + 1)
    return int(max(next_round, its_next))
