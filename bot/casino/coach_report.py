"""This module grades whichever of a player's last rounds have no grade yet."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial

from bot.casino.casino import Casino
from bot.casino.coaching import grading
from bot.casino.coaching.queue import Priority
from bot.model.accounts import Person
from bot.model.busy import Busy
from bot.model.coaching.coach_report import CoachReport, assess
from bot.model.coaching.grades import Grade
from bot.model.coaching.spots import advice_check
from bot.model.refusal import Refusal

Progress = Callable[[int, int], Awaitable[None]]
"""A progress callback is told how many rounds are graded, and how many there are in all."""

_ROUNDS_A_STEP = 25
_LONGEST_SECONDS = 600  # an interaction can be answered for 15 minutes


class CoachReporter:
    def __init__(self, casino: Casino) -> None:
        self._casino = casino
        self._at_work = Busy()

    async def assess(self, person: Person, progress: Progress) -> CoachReport:
        """Grade a player's last rounds, and return the coach's report.

        Each step's grades are stored, so the next call resumes one that was cut short.
        """
        busy = Refusal("The coach is still checking your rounds. Try again in a moment.")
        with self._at_work.holding((person.server_id, person.user_id), busy):
            return await self._assess(person, progress)

    async def _assess(self, person: Person, progress: Progress) -> CoachReport:
        casino, server_id = self._casino, person.server_id
        until = time.monotonic() + _LONGEST_SECONDS
        record = await casino.read(server_id, partial(grading.record_of, person=person))
        while ungraded := record.ungraded:
            if len(ungraded) > _ROUNDS_A_STEP:
                await progress(len(record.rounds) - len(ungraded), len(record.rounds))
            grades = await self._grade(server_id, record.account, ungraded[:_ROUNDS_A_STEP], until)
            keep = partial(grading.keep, person=person, record=record, grades=grades)
            await casino.write(server_id, keep)
            record.grades.update(grades)
            if record.ungraded and time.monotonic() >= until:
                raise Refusal(
                    "Checking your rounds is taking a long time. Use `/coach` again to continue "
                    "from where it stopped."
                )
        is_right = None
        if record.rules.can_be_coached:
            _, chart = await casino.coach.study(record.rules, Priority.GRADE)
            is_right = advice_check(record.rules, chart)
        rounds = [record.grades[number] for number in record.rounds]
        return await asyncio.to_thread(assess, rounds, is_right)

    async def _grade(
        self, server_id: int, account: int, numbers: list[int], until: float
    ) -> dict[int, Grade | None]:
        games = await self._casino.read(server_id, partial(grading.games, numbers=numbers))
        grades: dict[int, Grade | None] = {}
        for number in numbers:
            game = games.get(number)
            grades[number] = await self._casino.coach.grade(game, account) if game else None
            if time.monotonic() >= until:
                break
        return grades
