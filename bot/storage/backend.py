"""Where a casino is kept, and what can be done with it while no bot has it open."""

import threading
from contextlib import AbstractAsyncContextManager, AbstractContextManager
from pathlib import Path
from typing import Protocol

from bot.model.shard_set import ShardSet
from bot.storage.audit import Audit
from bot.storage.database import Database


class Backend(Protocol):
    """Its `str` names it for the operator, with no password."""

    @property
    def path(self) -> Path:
        """Of the SQLite file. Backups go beside it, whichever database is used."""

    def open(self, shards: ShardSet) -> AbstractAsyncContextManager[Database]: ...

    def audit(self) -> Audit: ...

    def copy_to(self, target: Path, stop: threading.Event | None = None) -> None:
        """As one SQLite file, even beside a running bot."""

    def sole_use(self) -> AbstractContextManager[None]:
        """Refuses if a bot is running, and keeps one from starting."""

    def is_blank(self) -> bool: ...

    def round_counter(self) -> tuple[bytes, int] | None:
        """The database's identity and next round number, if they can be read."""

    def replace_with(self, staged: Path, kept: Path) -> Path | None:
        """Returns `kept`, if there was anything to keep there."""
