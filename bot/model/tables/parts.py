"""This module defines the parts of a table. Those that a table stores are a stored format."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from bot.game import Rules
from bot.game.round import Round

BETTING_SECONDS = 20


class Where(StrEnum):
    """`Where` says which of a channel's tables a player asks for."""

    USUAL = "usual"
    SHARED = "shared"
    SOLO = "solo"


class RoundSettings(NamedTuple):
    """Round settings are the settings that a round keeps from its deal on."""

    rules: Rules
    turn_seconds: int
    hints: bool


class SettingsAhead(NamedTuple):
    """A player plays under the settings of their table's round in play, or else of the next."""

    terms: RoundSettings
    round_in_play: int | None
    following: RoundSettings  # of the next round

    @property
    def rules_change(self) -> bool:
        """Say whether the next round is played differently. Hints are no part of that."""
        return self.terms._replace(hints=self.following.hints) != self.following


@dataclass(slots=True)
class NextRound:
    """The next round takes the bets. Its secret is fixed before the first one."""

    number: int
    secret: str
    bets: dict[int, int] = field(default_factory=dict)  # by account, in seat order
    word_hashes: dict[int, str] = field(default_factory=dict)
    first_bet_at: float = 0
    wait_seconds: float = BETTING_SECONDS
    waits: int = 0  # how often a new player has started the wait again


@dataclass(slots=True)
class DealtRound:
    """A dealt round holds its cards, with what it takes to check its shuffle."""

    number: int
    secret: str
    word_hashes: list[str]
    turn_seconds: int
    round: Round
    settled_at: float | None = None
    hints: bool = True
    word_givers: list[int] = field(default_factory=list)  # one account for each word hash

    @property
    def terms(self) -> RoundSettings:
        return RoundSettings(self.round.rules, self.turn_seconds, self.hints)


class Recap(NamedTuple):
    """A recap is what the screen keeps of the round before."""

    number: int
    dealer_total: int
    dealer_blackjack: bool
    nets: dict[int, int]


class LastSeat(NamedTuple):
    """A last seat records a player's latest round at a table, and the sitting it is part of."""

    number: int
    bet: int
    balance: int | None = None  # once it has settled
    dealt_at: float = 0
    rounds: int = 0  # settled in this sitting
    net: int = 0


class Returned(NamedTuple):
    """`Returned` lists the bets on round `number` that went back as an admin changed settings."""

    number: int
    bets: dict[int, int]


class Closing(NamedTuple):
    """A `Closing` says what closing a table did."""

    hands_stood: bool = False
    bets_returned: bool = False
    nobody_bet: bool = False  # it closed by itself
