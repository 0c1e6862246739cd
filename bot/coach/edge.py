"""This module computes the house edge and the strategy chart.

Both come from playing every opening hand against a fresh shoe.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement

from bot.coach.counts import ONE, count, full_shoe, require_covered
from bot.coach.dealer import dealer_for
from bot.coach.split import split_value
from bot.coach.tree import Tree
from bot.coach.values import move_value
from bot.game import Action, Card, Rules, value_of_card
from bot.game.cards import DECK
from bot.game.chart import UPCARDS, Cell, Chart, Column
from bot.game.scoring import is_natural, legal_actions, score

_NEGLIGIBLE = 1e-8


@dataclass(frozen=True, slots=True)
class _Opening:
    hand: tuple[Card, Card]
    chance: float
    no_blackjack: float  # the dealer's chance of having none
    values: dict[Action, float]  # given that; empty for a blackjack


def house_edge(rules: Rules) -> float:
    """Return what best play loses, as a fraction of the bet.

    This assumes one player, a fresh shoe and no insurance.
    """
    return sum(study_upcard(rules, upcard)[0] for upcard in UPCARDS)


def strategy_chart(rules: Rules) -> Chart:
    return Chart([study_upcard(rules, upcard)[1] for upcard in UPCARDS])


@lru_cache(maxsize=4 * len(UPCARDS))
def study_upcard(rules: Rules, upcard: int) -> tuple[float, Column]:
    """Return one upcard's share of the house edge, and its column of the chart."""
    openings = _openings(rules, upcard)
    return -sum(opening.chance * _gain(opening, rules) for opening in openings), _column(
        openings, rules
    )


def _gain(opening: _Opening, rules: Rules) -> float:
    clear = opening.no_blackjack
    if is_natural(opening.hand, rules):
        won, per = rules.blackjack_odds
        return clear * won / per
    return clear * max(opening.values.values()) - (1 - clear)


def _column(openings: list[_Opening], rules: Rules) -> Column:
    """Return, for each total, the moves that do best on average over its two-card hands."""
    hard, soft, pairs = (defaultdict[int, list[_Opening]](list) for _ in range(3))
    for opening in openings:
        first, second = map(value_of_card, opening.hand)
        total, is_soft = score(opening.hand, rules)
        if first == second and rules.split:
            pairs[first].append(opening)
        if opening.values:
            (soft if is_soft else hard)[total].append(opening)
    return Column(
        hard={total: _cell(hands, with_split=False) for total, hands in hard.items()},
        soft={total: _cell(hands, with_split=False) for total, hands in soft.items()},
        pairs={value: _cell(hands, with_split=True) for value, hands in pairs.items()},
        openings={
            (value_of_card(each.hand[0]), value_of_card(each.hand[1])): each.values
            for each in openings
        },
    )


def _cell(openings: list[_Opening], with_split: bool) -> Cell:
    # A pair has a row of its own, and counts toward a total only where no other hand makes it.
    unpaired = [opening for opening in openings if Action.SPLIT not in opening.values]
    sums = defaultdict[Action, float](float)
    for opening in unpaired or openings:
        for action, value in opening.values.items():
            if with_split or action is not Action.SPLIT:
                sums[action] += opening.chance * value
    ranked = sorted(sums, key=sums.__getitem__, reverse=True)
    always_legal = (Action.HIT, Action.STAND, Action.SPLIT)
    return tuple(ranked[: min(ranked.index(move) for move in always_legal if move in sums) + 1])


def _openings(rules: Rules, upcard: int) -> list[_Opening]:
    require_covered(rules)
    full, openings = full_shoe(rules), []
    dealer, shoe = dealer_for(upcard, rules), full - ONE[upcard - 1]
    tree = Tree(count([]), shoe, dealer, _NEGLIGIBLE)
    for low, high in combinations_with_replacement(range(10), 2):
        hand, after_one = (DECK[low], DECK[high]), tree.after[0, low]
        node = tree.after[after_one, high]
        chance = (
            full[upcard - 1] / full.sum() * tree.chances[0, low] * tree.chances[after_one, high]
        )
        clear = float(tree.no_blackjack[node])
        values: dict[Action, float] = {}
        for action in legal_actions(hand, rules):
            if action is Action.SPLIT:
                values[action] = split_value(low + 1, shoe - 2 * ONE[low], dealer, rules) / clear
            else:
                values[action] = move_value(tree, node, action)
        orders = 1 if low == high else 2
        openings.append(_Opening(hand, float(orders * chance), clear, values))
    return openings
