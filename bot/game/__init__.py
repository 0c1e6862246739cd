"""This package holds the rules of blackjack, with no I/O, clock or global randomness."""

from bot.game.cards import Card
from bot.game.rules import PRESETS, Action, Rules
from bot.game.scoring import (
    can_double_down,
    can_split_pairs,
    dealer_hits,
    higher_card,
    is_blackjack,
    value_of_ace,
    value_of_card,
)

__all__ = [
    "PRESETS",
    "Action",
    "Card",
    "Rules",
    "can_double_down",
    "can_split_pairs",
    "dealer_hits",
    "higher_card",
    "is_blackjack",
    "value_of_ace",
    "value_of_card",
]
