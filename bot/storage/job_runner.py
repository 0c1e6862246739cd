"""The job runner runs waiting jobs together in one transaction, on its connection's own thread."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar, cast

from bot.model.refusal import TOO_BUSY, NotSaved, ShardTakenOver
from bot.request import Request, current_request
from bot.storage.sql import Sql
from bot.storage.store import Store

log = logging.getLogger(__name__)
T = TypeVar("T")

END_OF_JOB = "RELEASE job"
_BATCH_SECONDS = 0.02  # after which the jobs that have run are committed and answered
_MOST_WAITING = 2_000  # of commands' jobs; the bot's own are bounded by its tables


@dataclass(slots=True)
class Job:
    """A job holds a function to run on the store, and its result or error until the commit."""

    work: Callable[[Store], Any]
    future: asyncio.Future[Any]
    request: Request | None
    result: Any = None
    error: Exception | None = None


class Outage:
    """An outage logs a series of failures only once, even when several runners see them."""

    def __init__(self) -> None:
        self._noticed_by: JobRunner | None = None

    def note_failure(self, runner: "JobRunner", error: Exception) -> None:
        if self._noticed_by is None:
            self._noticed_by = runner
            log.error("The database failed, so requests are refused until it is back: %s", error)

    def note_success(self, runner: "JobRunner") -> None:
        if self._noticed_by is runner:
            self._noticed_by = None
            log.info("The database is back.")


class JobRunner(ABC):
    """A job sees every job before it, and takes effect whole or not at all.

    Its result is handed back only once it is on disk, in the order of submission. A transaction
    can still fail after a job has run, so a job must change nothing outside the store.
    """

    def __init__(self, *, writes: bool, outage: Outage | None = None) -> None:
        self._writes, self._outage = writes, outage or Outage()
        self._waiting: deque[Job] = deque()
        self._batch: list[Job] = []
        self._task: asyncio.Task[None] | None = None
        self._in_doubt = False
        # Called once the database is back, if a commit may have gone through unnoticed.
        self.after_doubt: Callable[[], object] = lambda: None

    @property
    def depth(self) -> int:
        return len(self._waiting) + len(self._batch)

    async def run(self, work: Callable[[Store], T]) -> T:
        job = Job(work, asyncio.get_running_loop().create_future(), current_request())
        if job.request and not job.request.took_effect and len(self._waiting) >= _MOST_WAITING:
            raise NotSaved(TOO_BUSY)
        self._waiting.append(job)
        if self._task is None:
            self._task = asyncio.create_task(self._drain())
        return cast(T, await job.future)

    async def close(self) -> None:
        if self._task is not None:
            await asyncio.wait([self._task])

    @abstractmethod
    async def _transact(self) -> None:
        """Run `_next_jobs` in a transaction, in one trip to the connection's thread."""

    @abstractmethod
    def _fails_them_all(self, error: Exception) -> bool:
        """Return whether an error in a job is the database's, and not that job's own."""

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
            await self._transact()
        except Exception as error:
            told = error if isinstance(error, NotSaved | ShardTakenOver) else None
            self._in_doubt |= isinstance(error, NotSaved)
            if told is None:
                self._batch += [self._waiting.popleft() for _ in range(queued - len(self._batch))]
                self._outage.note_failure(self, error)
            for job in self._batch or [self._take()]:
                job.error = told or NotSaved()
        else:
            self._outage.note_success(self)
            if self._in_doubt:
                self._in_doubt = False
                self.after_doubt()
        for job in self._batch:
            if job.request and self._writes and job.error is None:
                job.request.took_effect = True
            if job.future.cancelled():
                continue
            if job.error is None:
                job.future.set_result(job.result)
            else:
                job.future.set_exception(job.error)

    def _take(self) -> Job:
        self._batch.append(job := self._waiting.popleft())
        return job

    def _next_jobs(self) -> Iterator[Job]:
        """Yield the jobs for one transaction. Those of a transaction being retried come first."""
        until = time.perf_counter() + _BATCH_SECONDS
        yield from list(self._batch)
        while self._waiting and (not self._batch or time.perf_counter() < until):
            yield self._take()

    def _run_jobs(self, db: Sql, store: Store) -> None:
        store.servers.remember_from_here()
        for job in self._next_jobs():
            job.error = None
            if job.request and not job.request.may_take_effect:
                job.error = NotSaved(TOO_BUSY)
                continue
            store.request = job.request
            db.execute("SAVEPOINT job")
            try:
                job.result = job.work(store)
            except Exception as error:
                if self._fails_them_all(error):
                    raise
                job.error = error
                db.execute("ROLLBACK TO job")
                store.servers.remember_from_here()
            db.execute(END_OF_JOB)
