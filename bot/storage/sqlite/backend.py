"""This backend keeps a casino in a SQLite file."""

import sqlite3
import threading
from contextlib import AbstractAsyncContextManager, AbstractContextManager, suppress
from dataclasses import dataclass
from pathlib import Path

from bot.model.shard_set import ShardSet
from bot.storage.audit import Audit, audit
from bot.storage.compression import unpacked
from bot.storage.database import Database, open_database
from bot.storage.problems import DatabaseProblem
from bot.storage.sqlite import files, loss


@dataclass(frozen=True, slots=True)
class SqliteBackend:
    path: Path

    def __str__(self) -> str:
        return str(self.path)

    def open(self, shards: ShardSet) -> AbstractAsyncContextManager[Database]:
        if not shards.is_everything:
            raise DatabaseProblem(
                "SHARD_IDS names only some of the shards, but only one process can use a SQLite "
                "file. Remove SHARD_IDS, or use PostgreSQL by setting DATABASE_URL."
            )
        return open_database(self.path, shards)

    def audit(self) -> Audit:
        with unpacked(self.path) as plain:
            return audit(plain)

    def copy_to(self, target: Path, stop: threading.Event | None = None) -> None:
        files.require_database(self.path)
        files.copy(self.path, target, stop)

    def sole_use(self) -> AbstractContextManager[None]:
        return files.sole_use(self.path)

    def is_blank(self) -> bool:
        return loss.is_blank(self.path)

    def round_counter(self) -> tuple[bytes, int] | None:
        if loss.size(self.path):  # SQLite deletes the log of an empty file that it opens
            with suppress(sqlite3.Error), files.connect(self.path, "ro") as db:
                identity, next_round = db.execute(
                    "SELECT identity, next_round FROM meta"
                ).fetchone()
                return identity, next_round
        return None

    def replace_with(self, staged: Path, kept: Path) -> Path | None:
        old = files.set_aside(self.path, kept)
        staged.rename(self.path)
        return old
