"""This runner runs jobs on SQLite, through aiosqlite."""

import sqlite3
from typing import Any

import aiosqlite

from bot.model.shard_set import ShardSet
from bot.storage.job_runner import JobRunner
from bot.storage.store import Store

_BUSY_SECONDS = 2

# Any other of SQLite's primary codes means a full, failing, locked or damaged disk.
_FAULTS_OF_A_STATEMENT = (
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_MISMATCH,
    sqlite3.SQLITE_RANGE,
    sqlite3.SQLITE_TOOBIG,
)


class SqliteRunner(JobRunner):
    _connection: aiosqlite.Connection

    async def open(self, uri: str, pragmas: str, shards: ShardSet) -> None:
        run_batch = self._run_batch

        # aiosqlite makes one trip to its thread per call. With the whole transaction inside
        # commit(), that is one trip per batch, which nothing can interleave or half cancel.
        class BatchConnection(sqlite3.Connection):
            def __init__(self, *args: Any, **kwargs: Any) -> None:
                super().__init__(*args, **kwargs)
                self.executescript(pragmas)
                self.store = Store(self, shards)

            def commit(self) -> None:
                run_batch(self, self.store)

        self._connection = await aiosqlite.connect(
            uri, uri=True, factory=BatchConnection, isolation_level=None, timeout=_BUSY_SECONDS
        )

    async def empty_log(self) -> None:
        # Play waits behind this, so it gives up quickly if a long read is in the way.
        await self._connection.executescript(
            f"""PRAGMA busy_timeout = 50; PRAGMA wal_checkpoint(TRUNCATE);
            PRAGMA busy_timeout = {1000 * _BUSY_SECONDS};"""
        )

    async def close(self) -> None:
        await super().close()
        await self._connection.close()

    async def _transact(self) -> None:
        await self._connection.commit()

    def _fails_them_all(self, error: Exception) -> bool:
        code = getattr(error, "sqlite_errorcode", None)
        return code is not None and code & 0xFF not in _FAULTS_OF_A_STATEMENT

    def _run_batch(self, db: sqlite3.Connection, store: Store) -> None:
        try:
            db.execute("BEGIN IMMEDIATE" if self._writes else "BEGIN")
            self._run_jobs(db, store)
            db.execute("COMMIT")
        finally:
            if db.in_transaction:
                db.execute("ROLLBACK")
