"""This module locks, identifies, migrates and copies the database file."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib import resources
from pathlib import Path

from filelock import FileLock, Timeout

from bot.storage.problems import DatabaseProblem
from bot.storage.sqlite import loss

APPLICATION_ID = 0x424A3231  # "BJ21"
OLDEST_SQLITE = (3, 37)  # STRICT tables

_NO_ACCESS = (sqlite3.SQLITE_PERM, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN)
_BUSY = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)
_DISK = (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL)


def uri(path: Path, mode: str) -> str:
    return f"{path.resolve().as_uri()}?mode={mode}"


def connect(path: Path, mode: str) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(uri(path, mode), uri=True, isolation_level=None))


def migrations() -> list[str]:
    folder = resources.files(__package__) / "migrations"
    scripts = sorted((f for f in folder.iterdir() if f.name.endswith(".sql")), key=lambda f: f.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


@contextmanager
def sole_use(path: Path) -> Iterator[None]:
    """Hold the lock that keeps a second bot away. The system frees it if this process dies."""
    lock = FileLock(f"{path.resolve()}.lock", blocking=False)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise DatabaseProblem(
            f"Another bot is already using {path}: stop that one first."
        ) from None
    except OSError as error:
        raise _unwritable(path, error.strerror) from None
    try:
        yield
    finally:
        lock.release()


def is_first_start(path: Path) -> bool:
    """Return whether a database has to be created. Refuse if that would hide the loss of one."""
    if not _is_blank(path):
        return False
    try:
        advice = loss.explain(path, time.time())
    except OSError as error:
        raise _inaccessible(path, str(error)) from None
    if advice:
        raise DatabaseProblem(advice)
    return True


def _is_blank(path: Path) -> bool:
    try:
        if path.is_dir():
            raise DatabaseProblem(f"{path} is a folder: name a database file instead.")
        return loss.is_blank(path)
    except OSError as error:
        raise _inaccessible(path, error.strerror) from None


def stored_version(path: Path) -> int:
    """Return our database's format version, or 0 if it is missing or empty. Write nothing."""
    if _is_blank(path):
        return 0
    try:
        with connect(path, "ro") as db:
            owner, version, objects = db.execute(
                """SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                FROM pragma_application_id, pragma_user_version"""
            ).fetchone()
    except sqlite3.Error as error:
        raise damaged(path, error) from None
    if objects and owner != APPLICATION_ID:
        raise DatabaseProblem(f"{path} is some other program's database: check the path.")
    if version > len(migrations()):
        raise DatabaseProblem(f"{path} was written by a newer version: upgrade the bot to use it.")
    return int(version)


def require_database(path: Path) -> int:
    if not (version := stored_version(path)):
        raise DatabaseProblem(f"There is no blackjack database at {path}: check the path.")
    return version


def migrate(path: Path, *, copy_first: bool = True) -> None:
    """Create the database, or bring it up to date after taking a copy."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise DatabaseProblem(
            f"This Python has SQLite {sqlite3.sqlite_version}, which is too old. Install a "
            "Python that has SQLite 3.37 or later."
        )
    if _is_blank(path):
        create(path.resolve())
    version = stored_version(path)
    if version and version < len(migrations()) and copy_first:
        copy(path, old_format_copy(path, version))
    _upgrade(path, version)


def old_format_copy(path: Path, version: int) -> Path:
    return path.with_name(f"{path.stem}-format-{version}{path.suffix}")


def create(path: Path, version: int | None = None) -> None:
    """Create a database of a format, by default the newest. It appears whole or not at all."""
    staged = path.with_name(path.name + ".creating")
    try:
        remove_side_files(staged)
        staged.unlink(missing_ok=True)
        _upgrade(staged, 0, version)
        remove_side_files(path)
        staged.replace(path)
    except OSError as error:
        raise _unwritable(path, error.strerror) from None


def remove_side_files(path: Path) -> None:
    for suffix in ("-wal", "-shm", "-journal"):
        Path(f"{path}{suffix}").unlink(missing_ok=True)


def _upgrade(path: Path, version: int, up_to: int | None = None) -> None:
    pending = migrations()[version:up_to]
    try:
        with connect(path, "rwc") as db:
            db.execute("PRAGMA journal_mode = WAL").fetchall()
            for number, script in enumerate(pending, version + 1):
                db.executescript(
                    f"""BEGIN IMMEDIATE; {script}
                    PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number};
                    COMMIT;"""
                )
            # SQLite opens a read-only file without a word; only a write finds out.
            db.executescript("BEGIN; UPDATE meta SET next_round = next_round; ROLLBACK;")
    except sqlite3.OperationalError as error:
        raise _unwritable(path, str(error)) from None
    except sqlite3.DatabaseError as error:
        raise damaged(path, error) from None


def copy(source: Path, target: Path, stop: threading.Event | None = None) -> None:
    """Write a consistent copy, even beside a running bot. It appears whole or not at all."""
    with writing(target, source) as partial, connect(source, "ro") as db:
        if stop is not None:
            db.set_progress_handler(stop.is_set, 100_000)
        db.execute("VACUUM INTO ?", (uri(partial, "rwc"),))


@contextmanager
def writing(target: Path, source: object) -> Iterator[Path]:
    """Yield a path to fill, which becomes `target` if all goes well."""
    partial = target.with_name(target.name + ".partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        try:
            yield partial
            with partial.open("rb+") as written:
                os.fsync(written.fileno())
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        raise DatabaseProblem(
            f"Could not copy {source} to {target}: {error}. Check that the disk has room, and "
            "that this user may write there."
        ) from None


def set_aside(path: Path, kept: Path) -> Path | None:
    """Rename a database with its log, if there is one."""
    if kept.exists():
        raise DatabaseProblem(f"{kept} already exists. Try again in a second.")
    for suffix in ("", "-wal", "-shm", "-journal"):
        old = Path(f"{path}{suffix}")
        if suffix != "-shm" and loss.size(old):
            old.rename(f"{kept}{suffix}")
        old.unlink(missing_ok=True)
    return kept if kept.exists() else None


def damaged(path: Path, error: Exception) -> DatabaseProblem:
    """Return an error that says why a database is unreadable. Only damage calls for a backup."""
    reason = str(error).splitlines()[0]
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code in _NO_ACCESS:
        return _inaccessible(path, reason)
    if code in _BUSY:
        return DatabaseProblem(f"Another program has locked {path}: close it, and try again.")
    if code in _DISK:
        return DatabaseProblem(
            f"Cannot read {path} ({reason}): see if its disk is full or failing."
        )
    return DatabaseProblem(
        f"{path} is not a readable database ({reason}): check the path, or restore a backup."
    )


def _inaccessible(path: Path, reason: str | None) -> DatabaseProblem:
    return DatabaseProblem(
        f"Cannot open {path} ({reason}): this user must be able to read the file and write to "
        "its folder, where SQLite keeps working files."
    )


def _unwritable(path: Path, reason: str | None) -> DatabaseProblem:
    return DatabaseProblem(
        f"Cannot write the database at {path} ({reason}): set DATABASE_PATH to a file in a "
        "folder that this user may write to."
    )
