"""This module adds a player's graded rounds up into a report."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.model.coaching.grades import Grade
from bot.model.coaching.habits import Habit, IsRight, habits_of
from bot.model.coaching.luck import Rarity, rarity_of

ROUNDS_ASSESSED = 500
_HABITS_SHOWN = 3


@dataclass(frozen=True, slots=True)
class CoachReport:
    """A coach report sums up a player's graded rounds.

    `edge`, `mistakes` and `luck` are gains in whole chips, and add up to `net`.
    """

    grades: Sequence[Grade]  # the oldest first
    unjudged: int  # rounds, which are in none of the figures
    net: int
    edge: int
    mistakes: int
    rarity: Rarity | None
    decisions: int
    best_decisions: int
    unchosen: int
    unchosen_cost: float  # which is part of `luck`, but not of its rarity
    habits: list[Habit]

    @property
    def luck(self) -> int:
        return self.net - self.edge - self.mistakes


def assess(rounds: Sequence[Grade | None], is_right: IsRight | None) -> CoachReport:
    """Add the grades up into a report. None stands for a round that the coach cannot judge.

    Without a way to check its advice, the report names no habits.
    """
    grades = [grade for grade in rounds if grade]
    mistakes = [mistake for grade in grades for mistake in grade.mistakes]
    decisions = sum(grade.decisions for grade in grades)
    return CoachReport(
        grades,
        unjudged=len(rounds) - len(grades),
        net=sum(grade.net for grade in grades),
        edge=round(sum(grade.best_play for grade in grades)),
        mistakes=-round(sum(mistake.cost for mistake in mistakes)),
        rarity=rarity_of(grades),
        decisions=decisions,
        best_decisions=decisions - len(mistakes),
        unchosen=sum(grade.unchosen for grade in grades),
        unchosen_cost=float(sum(grade.unchosen_cost for grade in grades)),
        habits=habits_of(mistakes, is_right)[:_HABITS_SHOWN] if is_right else [],
    )
