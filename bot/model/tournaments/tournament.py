"""This module describes a tournament and its entrants. Their fields are a stored format."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from bot.game import Rules
from bot.model.accounts import Account
from bot.model.live import Cause, Place, Wait
from bot.model.settings import MAX_SEATS, Settings
from bot.model.tables.parts import DealtRound, NextRound

STACK, LEAST_BET, MOST_BET = 1_000, 50, 500  # in tournament chips
FINALISTS = MAX_SEATS
MOST_ENTRANTS = 1_000
TICK_SECONDS, RESULT_SECONDS = 10, 6
_SHARES, _ENTRANTS_FOR_SHARES = (50, 30, 20), 5


class Stage(StrEnum):
    SIGN_UP = "sign_up"
    QUALIFIER = "qualifier"
    ARRIVAL = "arrival"
    FINAL = "final"
    OVER = "over"
    REFUNDED = "refunded"


_STAGE_SECONDS = {Stage.SIGN_UP: 120, Stage.ARRIVAL: 60}


@dataclass(frozen=True, slots=True)
class TournamentPlan:
    """A tournament plan holds what the host chose, and the rules as they were at that moment."""

    buy_in: int
    hands: int
    minutes: int
    added_prize: int
    cut: int  # percent of the buy-ins
    weekly: bool
    rules: Rules
    turn_seconds: int

    def pool(self, entrants: int) -> int:
        return entrants * self.buy_in * (100 - self.cut) // 100 + self.added_prize


@dataclass(slots=True)
class HandSeries:
    """A hand series is played from equal stacks, as one entrant's qualifier or as the final."""

    stacks: dict[int, int]  # by account, in seat order; without what is on the table
    upcoming: NextRound
    deal: DealtRound | None = None
    rounds: list[int] = field(default_factory=list)  # settled, by number

    @property
    def running(self) -> DealtRound | None:
        return self.deal if self.deal and not self.deal.round.over else None

    @property
    def number(self) -> int:
        """Return the number of the round that is on the table, or else of the next."""
        return (self.deal or self.upcoming).number

    def chips_of(self, account: int) -> int:
        """Return a player's stack plus the chips that they have on the table."""
        seat = self.running.round.seat_of(account) if self.running else None
        return (
            self.stacks[account] + self.upcoming.bets.get(account, 0) + (seat.staked if seat else 0)
        )

    def most_bet(self, account: int) -> int:
        return min(MOST_BET, self.stacks[account])


@dataclass(slots=True)
class Final:
    run: HandSeries
    away: list[int]  # who is not waited for
    out: dict[int, int] = field(default_factory=dict)  # how many hands each lasted
    first: int = 0  # the seat that bets and plays first

    @property
    def seated(self) -> list[int]:
        """Return the accounts that are still in, from the first seat on."""
        seats = list(self.run.stacks)
        return [a for a in seats[self.first :] + seats[: self.first] if a not in self.out]

    @property
    def to_bet(self) -> int | None:
        waiting = (a for a in self.seated if a not in self.run.upcoming.bets)
        return None if self.run.deal else next(waiting, None)

    @property
    def to_act(self) -> list[int]:
        """Return the accounts whose bet or move the table is waiting for."""
        if deal := self.run.running:
            return [seat.player for seat in deal.round.to_act]
        return [] if self.to_bet is None else [self.to_bet]


class Placing(NamedTuple):
    place: int
    account: int
    chips: int
    prize: int


@dataclass(slots=True)
class Tournament:
    id: int
    server_id: int
    channel_id: int
    host: int  # an account
    plan: TournamentPlan
    starts_at: float
    language: str = ""  # its host's
    stage: Stage = Stage.SIGN_UP
    step: int = 0  # a new one is a new wait
    ends_at: float = 0  # of the qualifier, or of a sign-up that was prolonged
    ticked_at: float = 0
    final: Final | None = None
    placings: list[Placing] = field(default_factory=list)
    cause: Cause | None = None
    message_id: int | None = None
    announced: Stage = Stage.SIGN_UP  # the last that its players were pinged for
    version: int = 0
    ping_id: int | None = None

    @property
    def live(self) -> bool:
        return self.stage not in (Stage.OVER, Stage.REFUNDED)

    @property
    def place(self) -> Place:
        return Place(self.server_id, self.channel_id, self.id)

    @property
    def wait(self) -> Wait:
        """Return the current wait. Even an ended tournament waits, for its end to be shown."""
        wait = Wait(self.stage, self.id, self.step, _STAGE_SECONDS.get(self.stage, TICK_SECONDS))
        if self.stage is Stage.SIGN_UP:
            return wait._replace(until=max(self.starts_at, self.ends_at))
        if self.stage is not Stage.FINAL or self.final is None:
            return wait
        if not self.final.to_act:
            return wait._replace(seconds=RESULT_SECONDS)
        return wait._replace(seconds=self.plan.turn_seconds, nudge=True)


@dataclass(slots=True)
class Entrant:
    account: int
    run: HandSeries | None = None  # their qualifier, once they have sat down to it
    dropped: bool = False  # by a block, a break or an erasure
    prize: int = 0
    place: int | None = None
    held: int = 0  # of their buy-in, in the ledger under the tournament's id; 0 if from format 2

    @property
    def played(self) -> int:
        return len(self.run.rounds) if self.run else 0

    @property
    def chips(self) -> int:
        return self.run.chips_of(self.account) if self.run else STACK

    def is_done(self, hands: int) -> bool:
        return self.dropped or self.played >= hands or self.chips < LEAST_BET

    def score(self, hands: int) -> int:
        """Return the entrant's chips, less the minimum bet for each hand that is left unplayed."""
        return self.chips - LEAST_BET * (hands - self.played)


@dataclass(frozen=True, slots=True)
class TournamentView:
    """A tournament view holds all it takes to draw the tournament's public message."""

    tournament: Tournament
    entrants: int
    done: int  # with their qualifier
    leaders: Sequence[Entrant]
    players: Mapping[int, Account]
    settings: Settings
    now: float
    to_call: Sequence[int]  # the user ids that have yet to be pinged for this stage

    @property
    def state(self) -> Tournament:
        return self.tournament


@dataclass(frozen=True, slots=True)
class QualifierView:
    tournament: Tournament
    entrant: Entrant
    name: str
    place: int | None  # so far, once they are done


def shares_for(entrants: int) -> tuple[int, ...]:
    return _SHARES if entrants >= _ENTRANTS_FOR_SHARES else (100,)


def share_out(pool: int, shares: Sequence[int], tied: Sequence[int]) -> list[int]:
    """Return the prizes from the first place down, which add up to the whole pool.

    `tied` holds the sizes of the groups with equal results.

    Odd chips, and the shares of places that nobody fills, go to the top.
    """
    places = sum(tied)
    prizes = ([pool * share // 100 for share in shares] + [0] * places)[:places]
    prizes[0] += pool - sum(prizes)
    shared: list[int] = []
    for size in tied:
        each, odd = divmod(sum(prizes[len(shared) : len(shared) + size]), size)
        shared += [each + (place < odd) for place in range(size)]
    return shared
