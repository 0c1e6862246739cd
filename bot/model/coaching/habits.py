"""This module groups similar mistakes into habits."""

from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from bot.game import Action, Card, value_of_card

ACE_UP = 11  # so that the dealer's cards run from 2 to the ace, as on the chart


class Holding(StrEnum):
    """A holding says what kind of hand, or of insurance offer, a decision was about."""

    HARD = "hard"
    SOFT = "soft"
    PAIR = "pair"
    INSURANCE = "insurance"
    EVEN_MONEY = "even"

    @property
    def is_insurance(self) -> bool:
        return self in (Holding.INSURANCE, Holding.EVEN_MONEY)


Choice = Action | bool
"""A choice is a move, or an answer to insurance."""


class Mistake(NamedTuple):
    holding: Holding
    points: int  # the total, or the value of each card of a pair; 0 for insurance
    upcard: int
    made: Choice
    best: Choice
    cost: float  # in chips


class Spot(NamedTuple):
    """A spot is a block of the strategy chart. Both ends of each span are in it."""

    holding: Holding
    least_points: int
    most_points: int
    least_upcard: int
    most_upcard: int


class Habit(NamedTuple):
    spot: Spot
    made: Choice
    best: Choice
    times: int
    cost: float


def upcard_rank(card: Card) -> int:
    value = value_of_card(card)
    return ACE_UP if value == 1 else value


def habits_of(mistakes: Iterable[Mistake]) -> list[Habit]:
    """Group the mistakes into habits, and return the costliest first."""
    kinds = defaultdict[object, list[Mistake]](list)
    for mistake in mistakes:
        strong_dealer = mistake.upcard >= 7
        kind = mistake.holding, _band(mistake), strong_dealer, mistake.made, mistake.best
        kinds[kind].append(mistake)
    return sorted(map(_habit, kinds.values()), key=lambda habit: -habit.cost)


def _band(mistake: Mistake) -> int:
    """Return a number that hands share if they are played alike."""
    if mistake.holding is Holding.HARD:
        return sum(mistake.points >= start for start in (9, 12, 17))
    if mistake.holding is Holding.SOFT:
        return mistake.points >= 18
    return mistake.points


def _habit(alike: list[Mistake]) -> Habit:
    """Merge similar mistakes into a habit that spans only what the player got wrong.

    In a neighbouring cell of the chart, their move may be the best.
    """
    first = alike[0]
    points, upcards = [each.points for each in alike], [each.upcard for each in alike]
    spot = Spot(first.holding, min(points), max(points), min(upcards), max(upcards))
    return Habit(spot, first.made, first.best, len(alike), sum(each.cost for each in alike))
