"""This module tells a first start from a lost database, without changing anything on disk."""

import shlex
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.model.calendar import believed

BACKUP_ENDINGS = (".db", ".db.gz")
_EMPTY_DATABASE_BYTES = 4_096


def size(path: Path) -> int:
    try:
        return path.stat().st_size
    except (FileNotFoundError, NotADirectoryError):
        return 0


def is_blank(path: Path) -> bool:
    """Return whether the database is missing or has no schema.

    This avoids an ordinary open, which could delete or add files beside it.
    """
    if not size(path):
        return True
    try:
        if _has_schema(path, "immutable=1"):
            return False
        with TemporaryDirectory() as folder:  # the schema may be in the log alone
            for suffix in ("", "-wal", "-journal"):
                with suppress(FileNotFoundError):
                    shutil.copyfile(f"{path}{suffix}", Path(folder, f"probe{suffix}"))
            return not _has_schema(Path(folder, "probe"), "mode=rw")
    except sqlite3.Error:
        return False  # opening it in earnest tells what is wrong


def backups_of(path: Path) -> list[Path]:
    """List the folder of a database's backups, without those of other databases."""
    return [file for file in _listing(path.parent / "backups") if not _is_a_neighbours(file, path)]


def explain(path: Path, now: float, name: str | None = None) -> str | None:
    """Return advice about a blank database, or None if there is no sign that it once held data."""
    folder, backups = path.parent / "backups", backups_of(path)
    kinds = ("replaced", "format", "moved")
    prefixes = (*(f"{path.stem}-{kind}-" for kind in kinds), f"{path.name}.restoring")
    copies = [file for file in _listing(path.parent) if file.name.startswith(prefixes)]
    signs = [folder, *copies] if backups else list(copies)
    if size(path) > _EMPTY_DATABASE_BYTES:
        signs.append(path)
    if not size(path) and size(log := Path(f"{path}-wal")):
        signs.append(log)
    if not signs:
        return None
    newest = _newest(backups, BACKUP_ENDINGS, now) or _newest(copies, (path.suffix,), now)
    restore = f"blackjack-bot restore {shlex.quote(str(newest)) if newest else 'YOUR-BACKUP'}"
    name = name or str(path)
    state = "missing" if name == str(path) and not path.exists() else "empty"
    return (
        f"The database {name} is {state}, but there was one "
        f"here before. To bring it back, run `{restore}`. To start afresh, first move these to "
        f"another folder: {', '.join(map(str, signs))}."
    )


def _has_schema(path: Path, options: str) -> bool:
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?{options}", uri=True)) as db:
        return bool(db.execute("SELECT count(*) FROM sqlite_master").fetchone()[0])


def _listing(folder: Path) -> list[Path]:
    return sorted(file for file in folder.iterdir() if file.is_file()) if folder.is_dir() else []


def _is_a_neighbours(backup: Path, path: Path) -> bool:
    """Return whether a backup belongs to another database that shares the folder."""
    stem, daily, _ = backup.name.rpartition("-daily-")
    return bool(daily) and stem != path.stem and (path.parent / f"{stem}{path.suffix}").is_file()


def _newest(copies: list[Path], endings: tuple[str, ...], now: float) -> Path | None:
    whole = [file for file in copies if file.name.endswith(endings) and size(file)]
    return max(whole, key=lambda file: (believed(file.stat().st_mtime, now), file), default=None)
