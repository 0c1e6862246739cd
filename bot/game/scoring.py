"""This module says what cards are worth, and which moves a hand may make."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.game.cards import DECK, RANKS, Card
from bot.game.rules import MAX_HANDS, Action, Rules

_VALUES = {card: min(RANKS.index(card.rank) + 1, 10) for card in DECK}


class Score(NamedTuple):
    total: int
    soft: bool  # an ace counts 11 and could still fall back to 1

    @property
    def bust(self) -> bool:
        return self.total > 21


def value_of_card(card: Card) -> int:
    """Return the card's value. J, Q and K are 10, and an ace is 1."""
    return _VALUES[card]


def higher_card(a: Card, b: Card) -> Card | tuple[Card, Card]:
    """Return the card of higher value, or both when they are equal."""
    if value_of_card(a) == value_of_card(b):
        return a, b
    return max(a, b, key=value_of_card)


def value_of_ace(a: Card, b: Card) -> int:
    """Return what an ace is worth when it joins these two cards."""
    values = value_of_card(a), value_of_card(b)
    return 11 if 1 not in values and sum(values) + 11 <= 21 else 1


def is_blackjack(a: Card, b: Card) -> bool:
    return {value_of_card(a), value_of_card(b)} == {1, 10}


def can_split_pairs(a: Card, b: Card) -> bool:
    return value_of_card(a) == value_of_card(b)


def can_double_down(a: Card, b: Card) -> bool:
    """Return whether the two cards total 9, 10 or 11, with an ace as 1."""
    return 9 <= value_of_card(a) + value_of_card(b) <= 11


def score(hand: Iterable[Card], rules: Rules) -> Score:
    values = [_VALUES[card] for card in hand]
    return score_pips(sum(values), values.count(1), rules)


def score_pips(pips: int, aces: int, rules: Rules) -> Score:
    """Return the score of a hand that adds up to `pips` with its aces as 1."""
    if rules.aces == "always 11":
        return Score(pips + 10 * aces, False)
    if rules.aces == "1 or 11" and pips <= 11 and aces:
        return Score(pips + 10, True)
    return Score(pips, False)


def dealer_hits(hand: Iterable[Card], rules: Rules) -> bool:
    return dealer_hits_on(score(hand, rules), rules)


def dealer_hits_on(points: Score, rules: Rules) -> bool:
    total, soft = points
    return total <= 16 or (total == 17 and soft and rules.dealer_hits_soft_17)


def is_natural(hand: Sequence[Card], rules: Rules, hands: int = 1) -> bool:
    """Return whether the hand counts as a blackjack, which it never does after a split."""
    return rules.has_blackjack and hands == 1 and len(hand) == 2 and is_blackjack(*hand)


def legal_actions(hand: Sequence[Card], rules: Rules, hands: int = 1) -> tuple[Action, ...]:
    """Return the moves open to a hand whose seat holds `hands` hands, or none if it is finished."""
    split_ace = hands > 1 and value_of_card(hand[0]) == 1
    if split_ace or score(hand, rules).total >= 21:
        return ()
    actions = [Action.HIT, Action.STAND]
    if len(hand) == 2:
        may_double = rules.double == "any" or (rules.double == "9-11" and can_double_down(*hand))
        if may_double and (hands == 1 or rules.double_after_split):
            actions.append(Action.DOUBLE)
        if rules.split and hands < MAX_HANDS and can_split_pairs(*hand):
            actions.append(Action.SPLIT)
        if rules.surrender and hands == 1:
            actions.append(Action.SURRENDER)
    return tuple(actions)
