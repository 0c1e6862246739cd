"""This module groups similar mistakes into habits."""

from collections import defaultdict
from collections.abc import Callable, Iterable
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


IsRight = Callable[[Spot, Choice], bool]
"""This check says whether a choice is right for every hand of a spot."""


def upcard_rank(card: Card) -> int:
    value = value_of_card(card)
    return ACE_UP if value == 1 else value


def habits_of(mistakes: Iterable[Mistake], is_right: IsRight) -> list[Habit]:
    """Group the mistakes into habits, and return the costliest first.

    A mistake is left out if its best move does not hold for other hands of the same total.
    """
    kinds = defaultdict[object, list[Habit]](list)
    for mistake in sorted(mistakes, key=lambda mistake: -mistake.cost):
        holding, points, upcard, made, best, cost = mistake
        single = Habit(Spot(holding, points, points, upcard, upcard), made, best, 1, cost)
        if is_right(single.spot, best):
            _add(kinds[holding, _band(mistake), upcard >= 7, made, best], single, is_right)
    return sorted((each for kind in kinds.values() for each in kind), key=lambda each: -each.cost)


def _band(mistake: Mistake) -> int:
    """Return a number that hands share if they are played alike."""
    if mistake.holding is Holding.HARD:
        return sum(mistake.points >= start for start in (9, 12, 17))
    if mistake.holding is Holding.SOFT:
        return mistake.points >= 18
    return mistake.points


def _add(alike: list[Habit], new: Habit, is_right: IsRight) -> None:
    """Merge a habit into the first one that can grow to hold it with its advice still right."""
    for place, old in enumerate(alike):
        spot = _around(old.spot, new.spot)
        if is_right(spot, old.best):
            times, cost = old.times + new.times, old.cost + new.cost
            alike[place] = old._replace(spot=spot, times=times, cost=cost)
            return
    alike.append(new)


def _around(one: Spot, other: Spot) -> Spot:
    return Spot(
        one.holding,
        min(one.least_points, other.least_points),
        max(one.most_points, other.most_points),
        min(one.least_upcard, other.least_upcard),
        max(one.most_upcard, other.most_upcard),
    )
