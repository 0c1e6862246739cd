"""This module computes the value of one hand, and of every hand that it can grow into."""

from itertools import pairwise

import numpy as np

from bot.coach.counts import ACE, VALUES, Counts, Floats
from bot.coach.dealer import BUST, ENDINGS, Dealer
from bot.coach.draws import MOST_PIPS, all_draws

# By the player's total and the dealer's ending.
_STANDING_PAYS = np.where(ENDINGS == BUST, 1, np.sign(np.arange(22)[:, None] - ENDINGS))


class Tree:
    """Node 0 is the hand itself; each other node is a multiset of cards drawn to it.

    Every value is a joint one: the mean of the payoff times "the dealer has no blackjack".
    Unseen cards are interchangeable, so the hole card may then be drawn last, and no chance
    needs conditioning. Divide by `no_blackjack` to get the value that a player faces.
    """

    def __init__(self, hand: Counts, shoe: Counts, dealer: Dealer, negligible: float = 0) -> None:
        """Compute the values, which are exact unless `negligible` is given.

        Nodes that are less likely than that borrow the dealer's endings from node 0.
        """
        draws, pips = all_draws(), int(hand @ VALUES)
        starts = draws.starts[: MOST_PIPS - pips + 2]
        size = starts[-1]
        drawn = draws.cards[:size]
        shoes = np.maximum(shoe - drawn, 0)
        hard = pips + draws.pips[:size]
        soft = (hard <= 11) & (hand[ACE] + drawn[:, ACE] > 0)
        self.totals: Counts = hard + 10 * soft

        wanted = (drawn <= shoe).all(axis=1)
        if negligible:
            log_shares = np.log(np.maximum(shoe, 1) / shoe.sum())
            wanted &= draws.orderings[:size] * np.exp(drawn @ log_shares) >= negligible
            wanted[0] = True
        found = dealer.endings(shoes[wanted], rough=bool(negligible))
        endings = np.tile(found[0], (size, 1))
        endings[wanted] = found

        self.no_blackjack = dealer.no_blackjack(shoes)
        self.stand: Floats = (endings * _STANDING_PAYS[self.totals]).sum(axis=1)
        self.chances: Floats = shoes / np.maximum(shoes.sum(axis=1, keepdims=True), 1)
        self.after: Counts = np.minimum(draws.after[:size], size)
        busts = self.chances * (self.after == size)
        self._bust: Floats = -dealer.no_blackjack_after(busts, shoes)

        self.hit: Floats = np.empty(size)
        best = np.zeros(size + 1)  # the last place stands for a bust, which is counted apart
        for start, end in reversed(list(pairwise(starts))):
            level = slice(start, end)
            hit = self._bust[level] + (self.chances[level] * best[self.after[level]]).sum(axis=1)
            self.hit[level] = np.where(self.totals[level] < 21, hit, -np.inf)
            best[level] = np.maximum(self.stand[level], self.hit[level])
        standing = np.append(self.stand, 0)[self.after]
        self.double: Floats = 2 * (self._bust + (self.chances * standing).sum(axis=1))
