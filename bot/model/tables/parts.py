"""The values that a table is made of. Those that it stores are a stored format."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from bot.game import Rules
from bot.game.round import Round

BETTING_SECONDS = 20


class Where(StrEnum):
    """Which of a channel's tables a player asks for."""

    USUAL = "usual"
    SHARED = "shared"
    SOLO = "solo"


class RoundSettings(NamedTuple):
    """The settings that a round keeps from its deal on."""

    rules: Rules
    turn_seconds: int
    hints: bool


class SettingsAhead(NamedTuple):
    """What a player plays under: those of their table's round in play, or else of the next."""

    terms: RoundSettings
    round_in_play: int | None
    changed_since: bool


@dataclass(slots=True)
class NextRound:
    """The next round. Its secret is fixed before it takes a bet."""

    number: int
    secret: str
    bets: dict[int, int] = field(default_factory=dict)  # by account, in seat order
    word_hashes: dict[int, str] = field(default_factory=dict)
    first_bet_at: float = 0
    wait_seconds: float = BETTING_SECONDS
    waits: int = 0  # how often a new player has started the wait again


@dataclass(slots=True)
class DealtRound:
    """A dealt round, with what it takes to check its shuffle."""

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
    """What the screen keeps of the round before."""

    number: int
    dealer_total: int
    dealer_blackjack: bool
    nets: dict[int, int]


class LastSeat(NamedTuple):
    """The last round that a player was dealt into here, and the sitting that it is part of."""

    number: int
    bet: int
    balance: int | None = None  # once it has settled
    dealt_at: float = 0
    rounds: int = 0  # settled in this sitting
    net: int = 0


class Returned(NamedTuple):
    """The bets on round `number` that went back because an admin changed the terms."""

    number: int
    bets: dict[int, int]


class Closing(NamedTuple):
    """What closing a table did."""

    hands_stood: bool = False
    bets_returned: bool = False
