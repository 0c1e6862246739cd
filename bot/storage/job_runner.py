"""Runs jobs on a connection's own thread: those that are waiting, in one transaction."""

import asyncio
import logging
import sqlite3
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar, cast

import aiosqlite

from bot.model.refusal import TOO_BUSY, NotSaved
from bot.request import Request, current_request
from bot.storage.store import Store

log = logging.getLogger(__name__)
T = TypeVar("T")

_BUSY_SECONDS = 2
_BATCH_SECONDS = 0.02  # after which the jobs that have run are committed and answered
_MOST_WAITING = 2_000  # of commands' jobs; the bot's own are bounded by its tables

# Any other of SQLite's primary codes means a full, failing, locked or damaged disk.
_FAULTS_OF_A_STATEMENT = (
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_MISMATCH,
    sqlite3.SQLITE_RANGE,
    sqlite3.SQLITE_TOOBIG,
)


@dataclass(slots=True)
class _Job:
    work: Callable[[Store], Any]
    future: asyncio.Future[Any]
    request: Request | None
    result: Any = None
    error: Exception | None = None


def _is_disk_failure(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", None)
    return code is not None and code & 0xFF not in _FAULTS_OF_A_STATEMENT


class JobRunner:
    """A job runs once, sees every job before it, and takes effect whole or not at all.

    Its result is handed back only once it is on disk, in the order of submission. The commit
    can still fail after a job has run, so a job must change nothing outside the store.
    """

    _connection: aiosqlite.Connection

    def __init__(self, *, writes: bool) -> None:
        self._writes = writes
        self._waiting: deque[_Job] = deque()
        self._batch: list[_Job] = []
        self._task: asyncio.Task[None] | None = None

    @property
    def depth(self) -> int:
        return len(self._waiting) + len(self._batch)

    async def open(self, uri: str, pragmas: str) -> None:
        run_batch = self._run_batch

        # aiosqlite makes one trip to its thread per call. With the whole transaction inside
        # commit(), that is one trip per batch, which nothing can interleave or half cancel.
        class BatchConnection(sqlite3.Connection):
            def __init__(self, *args: Any, **kwargs: Any) -> None:
                super().__init__(*args, **kwargs)
                self.executescript(pragmas)
                self.store = Store(self)

            def commit(self) -> None:
                run_batch(self, self.store)

        self._connection = await aiosqlite.connect(
            uri, uri=True, factory=BatchConnection, isolation_level=None, timeout=_BUSY_SECONDS
        )

    async def run(self, work: Callable[[Store], T]) -> T:
        job = _Job(work, asyncio.get_running_loop().create_future(), current_request())
        if job.request and not job.request.took_effect and len(self._waiting) >= _MOST_WAITING:
            raise NotSaved(TOO_BUSY)
        self._waiting.append(job)
        if self._task is None:
            self._task = asyncio.create_task(self._drain())
        return cast(T, await job.future)

    async def empty_log(self) -> None:
        """Erased data lingers in the write-ahead log until that is emptied."""
        # Play waits behind this, so it gives up quickly if a long read is in the way.
        await self._connection.executescript(
            f"""PRAGMA busy_timeout = 50; PRAGMA wal_checkpoint(TRUNCATE);
            PRAGMA busy_timeout = {1000 * _BUSY_SECONDS};"""
        )

    async def close(self) -> None:
        if self._task is not None:
            await asyncio.wait([self._task])
        await self._connection.close()

    async def _drain(self) -> None:
        try:
            while self._waiting:
                await self._commit_batch()
                self._batch.clear()
        finally:
            self._task = None

    async def _commit_batch(self) -> None:
        queued = len(self._waiting)
        try:
            await self._connection.commit()
        except Exception as error:
            self._batch += [self._waiting.popleft() for _ in range(queued - len(self._batch))]
            log.error(
                "The database failed, so %d request(s) were refused: %s", len(self._batch), error
            )
            for job in self._batch:
                job.error = NotSaved()
        for job in self._batch:
            if job.request and self._writes and job.error is None:
                job.request.took_effect = True
            if job.future.cancelled():
                continue
            if job.error is None:
                job.future.set_result(job.result)
            else:
                job.future.set_exception(job.error)

    def _run_batch(self, db: sqlite3.Connection, store: Store) -> None:
        """Runs on the connection's thread."""
        try:
            db.execute("BEGIN IMMEDIATE" if self._writes else "BEGIN")
            until = time.perf_counter() + _BATCH_SECONDS
            while self._waiting and (not self._batch or time.perf_counter() < until):
                self._batch.append(job := self._waiting.popleft())
                _run_job(db, store, job)
            db.execute("COMMIT")
        finally:
            if db.in_transaction:
                db.execute("ROLLBACK")


def _run_job(db: sqlite3.Connection, store: Store, job: _Job) -> None:
    if job.request and not job.request.may_take_effect:
        job.error = NotSaved(TOO_BUSY)
        return
    store.receipts.request = job.request
    db.execute("SAVEPOINT job")
    try:
        job.result = job.work(store)
    except Exception as error:
        if _is_disk_failure(error):
            raise
        job.error = error
        db.execute("ROLLBACK TO job")
    db.execute("RELEASE job")
