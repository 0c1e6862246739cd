"""This module lists, once, every multiset of cards that a player can draw without busting."""

from dataclasses import dataclass
from functools import cache
from math import factorial

import numpy as np

from bot.coach.counts import Counts, Floats

MOST_PIPS = 21


@dataclass(frozen=True, slots=True)
class Draws:
    """The draws are in order of pips, so those open to any one hand are a prefix of the list."""

    cards: Counts  # draw by value
    pips: Counts  # with aces as 1
    orderings: Floats
    after: Counts  # draw by value: the draw that one more such card makes, or one past the last
    starts: Counts  # by pips: the first draw with at least that many


@cache
def all_draws() -> Draws:
    by_pips: list[list[tuple[int, ...]]] = [[] for _ in range(MOST_PIPS + 1)]
    by_pips[0].append(())
    for pips, draws in enumerate(by_pips):
        for draw in draws:
            for value in range(draw[-1] if draw else 1, min(10, MOST_PIPS - pips) + 1):
                by_pips[pips + value].append((*draw, value))
    listed = [draw for draws in by_pips for draw in draws]
    cards = np.array([[draw.count(value) for value in range(1, 11)] for draw in listed])

    digits = (MOST_PIPS + 2) ** np.arange(10)
    keys = cards @ digits
    places = {key: place for place, key in enumerate(keys.tolist())}
    following = (keys[:, None] + digits).tolist()
    factorials = np.array([float(factorial(n)) for n in range(MOST_PIPS + 1)])
    return Draws(
        cards=cards,
        pips=cards @ np.arange(1, 11),
        orderings=factorials[cards.sum(axis=1)] / factorials[cards].prod(axis=1),
        after=np.array([[places.get(key, len(listed)) for key in row] for row in following]),
        starts=np.cumsum([0, *map(len, by_pips)]),
    )
