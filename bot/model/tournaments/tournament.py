"""This module describes a tournament and its entrants. Their fields are a stored format.

A duel is a tournament of two. Its sign-up is an invitation, and its final follows at once.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from bot.game import Rules
from bot.model.accounts import Account
from bot.model.calendar import HOUR, WeeklyTime
from bot.model.live import Cause, Place, Wait
from bot.model.settings import MAX_SEATS, Settings
from bot.model.tables.parts import DealtRound, NextRound

STACK, LEAST_BET, MOST_BET = 1_000, 50, 500  # in tournament chips
FINALISTS = MAX_SEATS
MOST_ENTRANTS = 1_000
TICK_SECONDS, RESULT_SECONDS = 10, 6
USUAL_BUY_IN, USUAL_HANDS, USUAL_MINUTES = 100, 10, 15
DUEL_HANDS, INVITATION_SECONDS = 5, 120
REMINDER = "reminder"  # an occasion for a ping, as each stage is
LEAST_NOTICE_SECONDS = 120  # of a start that the bot was down for
_REMINDER_SECONDS, _SHORTEST_REMINDER_SECONDS = 600, 30
_REDRAW_SECONDS = 6 * HOUR  # which brings back a sign-up message that was deleted
_SHARES, _ENTRANTS_FOR_SHARES = (50, 30, 20), 5


class Stage(StrEnum):
    SIGN_UP = "sign_up"
    QUALIFIER = "qualifier"
    ARRIVAL = "arrival"
    FINAL = "final"
    OVER = "over"
    REFUNDED = "refunded"


_STAGE_SECONDS = {Stage.SIGN_UP: LEAST_NOTICE_SECONDS, Stage.ARRIVAL: 60}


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
    weekly_time: WeeklyTime | None = None  # if the host chose the start by the clock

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
    last_played: dict[int, int] = field(default_factory=dict)  # a hand's number from 1, or 0

    def never_played(self, account: int) -> bool:
        """Say whether a finalist has made no decision. A final of format 2 did not record it."""
        return self.last_played.get(account) == 0

    def walked_away(self, account: int) -> bool:
        """Say whether a finalist is away, and made no decision in the latest hand."""
        return account in self.away and self.last_played[account] < len(self.run.rounds)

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
    announced: str = Stage.SIGN_UP  # the last occasion that its players were pinged for
    version: int = 0
    ping_id: int | None = None
    call_ids: list[int] = field(default_factory=list)  # the pings that link to its message
    opened_at: float = 0
    ended_at: float = 0
    reminded: bool = False
    followers: list[int] = field(default_factory=list)  # accounts to remind of a weekly series
    refunded: list[int] = field(default_factory=list)  # accounts
    opponent: int | None = None  # the account that the host challenged, if it is a duel

    @property
    def is_duel(self) -> bool:
        return self.opponent is not None

    @property
    def winners(self) -> list[int]:
        return [placing.account for placing in self.placings if placing.place == 1]

    def rival_of(self, account: int) -> int | None:
        return self.opponent if account == self.host else self.host if self.is_duel else None

    @property
    def occasion(self) -> str:
        """Return what the players would be pinged for now."""
        return REMINDER if self.stage is Stage.SIGN_UP and self.reminded else self.stage

    @property
    def remind_at(self) -> float:
        """Return when to remind the entrants. A short sign-up has a short notice."""
        notice = min(_REMINDER_SECONDS, (self.starts_at - self.opened_at) / 5)
        return self.starts_at - max(_SHORTEST_REMINDER_SECONDS, notice)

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
            if self.is_duel:
                return wait._replace(seconds=INVITATION_SECONDS)
            if self.reminded:
                return wait._replace(until=max(self.starts_at, self.ends_at))
            redraw_at = self.ticked_at + _REDRAW_SECONDS if self.ticked_at else self.remind_at
            return wait._replace(seconds=RESULT_SECONDS, until=min(self.remind_at, redraw_at))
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
    def has_bet(self) -> bool:
        """Say whether they have made any decision in the qualifier."""
        return bool(self.run and (self.run.rounds or self.run.deal))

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
    to_call: Sequence[int]  # the user ids that have yet to be pinged for this occasion
    # Their places by user id, or None for someone who played no hand.
    missed_the_final: Mapping[int, int | None] = field(default_factory=dict)

    @property
    def state(self) -> Tournament:
        return self.tournament


@dataclass(frozen=True, slots=True)
class QualifierView:
    tournament: Tournament
    entrant: Entrant
    name: str
    place: int  # so far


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
