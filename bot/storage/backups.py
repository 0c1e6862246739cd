"""This module makes and restores backups. A backup is one SQLite file, which may be compressed."""

import re
import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from bot.model.calendar import believed
from bot.storage import compression
from bot.storage.audit import audit
from bot.storage.backend import Backend
from bot.storage.problems import DatabaseProblem
from bot.storage.sqlite import files, loss
from bot.storage.store import Store

DAILY_BACKUPS_KEPT = 7
_MOST_ROUNDS_A_SECOND = 1_000  # well above what one process can deal


def _stamp(now: float, form: str = "%Y-%m-%d-%H%M%S") -> str:
    return datetime.fromtimestamp(now, UTC).strftime(form)


def kept_as(path: Path, why: str, now: float) -> Path:
    return path.with_name(f"{path.stem}-{why}-{_stamp(now)}{path.suffix}")


def back_up(backend: Backend, target: Path, now: float, *, into_folder: bool = False) -> Path:
    """Write a backup, which is compressed if it goes into a folder or its name ends in .gz."""
    if into_folder or target.is_dir():
        target /= f"{backend.path.stem}-{_stamp(now)}.db{compression.SUFFIX}"
    if target.exists():
        raise DatabaseProblem(f"{target} already exists: give the backup a new name.")
    _write(backend, target)
    return target


def _write(backend: Backend, target: Path, stop: threading.Event | None = None) -> None:
    if target.suffix.lower() != compression.SUFFIX:
        backend.copy_to(target, stop)
        return
    backend.copy_to(plain := target.with_name(f"{target.name}.partial-plain"), stop)
    try:
        compression.compress(plain, target, stop)
    finally:
        plain.unlink()


def back_up_daily(
    backend: Backend, now: float, stop: threading.Event, kept: int = DAILY_BACKUPS_KEPT
) -> Path | None:
    """Make today's backup unless there is one, and drop the oldest."""
    folder = backend.path.parent / "backups"
    prefix = f"{backend.path.stem}-daily-"
    target = folder / f"{prefix}{_stamp(now, '%Y-%m-%d')}.db{compression.SUFFIX}"
    if not kept or target.exists() or target.with_suffix("").exists():
        return None
    _write(backend, target, stop)
    ours = re.compile(re.escape(prefix) + r"\d{4}-\d\d-\d\d\.db(\.gz)?(\.partial.*|-wal|-shm)?")
    dailies = [file for file in folder.iterdir() if ours.fullmatch(file.name)]
    # Those that a wrong clock dated after today count as the oldest.
    dailies.sort(key=lambda file: (file.name <= target.name, file.name))
    whole = [file for file in dailies if file.name.endswith(loss.BACKUP_ENDINGS)]
    for file in set(dailies) - set(whole[-kept:]):
        file.unlink()
    return target


def newest_age(path: Path, now: float) -> float | None:
    """Return the seconds since the newest backup in the folder of the daily ones, if it has any."""
    times = []
    for file in loss.backups_of(path):
        if file.name.startswith(f"{path.stem}-") and file.name.endswith(loss.BACKUP_ENDINGS):
            with suppress(FileNotFoundError):  # it has just made way for a newer one
                times.append(file.stat().st_mtime)
    newest = max(times, key=lambda time: believed(time, now), default=None)
    return None if newest is None else max(0, now - newest)


def restore(
    backend: Backend, backup: Path, now: float, renew: Callable[[Store], None]
) -> Path | None:
    """Put a backup in the database's place, after `renew`. Return where the old data is kept."""
    staged = backend.path.with_name(backend.path.name + ".restoring")
    with compression.unpacked(backup) as plain:
        if problems := audit(plain).faults:
            raise DatabaseProblem(
                f"{backup} fails its check, so nothing was restored. Use another backup. The "
                f"first problem is: {problems[0]}"
            )
        if backup.resolve() == staged.resolve():
            raise DatabaseProblem(
                f"{backup} was left by an unfinished restore, and is not a backup. Use a backup "
                "instead."
            )
        with backend.sole_use():
            files.remove_side_files(staged)
            files.copy(plain, staged)
            files.migrate(staged, copy_first=False)
            with files.connect(staged, "rw") as db:
                db.execute("BEGIN IMMEDIATE")
                db.execute(
                    "UPDATE meta SET next_round = ?", (_first_unused_round(db, backend, now),)
                )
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
