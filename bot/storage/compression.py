"""This module compresses a backup with gzip, and opens a backup whether or not it is compressed."""

import gzip
import shutil
import threading
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.storage.problems import DatabaseProblem
from bot.storage.sqlite import files

SUFFIX = ".gz"
_MAGIC = b"\x1f\x8b"
_LEVEL = 6
_CHUNK_BYTES = 2**20


def compress(source: Path, target: Path, stop: threading.Event | None = None) -> None:
    """Write a compressed copy, which appears whole or not at all."""
    with (
        files.writing(target, "the backup") as partial,
        source.open("rb") as plain,
        partial.open("wb") as written,
        gzip.GzipFile(target.name, "wb", _LEVEL, written) as packed,
    ):
        while chunk := plain.read(_CHUNK_BYTES):
            if stop and stop.is_set():
                raise DatabaseProblem("The backup was stopped.")
            packed.write(chunk)


@contextmanager
def unpacked(path: Path) -> Iterator[Path]:
    """Yield the file itself or, if its content is compressed, a temporary plain copy."""
    if not _is_compressed(path):
        yield path
        return
    with _room_near(path) as folder:
        _unpack(path, plain := Path(folder, "unpacked.db"))
        try:
            yield plain
        except DatabaseProblem as problem:  # the operator knows the file by its own name
            raise DatabaseProblem(str(problem).replace(str(plain), str(path))) from None


def _is_compressed(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:  # opening it in earnest tells what is wrong
        return file.read(len(_MAGIC)) == _MAGIC
    return False


def _room_near(path: Path) -> TemporaryDirectory[str]:
    """Prefer the backup's own disk, because the system's temporary folder may be in memory."""
    try:
        return TemporaryDirectory(prefix=".unpacking-", dir=path.parent)
    except OSError:
        return TemporaryDirectory()


def _unpack(source: Path, target: Path) -> None:
    try:
        with gzip.open(source) as packed, target.open("wb") as plain:
            shutil.copyfileobj(packed, plain, _CHUNK_BYTES)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise DatabaseProblem(f"{source} is damaged or cut short: use another backup.") from None
    except OSError as error:
        raise DatabaseProblem(
            f"Cannot unpack {source} in {target.parent.parent} ({error.strerror}): free some "
            "room there, and try again."
        ) from None
