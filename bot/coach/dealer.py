"""This module computes how the dealer's hand ends, for many shoes at once."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from bot.coach.counts import ACE, TEN, Counts, Floats
from bot.game import Rules
from bot.game.scoring import dealer_hits_on, score_pips

BUST = 22  # the endings are 17, 18, 19, 20, 21 and this
ENDINGS = np.arange(17, BUST + 1)
_NEVER = -1e4  # the logarithm of zero, kept finite so that 0 times it is 0
_SHOES_AT_ONCE = 64  # keeps the work in the processor's cache


@dataclass(frozen=True, slots=True)
class Dealer:
    """A `Dealer` lists every multiset of cards that can be drawn to one upcard, blackjack aside.

    One ordering of a multiset has the chance n(n-1)... for each value, over N(N-1)... for the
    whole. Its logarithm is a sum of terms log(n - k), so one matrix product serves all shoes.
    """

    upcard: int
    term_value: Counts  # which count each term reads; 10 is the size of the shoe
    term_taken: Counts  # its k
    terms: Floats  # term by multiset: 1 in the numerator, -1 in the denominator
    orderings: Floats  # multiset by ending

    def endings(self, shoes: Counts, *, rough: bool = False) -> Floats:
        """Return, by shoe and ending, the chance that the dealer ends so and has no blackjack.

        `rough` works in single precision: much faster, and good to about 1e-6.
        """
        precision: type[np.floating[Any]] = np.float32 if rough else np.float64
        terms = self.terms.astype(precision, copy=False)
        orderings = self.orderings.astype(precision, copy=False)
        counts = np.column_stack([shoes, shoes.sum(axis=1)])
        left = counts[:, self.term_value] - self.term_taken
        possible = (left > 0) | (self.term_value == 10)
        # Scaling every term alike cancels out, and keeps the logarithms small and precise.
        logs = np.where(possible, np.log(np.maximum(left, 1) / counts[0, 10]), _NEVER).astype(
            precision
        )
        result = np.empty((len(shoes), len(ENDINGS)))
        for start in range(0, len(shoes), _SHOES_AT_ONCE):
            chances = logs[start : start + _SHOES_AT_ONCE] @ terms
            result[start : start + _SHOES_AT_ONCE] = np.exp(chances, out=chances) @ orderings
        return result

    def no_blackjack(self, shoes: Counts) -> Floats:
        """Return the chance, for each shoe, that the hole card makes no blackjack."""
        if self.upcard not in (1, 10):
            return np.ones(shoes.shape[:-1])
        return np.asarray(1 - shoes[..., self._maker] / np.maximum(shoes.sum(axis=-1), 1))

    def no_blackjack_after(self, draws: Floats, shoes: Counts) -> Floats:
        """Return the chance of a draw and then no blackjack.

        `draws` holds the chances of the draws, by shoe and card value.
        """
        chance: Floats = draws.sum(axis=1)
        if self.upcard in (1, 10):
            makers = chance * shoes[:, self._maker] - draws[:, self._maker]
            chance -= makers / np.maximum(shoes.sum(axis=1) - 1, 1)
        return chance

    @property
    def _maker(self) -> int:
        return TEN if self.upcard == 1 else ACE


def dealer_for(upcard: int, rules: Rules) -> Dealer:
    return _list_draws(upcard, rules.dealer_hits_soft_17)


@cache  # twenty entries at most
def _list_draws(upcard: int, hits_soft_17: bool) -> Dealer:
    rules = Rules(dealer_hits_soft_17=hits_soft_17)

    @cache
    def ending(pips: int, aces: int) -> int | None:
        points = score_pips(pips, aces, rules)
        return None if dealer_hits_on(points, rules) else min(points.total, BUST)

    finished: Counter[tuple[tuple[int, ...], int]] = Counter()
    drawing = Counter[tuple[int, ...]]({(0,) * 10: 1})
    while drawing:
        before, drawing = drawing, Counter()
        for drawn, ways in before.items():
            pips = upcard + sum(value * n for value, n in enumerate(drawn, 1))
            for value in range(1, 11):
                if pips == upcard and {upcard, value} == {1, 10}:
                    continue
                after = (*drawn[: value - 1], drawn[value - 1] + 1, *drawn[value:])
                end = ending(pips + value, (upcard == 1) + after[ACE])
                if end is None:
                    drawing[after] += ways
                else:
                    finished[after, end] += ways

    multisets = np.array([(*drawn, sum(drawn)) for drawn, _ in finished])
    value, taken = np.array(
        [(value, k) for value, most in enumerate(multisets.max(axis=0)) for k in range(most)]
    ).T
    terms = (multisets[:, value] > taken) * np.where(value == 10, -1.0, 1.0)
    ends = np.array([end for _, end in finished])
    orderings = (ends[:, None] == ENDINGS) * np.array([*finished.values()], float)[:, None]
    return Dealer(upcard, value, taken, np.ascontiguousarray(terms.T), orderings)
