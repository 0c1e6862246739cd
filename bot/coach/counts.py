"""This module holds cards as ten counts, one for each value: aces first, ten-value cards last."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from bot.game import Rules, value_of_card
from bot.game.cards import DECK

Counts = NDArray[np.int64]
Floats = NDArray[np.float64]

VALUES: Counts = np.arange(1, 11)
ONE: Counts = np.eye(10, dtype=np.int64)  # ONE[value - 1] is a single card
ACE, TEN = 0, 9


def count(values: Iterable[int]) -> Counts:
    return np.bincount(np.fromiter(values, np.int64), minlength=11)[1:]


def full_shoe(rules: Rules) -> Counts:
    return count(map(value_of_card, DECK)) * rules.decks


def require_covered(rules: Rules) -> None:
    if not rules.can_be_coached:
        raise ValueError("the coach needs aces that count 1 or 11, and one dealer card showing")
