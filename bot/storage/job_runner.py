"""Runs jobs on a connection's own thread: all that are waiting, in one transaction."""

import asyncio
import logging
import sqlite3
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar, cast

import aiosqlite

from bot.model.refusal import NotSaved
from bot.storage.store import Store

log = logging.getLogger(__name__)
T = TypeVar("T")

_BUSY_SECONDS = 2

# Any other of SQLite's primary codes means a full, failing, locked or damaged disk.
_FAULTS_OF_A_STATEMENT = (
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_MISMATCH,
    sqlite3.SQLITE_RANGE,
    sqlite3.SQLITE_TOOBIG,
)

# In a rush, a batch waits a moment for more jobs. They then share one sync of the disk, and run
# back to back on warm caches, which saves CPU. Outside a rush, nothing waits.
_RUSH_JOBS, _RUSH_WINDOW_SECONDS = 24, 0.25  # jobs that came while another batch was under way
_GATHER_SECONDS = 0.03
_BEHIND_JOBS = 25  # a batch this large means that jobs are queueing


@dataclass(slots=True)
class _Job:
    work: Callable[[Store], Any]
    future: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


def _is_disk_failure(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", None)
    return code is not None and code & 0xFF not in _FAULTS_OF_A_STATEMENT


def _run_batch(db: sqlite3.Connection, store: Store, begin: str, jobs: list[_Job]) -> None:
    try:
        db.execute(begin)
        for job in jobs:
            _run_job(db, store, job)
        db.execute("COMMIT")
    finally:
        if db.in_transaction:
            db.execute("ROLLBACK")


def _run_job(db: sqlite3.Connection, store: Store, job: _Job) -> None:
    db.execute("SAVEPOINT job")
    try:
        job.result = job.work(store)
    except Exception as error:
        if _is_disk_failure(error):
            raise
        job.error = error
        db.execute("ROLLBACK TO job")
    db.execute("RELEASE job")


class JobRunner:
    """A job runs once, sees every job before it, and takes effect whole or not at all.

    Its result is handed back only once it is on disk, in the order of submission. The commit
    can still fail after a job has run, so a job must change nothing outside the store.
    """

    _connection: aiosqlite.Connection

    def __init__(self) -> None:
        self._waiting: deque[_Job] = deque()
        self._batch: list[_Job] = []
        self._last_size = 0
        self._task: asyncio.Task[None] | None = None
        self._overlaps: deque[float] = deque(maxlen=_RUSH_JOBS)

    @property
    def behind(self) -> bool:
        return self._last_size >= _BEHIND_JOBS and self._in_a_rush()

    async def open(self, uri: str, begin: str, pragmas: str) -> None:
        take_batch = self._take_batch

        # aiosqlite makes one trip to its thread per call. With the whole transaction inside
        # commit(), that is one trip per batch, which nothing can interleave or half cancel.
        class BatchConnection(sqlite3.Connection):
            def __init__(self, *args: Any, **kwargs: Any) -> None:
                super().__init__(*args, **kwargs)
                self.executescript(pragmas)
                self.store = Store(self)

            def commit(self) -> None:
                _run_batch(self, self.store, begin, take_batch())

        self._connection = await aiosqlite.connect(
            uri, uri=True, factory=BatchConnection, isolation_level=None, timeout=_BUSY_SECONDS
        )

    async def run(self, work: Callable[[Store], T]) -> T:
        job = _Job(work, asyncio.get_running_loop().create_future())
        self._waiting.append(job)
        if self._task is None:
            self._task = asyncio.create_task(self._drain())
        else:
            self._overlaps.append(time.perf_counter())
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

    def _in_a_rush(self) -> bool:
        recent = self._overlaps
        return len(recent) == _RUSH_JOBS and time.perf_counter() - recent[0] < _RUSH_WINDOW_SECONDS

    def _take_batch(self) -> list[_Job]:
        """Runs on the connection's thread."""
        if self._in_a_rush():
            time.sleep(_GATHER_SECONDS)
        self._last_size = len(self._waiting)
        self._batch += [self._waiting.popleft() for _ in range(self._last_size)]
        return self._batch

    async def _commit_batch(self) -> None:
        try:
            await self._connection.commit()
        except Exception as error:
            if not self._batch:  # the connection is closed
                self._take_batch()
            log.error(
                "The database failed, so %d request(s) were refused: %s", len(self._batch), error
            )
            for job in self._batch:
                job.error = NotSaved()
        for job in self._batch:
            if job.future.cancelled():
                continue
            if job.error is None:
                job.future.set_result(job.result)
            else:
                job.future.set_exception(job.error)
