"""This module asks the coach, in a separate process so that no table waits for its arithmetic."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from cachetools import LRUCache

from bot.casino.coaching import worker
from bot.casino.coaching.queue import Priority, WorkQueue
from bot.game import Rules, value_of_card
from bot.game.chart import UPCARDS, Chart, Column
from bot.game.round import Move, Round
from bot.model.coaching.advice import Advice, Question, Values, question_for
from bot.model.coaching.decision import Decision, Puzzle
from bot.model.coaching.grades import Grade, grade_round, questions_to_grade
from bot.model.refusal import Refusal

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")

_MOST_ANSWERS, _MOST_STUDIES = 512, 320


def require_coach(rules: Rules) -> None:
    if not rules.can_be_coached:
        raise Refusal(
            "Hints, the coach and the daily challenge don't work with this server's rules. They "
            "need aces that count as 1 or 11, and one dealer card face up. Use `/rules` to see "
            "how to play here."
        )


class Coach:
    """The coach sends questions about best play to its worker process, and caches the answers."""

    def __init__(self) -> None:
        self._queue = WorkQueue()
        self._answers = LRUCache[Question, Values](_MOST_ANSWERS)
        self._studies = LRUCache[tuple[Rules, int], tuple[float, Column]](_MOST_STUDIES)
        self._newest_rules: dict[int, Rules] = {}

    async def advise(self, game: Round, move: Move) -> Advice:
        require_coach(game.rules)
        priority = Priority.REVIEW if game.over else Priority.HINT
        values = await self._ask(worker.answer, question_for(game, move), priority, self._answers)
        _, column = await self._against(game.rules, value_of_card(game.dealer[0]), priority)
        return Advice.of(game, move, values, column)

    async def solve(self, decision: Decision) -> Puzzle:
        """Work out what each move is worth. No table waits for this, so hints go first."""
        require_coach(decision.rules)
        values = await self._ask(worker.answer, decision.question, Priority.REVIEW, self._answers)
        return Puzzle(decision, values)

    async def grade(self, game: Round, player: int) -> Grade | None:
        """Grade a player's round, or return None if the coach cannot judge it.

        All other questions go first.
        """
        seat = game.seat_of(player)
        if seat is None or not game.rules.can_be_coached:
            return None
        edge, chart = await self.study(game.rules, Priority.GRADE)
        values: list[Values] | None = []
        if questions := questions_to_grade(game, seat):  # not remembered, or hints would be lost
            values = await self._queue.compute(worker.answer_all, questions, Priority.GRADE)
        if values is None:
            return None
        column = chart.columns[value_of_card(game.dealer[0])]
        return grade_round(game, seat, edge, column, dict(zip(questions, values, strict=True)))

    async def study(self, rules: Rules, priority: Priority = Priority.STUDY) -> tuple[float, Chart]:
        """Return the house edge and the strategy chart."""
        require_coach(rules)
        parts = [await self._against(rules, upcard, priority) for upcard in UPCARDS]
        return sum(edge for edge, _ in parts), Chart([column for _, column in parts])

    async def edge(self, rules: Rules) -> float | None:
        """Return the house edge, or None if the coach cannot say, so a page can do without it."""
        try:
            return (await self.study(rules))[0]
        except Refusal:
            return None

    def known_edge(self, rules: Rules) -> float | None:
        parts = [self._studies.get((rules, upcard)) for upcard in UPCARDS]
        return sum(part[0] for part in parts if part) if all(parts) else None

    async def edge_of_newest(self, server_id: int, rules: Rules) -> float | None:
        """Return the house edge, but give up with None once the server asks about other rules."""
        self._newest_rules[server_id] = rules
        try:
            require_coach(rules)
            for upcard in UPCARDS:
                if self._newest_rules.get(server_id) != rules:
                    break
                await self._against(rules, upcard, Priority.STUDY)
        except Refusal:
            pass
        if self._newest_rules.get(server_id) is rules:
            del self._newest_rules[server_id]
        return self.known_edge(rules)

    def close(self) -> None:
        self._queue.close()

    async def _against(self, rules: Rules, upcard: int, priority: Priority) -> tuple[float, Column]:
        return await self._ask(worker.study, (rules, upcard), priority, self._studies)

    async def _ask(
        self, work: Callable[[K], T], key: K, priority: Priority, known: LRUCache[K, T]
    ) -> T:
        if key not in known:
            known[key] = await self._queue.compute(work, key, priority)
        return known[key]
