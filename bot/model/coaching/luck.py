"""This module estimates how rare a run of luck is."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from bot.model.coaching.grades import Grade

# In rounds of equal weight. The bell curve fits its middle sooner than its tails.
_ENOUGH, _ENOUGH_FOR_THE_TAILS = 30, 200


class Rarity(NamedTuple):
    one_in: int
    lucky: bool  # so one run in that many goes better, and not worse
    rarer_still: bool  # than can be told


def rarity_of(grades: Sequence[Grade]) -> Rarity | None:
    """Return how rare the luck was, or None if there are too few rounds.

    A few bets that outweigh the rest also give None.
    """
    lucks, weight = [grade.luck_of_the_cards for grade in grades], _equal_rounds(grades)
    # The run's own spread, which follows its bets, its rules and how boldly it was played.
    spread = math.hypot(*lucks)
    if weight < _ENOUGH or not spread:
        return None
    luck, rarest = sum(lucks), 1_000 if weight >= _ENOUGH_FOR_THE_TAILS else 100
    chance = math.erfc(abs(luck) / spread / math.sqrt(2)) / 2
    if chance < 1 / rarest:
        return Rarity(rarest, luck > 0, True)
    one_in = round(1 / chance)
    return Rarity(one_in if one_in < 20 else int(float(f"{one_in:.1g}")), luck > 0, False)


def _equal_rounds(grades: Sequence[Grade]) -> float:
    """Return how many equal bets would make as smooth a sum."""
    squares = [grade.bet**2 for grade in grades]
    return sum(squares) ** 2 / sum(square**2 for square in squares) if grades else 0
