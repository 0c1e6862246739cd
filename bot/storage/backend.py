"""A backend says where a casino is kept, and can open, audit, copy or replace it."""

import threading
from contextlib import AbstractAsyncContextManager, AbstractContextManager
from pathlib import Path
from typing import Protocol

from bot.model.shard_set import ShardSet
from bot.storage.audit import Audit
from bot.storage.database import Database


class Backend(Protocol):
    """A backend stands for one database. Its `str` names it for the operator, with no password."""

    @property
    def path(self) -> Path:
        """Return the SQLite file's path. Backups go beside it, whichever database is used."""

    def open(self, shards: ShardSet) -> AbstractAsyncContextManager[Database]: ...

    def audit(self) -> Audit: ...

    def copy_to(self, target: Path, stop: threading.Event | None = None) -> None:
        """Copy the casino into one SQLite file, even while a bot is running."""

    def sole_use(self) -> AbstractContextManager[None]:
        """Keep any bot from starting, or raise DatabaseProblem if one is running."""

    def is_blank(self) -> bool: ...

    def round_counter(self) -> tuple[bytes, int] | None:
        """Return the database's identity and next round number, if they can be read."""

    def replace_with(self, staged: Path, kept: Path) -> Path | None:
        """Replace the casino with `staged`. Return `kept` if there was old data to keep there."""
