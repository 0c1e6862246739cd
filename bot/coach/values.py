"""This module computes what each move is worth to one hand."""

from collections.abc import Iterable, Sequence

from bot.coach.counts import VALUES, Counts, count, full_shoe, require_covered
from bot.coach.dealer import Dealer, dealer_for
from bot.coach.split import split_value
from bot.coach.tree import Tree
from bot.game import Action, Card, Rules, value_of_card
from bot.game.scoring import is_natural, legal_actions, score

# What a split takes beyond one hand's draw: the other hands' second cards, and their pair cards.
_SPLIT_PIPS = 60


def action_values(
    rules: Rules,
    hand: Sequence[Card],
    upcard: Card,
    seen: Iterable[Card] = (),
    *,
    hands: int = 1,
) -> dict[Action, float]:
    """Return each legal move's expected value in bets, given that the dealer has no blackjack.

    `seen` are the other cards known to be out of the shoe. `hands` is how many hands the player
    holds, so more than 1 after a split. A hand that stands by itself has only that move, and a
    bust hand has none.
    """
    require_covered(rules)
    if len(hand) < 2:
        raise ValueError("a hand has at least two cards")
    if score(hand, rules).bust:
        return {}
    if is_natural(hand, rules, hands):
        won, per = rules.blackjack_odds
        return {Action.STAND: won / per}

    dealer = dealer_for(value_of_card(upcard), rules)
    held = count(map(value_of_card, hand))
    out = held + count(map(value_of_card, (upcard, *seen)))
    # Enough for the player to reach 21 and then the dealer 17, or for a bust and a hole card.
    needed = 21 - int(held @ VALUES) + max(17 - dealer.upcard, 11)
    tree = Tree(held, _unseen(rules, out, dealer, needed), dealer)
    values: dict[Action, float] = {}
    for action in legal_actions(hand, rules, hands) or (Action.STAND,):
        if action is Action.SPLIT:
            shoe = _unseen(rules, out, dealer, needed + _SPLIT_PIPS)
            joint = split_value(value_of_card(hand[0]), shoe, dealer, rules, hands)
            values[action] = joint / float(dealer.no_blackjack(shoe))
        else:
            values[action] = move_value(tree, 0, action)
    return values


def move_value(tree: Tree, node: int, action: Action) -> float:
    """Return the value of any move but a split, given that the dealer has no blackjack."""
    if action is Action.SURRENDER:
        return -0.5
    joint = {Action.STAND: tree.stand, Action.HIT: tree.hit, Action.DOUBLE: tree.double}[action]
    return float(joint[node] / tree.no_blackjack[node])


def _unseen(rules: Rules, out: Counts, dealer: Dealer, needed_pips: int) -> Counts:
    """Return the cards to come. A shoe that could run dry is pooled with the next one."""
    full = full_shoe(rules)
    shoe = full - out
    if shoe.min() < 0 and shoe.sum() > 0:
        raise ValueError("those are more cards of one value than the shoe holds")
    while shoe.min() < 0 or shoe @ VALUES < needed_pips or not dealer.no_blackjack(shoe):
        shoe = shoe + full
    return shoe
