"""The runner does all work that takes many transactions, and resumes it when it was cut short."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from bot.casino.live.manager import GameManager
from bot.casino.transaction import Transaction
from bot.model.refusal import NotSaved
from bot.storage.long_work import Progress
from bot.tasks import Tasks

T = TypeVar("T")
P = TypeVar("P", bound=Progress)

_RETRY_SECONDS = 5

Afterwards = Callable[[int], Awaitable[None]]
"""This callback gets a server's id when its long work is done.

The work stays on record until the callback returns, so a crash repeats the call.
"""


@dataclass(frozen=True, slots=True)
class LongWork(Generic[P]):
    """A `LongWork` defines one kind of work that takes many transactions.

    A job begins it by saving its progress in `Store.long_work`.

    `step` does a little of it for a server, updates the progress, and returns True at the end.
    The step and the progress commit together, so nothing is done twice.
    """

    progress: type[P]
    step: Callable[[Transaction, int, P], bool]


@dataclass(slots=True)
class Running(Generic[P]):
    """A `Running` follows the task and the progress of one server's long work."""

    task: asyncio.Task[None] = field(init=False)
    progress: P | None = None  # as of the last step

    async def finished(self) -> P | None:
        await asyncio.shield(self.task)
        return self.progress


class LongWorkRunner:
    def __init__(self, games: GameManager, tasks: Tasks, background: Tasks) -> None:
        self._games, self._tasks, self._background = games, tasks, background
        self._running: dict[tuple[LongWork[Any], int], Running[Any]] = {}
        self.resumable: dict[LongWork[Any], Afterwards | None] = {}

    def run(
        self, work: LongWork[P], server_id: int, afterwards: Afterwards | None = None
    ) -> Running[P]:
        """Carry on with a server's work, unless that is already being done.

        Its task acts for no interaction, so an answer that is lost or late cannot stop it.
        """
        if (work, server_id) not in self._running:
            running = self._running[work, server_id] = Running[P]()
            running.task = self._background.spawn(
                self._finish(work, server_id, running, afterwards)
            )
        return self._running[work, server_id]

    async def resume(self) -> None:
        unfinished = await self._games.read(
            lambda tx: {w: tx.store.long_work.servers_with(w.progress) for w in self.resumable}
        )
        for work, servers in unfinished.items():
            for server_id in servers:
                self.run(work, server_id, self.resumable[work])

    async def _finish(
        self, work: LongWork[P], server_id: int, running: Running[P], afterwards: Afterwards | None
    ) -> None:
        def drop(tx: Transaction) -> None:
            tx.store.long_work.drop(server_id, work.progress)

        def step(tx: Transaction) -> tuple[P | None, bool]:
            if (progress := tx.store.long_work.get(server_id, work.progress)) is None:
                return running.progress, True
            done = work.step(tx, server_id, progress)
            tx.store.long_work.save(server_id, progress)
            if done and not afterwards:
                drop(tx)
            return progress, done

        async def conclude(afterwards: Afterwards) -> None:
            await afterwards(server_id)
            await self._commit(drop)

        done = False
        try:
            while not done:
                running.progress, done = await self._commit(step)
            if afterwards and running.progress:
                # A shutdown waits for this task, so that it does not repeat an announcement.
                await asyncio.shield(self._tasks.spawn(conclude(afterwards)))
        finally:
            del self._running[work, server_id]

    async def _commit(self, job: Callable[[Transaction], T]) -> T:
        return await retry_until_saved(lambda: self._games.commit(job, even_if_closed=True))


async def retry_until_saved(attempt: Callable[[], Awaitable[T]]) -> T:
    """Repeat `attempt` until the database takes it, as work that has begun cannot be refused."""
    while True:
        try:
            return await attempt()
        except NotSaved:
            await asyncio.sleep(_RETRY_SECONDS)
