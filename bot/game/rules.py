"""This module defines the rules that a house may choose, and their named presets."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from types import MappingProxyType
from typing import Literal, get_args

MAX_DECKS = 8
MAX_HANDS = 4

Aces = Literal["1 or 11", "always 11", "always 1"]
DealerShows = Literal["one card", "no card"]
BlackjackPays = Literal["3:2", "6:5"]
Doubling = Literal["9-11", "any"]

_BLACKJACK_ODDS = {"3:2": (3, 2), "6:5": (6, 5), None: (1, 1)}


class Action(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"

    @property
    def costs_a_bet(self) -> bool:
        return self in (Action.DOUBLE, Action.SPLIT)


@dataclass(frozen=True, slots=True)
class Rules:
    """The rules say how a table plays. The defaults are the `classic` preset."""

    decks: int = 1
    aces: Aces = "1 or 11"
    dealer_shows: DealerShows = "one card"
    dealer_hits_soft_17: bool = False
    blackjack_pays: BlackjackPays | None = "3:2"
    double: Doubling | None = "9-11"
    split: bool = True
    double_after_split: bool = True
    surrender: bool = True
    insurance: bool = True

    def __post_init__(self) -> None:
        for field, allowed in _ALLOWED.items():
            if getattr(self, field) not in allowed:
                raise ValueError(f"{field} must be one of {allowed}, not {getattr(self, field)!r}")

    @property
    def has_blackjack(self) -> bool:
        """Return whether blackjack exists. With fixed aces it does not: the closest to 21 wins."""
        return self.aces == "1 or 11"

    @property
    def has_upcard(self) -> bool:
        return self.dealer_shows == "one card"

    @property
    def can_be_coached(self) -> bool:
        return self.has_blackjack and self.has_upcard

    @property
    def blackjack_odds(self) -> tuple[int, int]:
        """Return the odds as (chips won, chips bet). With no bonus, a blackjack wins even money."""
        return _BLACKJACK_ODDS[self.blackjack_pays]

    @property
    def actions(self) -> tuple[Action, ...]:
        """Return the moves that exist at this table."""
        return (
            (Action.HIT, Action.STAND)
            + (Action.DOUBLE,) * (self.double is not None)
            + (Action.SPLIT,) * self.split
            + (Action.SURRENDER,) * self.surrender
        )


_ALLOWED: dict[str, tuple[object, ...]] = {
    "decks": tuple(range(1, MAX_DECKS + 1)),
    "aces": get_args(Aces),
    "dealer_shows": get_args(DealerShows),
    "blackjack_pays": (*get_args(BlackjackPays), None),
    "double": (*get_args(Doubling), None),
}

_HIT_OR_STAND = Rules(
    blackjack_pays=None,
    double=None,
    split=False,
    double_after_split=False,
    surrender=False,
    insurance=False,
)

PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "classic": Rules(),
        "vegas": Rules(decks=6, double="any"),
        "explorer": replace(_HIT_OR_STAND, aces="always 11", dealer_shows="no card"),
        "aces-low": replace(_HIT_OR_STAND, aces="always 1"),
    }
)
