"""This module tracks background tasks, so that shutdown can wait for them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from bot.model.refusal import ShardTakenOver

log = logging.getLogger(__name__)

_LONGEST_SLEEP = 3_600  # the clock may be set, or work brought forward, without ringing an alarm


class Tasks:
    def __init__(self) -> None:
        self.running: set[asyncio.Task[Any]] = set()

    def spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self.watch(task)
        return task

    def watch(self, task: asyncio.Task[Any]) -> None:
        self.running.add(task)
        task.add_done_callback(self._finished)

    async def finish(self, seconds: float) -> None:
        """Wait for the work and for what it starts, then cancel whatever is left."""
        try:
            async with asyncio.timeout(seconds):
                while self.running:
                    await asyncio.wait(self.running)
        except TimeoutError:
            for task in self.running:
                task.cancel()

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self.running.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, ShardTakenOver):  # the new owner carries on with it
            log.error("A background task failed", exc_info=error)


class Alarm:
    """An alarm does whatever is due, and then sleeps until more is.

    `work` returns the seconds until then, or None if nothing is left. It never runs twice at once.
    """

    def __init__(self, tasks: Tasks, work: Callable[[], Awaitable[float | None]]) -> None:
        self._tasks, self._work = tasks, work
        self._working = asyncio.Lock()
        self._sleep: asyncio.Task[None] | None = None

    def ring(self) -> None:
        self._tasks.spawn(self._run())

    async def _run(self) -> None:
        async with self._working:
            if self._sleep:
                self._sleep.cancel()
            if (seconds := await self._work()) is not None:
                self._sleep = self._tasks.spawn(self._ring_after(seconds))

    async def _ring_after(self, seconds: float) -> None:
        await asyncio.sleep(min(seconds, _LONGEST_SLEEP))
        self.ring()
