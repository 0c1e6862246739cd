"""This module tracks background tasks, so that shutdown can wait for them."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

from bot.model.refusal import ShardTakenOver

log = logging.getLogger(__name__)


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
