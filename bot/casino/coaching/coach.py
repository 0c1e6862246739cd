"""Asks the coach, in a process of its own so that no table waits for its arithmetic."""

import asyncio
import logging
import multiprocessing
from collections.abc import Callable, Hashable
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from typing import Any, TypeVar, cast

from bot.casino.coaching import worker
from bot.game import Rules, value_of_card
from bot.game.chart import UPCARDS, Chart, Column
from bot.game.round import Move, Round
from bot.i18n.message import Message
from bot.model.advice import Advice, question_for
from bot.model.refusal import Refusal

log = logging.getLogger(__name__)
K = TypeVar("K", bound=Hashable)
T = TypeVar("T")

BUSY = Message("The coach is busy. Ask again in a moment.")
_MOST_WAITING = 32
_MOST_ANSWERS, _MOST_STUDIES = 512, 320


def require_coach(rules: Rules) -> None:
    if not rules.can_be_coached:
        raise Refusal(
            "There is no coach under these rules: it needs aces that count 1 or 11, and a "
            "dealer card showing."
        )


class Coach:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._waiting: dict[Hashable, asyncio.Future[Any]] = {}
        self._answers: dict[Hashable, Any] = {}
        self._studies: dict[Hashable, Any] = {}

    async def advise(self, game: Round, move: Move) -> Advice:
        require_coach(game.rules)
        question = question_for(game, move)
        values = await self._ask(worker.answer, question, self._answers, _MOST_ANSWERS)
        _, column = await self._against(game.rules, value_of_card(game.dealer[0]))
        return Advice.of(game, move, values, column)

    async def study(self, rules: Rules) -> tuple[float, Chart]:
        """The house edge and the strategy chart."""
        require_coach(rules)
        parts = [await self._against(rules, upcard) for upcard in UPCARDS]
        return sum(edge for edge, _ in parts), Chart([column for _, column in parts])

    async def _against(self, rules: Rules, upcard: int) -> tuple[float, Column]:
        return await self._ask(worker.study, (rules, upcard), self._studies, _MOST_STUDIES)

    async def edge(self, rules: Rules) -> float | None:
        """None if the coach cannot say, so that a page can do without it."""
        try:
            return (await self.study(rules))[0]
        except Refusal:
            return None

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None
            for process in multiprocessing.active_children():
                process.terminate()

    async def _ask(
        self, work: Callable[[K], T], key: K, known: dict[Hashable, Any], most: int
    ) -> T:
        if key in known:
            known[key] = known.pop(key)  # the least recently used comes first
        else:
            known[key] = await self._compute(work, key)
            if len(known) > most:
                del known[next(iter(known))]
        return cast(T, known[key])

    async def _compute(self, work: Callable[[K], T], key: K) -> T:
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(1, context, worker.start)
        pool = self._pool
        try:
            if key not in self._waiting:
                if len(self._waiting) >= _MOST_WAITING:
                    raise Refusal(BUSY)
                self._waiting[key] = asyncio.get_running_loop().run_in_executor(pool, work, key)
                self._waiting[key].add_done_callback(lambda _: self._waiting.pop(key))
            return cast(T, await self._waiting[key])
        except BrokenProcessPool:
            if self._pool is pool:
                log.warning("The coach's process ended. The next question starts another.")
                self._pool = None
            raise Refusal("The coach was interrupted. Ask again.") from None
