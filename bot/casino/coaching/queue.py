"""This module runs the coach's process, and decides the order in which it works."""

import asyncio
import heapq
import logging
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import IntEnum, auto
from itertools import count
from typing import Any, TypeVar, cast

from bot.i18n.message import Message
from bot.model.refusal import Refusal
from bot.processes import ProcessEnded, WorkerProcess

log = logging.getLogger(__name__)
K = TypeVar("K", bound=Hashable)
T = TypeVar("T")

BUSY = Message("The coach is busy. Try again in a moment.")
_MOST_WAITING = 32  # of each priority
_LONGEST_SECONDS = 30  # for one piece of work, which takes under a second


class Priority(IntEnum):
    HINT = auto()
    REVIEW = auto()
    STUDY = auto()
    GRADE = auto()


@dataclass(slots=True)
class _Piece:
    work: Callable[[Any], Any]
    priority: Priority
    done: asyncio.Future[Any]


class WorkQueue:
    """The queue gives the process one small piece at a time, so a hint waits for one at most."""

    def __init__(self) -> None:
        self._process: WorkerProcess | None = None
        self._pieces: dict[Hashable, _Piece] = {}
        self._order: list[tuple[Priority, int, Hashable]] = []
        self._arrivals = count()
        self._task: asyncio.Task[None] | None = None

    async def compute(self, work: Callable[[K], T], key: K, priority: Priority) -> T:
        """Return `work(key)` from the process. Callers with the same key share one computation."""
        piece = self._pieces.get(key)
        if piece is None or priority < piece.priority:
            if sum(other.priority is priority for other in self._pieces.values()) >= _MOST_WAITING:
                raise Refusal(BUSY)
            done = piece.done if piece else asyncio.get_running_loop().create_future()
            piece = self._pieces[key] = _Piece(work, priority, done)
            heapq.heappush(self._order, (priority, next(self._arrivals), key))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())
        return cast(T, await asyncio.shield(piece.done))

    def close(self) -> None:
        if self._task is not None:
            self._task.cancel()
        self._end_process()

    async def _drain(self) -> None:
        try:
            while self._order:
                *_, key = heapq.heappop(self._order)
                if piece := self._pieces.get(key):
                    try:
                        piece.done.set_result(await self._in_the_process(piece.work, key))
                    except Exception as error:
                        piece.done.set_exception(error)
                    del self._pieces[key]
        finally:
            self._pieces.clear()

    async def _in_the_process(self, work: Callable[[Any], Any], key: Hashable) -> Any:
        self._process = self._process or WorkerProcess()
        try:
            async with asyncio.timeout(_LONGEST_SECONDS):
                return await self._process.run(work, key)
        except (ProcessEnded, TimeoutError):
            log.warning("The coach's process ended or hung. The next question starts another.")
            self._end_process()
            raise Refusal("The coach was interrupted before it could answer. Try again.") from None

    def _end_process(self) -> None:
        if self._process is not None:
            self._process.close()
            self._process = None
