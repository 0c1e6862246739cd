"""This module computes the value of splitting a pair.

Each hand is played best for its own cards and the number of pair cards out. A new pair is split
again while it may be, or never if that is worth more. The other hands' cards then matter only
through whether their second card was a pair card. Writing "was not" as 1 - "was" turns every
sequence of second cards into a signed sum over shoes with so many more pair cards removed.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from math import comb

import numpy as np

from bot.coach.counts import ONE, Counts, Floats
from bot.coach.dealer import Dealer
from bot.coach.tree import Tree
from bot.game import Action, Rules
from bot.game.cards import DECK
from bot.game.rules import MAX_HANDS
from bot.game.scoring import legal_actions

_NEGLIGIBLE = 1e-5  # moves a split's value by less than 1e-4


def split_value(pair: int, shoe: Counts, dealer: Dealer, rules: Rules, hands: int = 1) -> float:
    """Return the joint value of a split, as `Tree` defines it.

    Both cards of the pair are already out of `shoe`.
    """
    card = ONE[pair - 1]
    weights = _weights(0 if pair == 1 else MAX_HANDS - hands - 1)
    resplit, once, all_pair_cards = 0.0, 0.0, 1.0
    for removed, (any_second, paired) in enumerate(weights):
        left = shoe - removed * card
        tree = Tree(card, left, dealer, _NEGLIGIBLE / all_pair_cards)
        shares = tree.chances[0] * _played_best(tree, pair, rules)
        if not removed:
            once = 2 * shares.sum()
        resplit += all_pair_cards * (any_second * shares.sum() + paired * shares[pair - 1])
        all_pair_cards *= tree.chances[0, pair - 1]
        if not all_pair_cards:
            break
    return float(max(resplit, once))


def _played_best(tree: Tree, pair: int, rules: Rules) -> Floats:
    """Return, by second card, the value of a split hand that is not split again."""
    nodes: Counts = tree.after[0]
    if pair == 1:
        return tree.stand[nodes]
    may_double = [
        Action.DOUBLE in legal_actions((DECK[pair - 1], second), rules, hands=2)
        for second in DECK[:10]
    ]
    doubling = np.where(may_double, tree.double[nodes], -np.inf)
    return np.maximum(np.maximum(tree.stand[nodes], tree.hit[nodes]), doubling)


@cache
def _weights(resplits: int) -> list[tuple[int, int]]:
    """Return how often to count any hand, and how often a hand that drew a pair card.

    The list is indexed by the number of pair cards removed.
    """
    any_second, paired = Counter[int](), Counter[int]()
    for pairs, others, free in _sequences(resplits, waiting=2):
        for more in range(others + 1):
            sign = (-1) ** more
            any_second[pairs + more] += sign * free * comb(others, more)
            if more < others:  # a hand whose own second card is known to be no pair card
                times = sign * others * comb(others - 1, more)
                any_second[pairs + more] += times
                paired[pairs + more] -= times
    return [(any_second[removed], paired[removed]) for removed in range(max(any_second) + 1)]


def _sequences(
    resplits: int, waiting: int, pairs: int = 0, others: int = 0
) -> Iterator[tuple[int, int, int]]:
    """Yield three counts for each sequence of second cards.

    They count the cards that were pair cards, that were not, and that are free to be anything.
    """
    if waiting and pairs < resplits:
        yield from _sequences(resplits, waiting + 1, pairs + 1, others)
        yield from _sequences(resplits, waiting - 1, pairs, others + 1)
    else:
        yield pairs, others, waiting
