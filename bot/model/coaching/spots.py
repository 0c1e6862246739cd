"""This module lists the hands of a spot, and checks that one piece of advice fits them all."""

from collections import defaultdict
from functools import cache
from itertools import combinations_with_replacement

from bot.game import Card, Rules, value_of_card
from bot.game.cards import DECK
from bot.game.chart import Chart
from bot.game.scoring import score
from bot.model.coaching.advice import insurance_gain, is_near_tie
from bot.model.coaching.decision import Decision
from bot.model.coaching.habits import Choice, Holding, IsRight, Spot, upcard_rank
from bot.model.coaching.practice_hand import BET, PracticeHand

_ONE_OF_EACH = DECK[:10]
_ROUNDING = 0.01  # in chips: the chart's values are less exact than those that Practise marks by


def decisions_in(spot: Spot, rules: Rules) -> list[Decision]:
    """Return a spot's two-card hands. A pair stands for a total only if no other hand makes it."""
    by_total = defaultdict[int, list[tuple[Card, Card]]](list)
    for hand in combinations_with_replacement(_ONE_OF_EACH, 2):
        if _fits(hand, spot, rules):
            by_total[score(hand, rules).total].append(hand)
    upcards = [c for c in _ONE_OF_EACH if spot.least_upcard <= upcard_rank(c) <= spot.most_upcard]
    return [
        Decision(hand, upcard, rules)
        for hands in by_total.values()
        for hand in [hand for hand in hands if hand[0] != hand[1]] or hands
        for upcard in upcards
    ]


def advice_check(rules: Rules, chart: Chart) -> IsRight:
    """Return a check that neither `/strategy` nor Practise contradicts a piece of advice."""

    @cache
    def is_right(spot: Spot, choice: Choice) -> bool:
        decisions = decisions_in(spot, rules)
        return bool(decisions) and all(_holds(choice, spot, each, chart) for each in decisions)

    return is_right


def _holds(choice: Choice, spot: Spot, decision: Decision, chart: Chart) -> bool:
    if isinstance(choice, bool):
        game = PracticeHand(decision, of_insurance=True).dealt(BET)
        (seat,) = game.seats
        offered = game.offers_even_money(seat) == (spot.holding is Holding.EVEN_MONEY)
        return offered and choice == (insurance_gain(game, seat) > 0)
    if choice is not chart.choose(decision.cards, decision.upcard, decision.rules):
        return False
    low, high = map(value_of_card, decision.cards)
    values = chart.columns[value_of_card(decision.upcard)].openings[low, high]
    return is_near_tie((max(values.values()) - values[choice]) * BET + _ROUNDING, BET)


def _fits(hand: tuple[Card, Card], spot: Spot, rules: Rules) -> bool:
    total, soft = score(hand, rules)
    points = range(spot.least_points, spot.most_points + 1)
    if spot.holding.is_insurance:
        return rules.insurance and (total == 21) == (spot.holding is Holding.EVEN_MONEY)
    if spot.holding is Holding.PAIR:
        return rules.split and hand[0] == hand[1] and value_of_card(hand[0]) in points
    return total < 21 and total in points and soft == (spot.holding is Holding.SOFT)
