"""This module deals practice hands where a player goes wrong. Nothing is staked or stored."""

import zlib
from collections.abc import Mapping
from random import Random

from bot.casino.coaching.coach import require_coach
from bot.game import Rules, value_of_card
from bot.game.cards import DECK
from bot.model.coaching.decision import Decision
from bot.model.coaching.habits import Spot
from bot.model.coaching.practice_hand import PracticeHand
from bot.model.coaching.spots import decisions_in
from bot.model.refusal import Refusal


def deal_practice_hand(weights: Mapping[Spot, int], rules: Rules, seed: int) -> PracticeHand:
    """Deal a hand from one of the spots, which is picked by its weight.

    The same arguments give the same hand, so a button need not carry the cards.
    """
    require_coach(rules)
    rng = Random(seed)
    possible = {spot: found for spot in weights if (found := decisions_in(spot, rules))}
    if not possible:
        raise Refusal(
            "The rules have changed, so these hands can't be practised now. Use `/coach` to get "
            "new advice."
        )
    spot = rng.choice([spot for spot in possible for _ in range(weights[spot])])
    deck, cards, model = rng.sample(DECK, len(DECK)), [], rng.choice(possible[spot])
    for like in (*model.cards, model.upcard):
        cards.append(next(card for card in deck if value_of_card(card) == value_of_card(like)))
        deck.remove(cards[-1])
    return PracticeHand(Decision(tuple(cards[:2]), cards[2], rules), spot.holding.is_insurance)


def digest_of(rules: Rules) -> int:
    """Return a checksum of the rules, to recognise a button that was drawn under other rules."""
    return zlib.crc32(repr(rules).encode())
