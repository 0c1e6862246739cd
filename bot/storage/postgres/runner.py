"""This runner runs jobs on PostgreSQL, and reconnects by itself."""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any

import psycopg

from bot.model.shard_set import ShardSet
from bot.storage.job_runner import JobRunner, Outage
from bot.storage.postgres.connection import Connection
from bot.storage.sql import Sql
from bot.storage.store import Store


class PostgresRunner(JobRunner):
    def __init__(
        self,
        url: str,
        shards: ShardSet,
        *,
        patience: float,
        writes: bool = False,
        outage: Outage | None = None,
    ) -> None:
        super().__init__(writes=writes, outage=outage)
        self._url, self._shards, self._patience = url, shards, patience
        self._thread = ThreadPoolExecutor(1, "postgres")
        self._db: Connection | None = None
        self._pipelining = True

    async def close(self) -> None:
        await super().close()
        self._disconnect()
        self._thread.shutdown()

    async def _transact(self) -> None:
        loop = asyncio.get_running_loop()
        watchdog = loop.call_later(self._patience, self._cut)
        try:
            await loop.run_in_executor(self._thread, self._run_batch)
        finally:
            watchdog.cancel()

    def _fails_them_all(self, error: Exception) -> bool:
        # In a pipeline, an error surfaces later than the statement that caused it.
        return isinstance(error, psycopg.Error if self._pipelining else psycopg.OperationalError)

    def _run_batch(self) -> None:
        """Run a batch with pipelined writes, so a job waits for the network only when it reads."""
        try:
            self._attempt(pipelining=True)
        except psycopg.Error:
            # Once more, for a connection that had died unnoticed, or to see whose fault it was.
            self._attempt(pipelining=False)

    def _attempt(self, *, pipelining: bool) -> None:
        db = self._db = self._db or self._connect()
        self._pipelining = pipelining
        pipeline: AbstractContextManager[Any] = db.raw.pipeline() if pipelining else nullcontext()
        try:
            with pipeline:
                self._run_transaction(db)
        except BaseException:
            try:
                db.raw.rollback()
            except psycopg.Error:
                self._disconnect()
            raise

    def _run_transaction(self, db: Connection) -> None:
        db.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
        self._run_jobs_through(db, db)
        db.execute("COMMIT")

    def _run_jobs_through(self, sql: Sql, db: Connection) -> None:
        self._run_jobs(sql, Store(sql, self._shards, lambda: db.take_round(self.depth)))

    def _connect(self) -> Connection:
        return Connection(self._url)

    def _disconnect(self) -> None:
        if self._db is not None:
            self._db.close()
            self._db = None

    def _cut(self) -> None:
        """Cut the socket, because a server that stops answering would hold the thread forever."""
        if db := self._db:
            with (
                suppress(OSError, psycopg.Error),
                socket.socket(fileno=socket.dup(db.raw.fileno())) as link,
            ):
                link.shutdown(socket.SHUT_RDWR)
