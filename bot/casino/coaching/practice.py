"""This module deals practice hands where a player goes wrong. Nothing is staked or stored."""

import zlib
from collections.abc import Iterable
from itertools import combinations_with_replacement
from random import Random

from bot.casino.coaching.coach import require_coach
from bot.game import Card, Rules, value_of_card
from bot.game.cards import DECK
from bot.game.scoring import score
from bot.model.coaching.decision import Decision
from bot.model.coaching.habits import Holding, Spot, upcard_rank
from bot.model.coaching.practice_hand import PracticeHand
from bot.model.refusal import Refusal

_ONE_OF_EACH = DECK[:10]


def deal_practice_hand(spots: Iterable[Spot], rules: Rules, seed: int) -> PracticeHand:
    """Deal a hand from one of the spots.

    The same arguments give the same hand, so a button need not carry the cards.
    """
    require_coach(rules)
    rng = Random(seed)
    possible = [(spot, deals) for spot in spots if (deals := _deals(spot, rules))]
    if not possible:
        raise Refusal("The rules have changed, and no longer offer those decisions.")
    spot, deals = rng.choice(possible)
    deck, cards = rng.sample(DECK, len(DECK)), []
    for like in rng.choice(deals):
        cards.append(next(card for card in deck if value_of_card(card) == value_of_card(like)))
        deck.remove(cards[-1])
    return PracticeHand(Decision(tuple(cards[:2]), cards[2], rules), spot.holding.is_insurance)


def digest_of(rules: Rules) -> int:
    """Return a checksum of the rules, to recognise a button that was drawn under other rules."""
    return zlib.crc32(repr(rules).encode())


def _deals(spot: Spot, rules: Rules) -> list[tuple[Card, Card, Card]]:
    hands = [h for h in combinations_with_replacement(_ONE_OF_EACH, 2) if _fits(h, spot, rules)]
    unpaired = [(first, second) for first, second in hands if first != second]
    upcards = [c for c in _ONE_OF_EACH if spot.least_upcard <= upcard_rank(c) <= spot.most_upcard]
    return [(*hand, upcard) for hand in unpaired or hands for upcard in upcards]


def _fits(hand: tuple[Card, Card], spot: Spot, rules: Rules) -> bool:
    total, soft = score(hand, rules)
    points = range(spot.least_points, spot.most_points + 1)
    if spot.holding.is_insurance:
        return rules.insurance and (total == 21) == (spot.holding is Holding.EVEN_MONEY)
    if spot.holding is Holding.PAIR:
        return rules.split and hand[0] == hand[1] and value_of_card(hand[0]) in points
    return total < 21 and total in points and soft == (spot.holding is Holding.SOFT)
