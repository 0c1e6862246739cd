"""A channel's table: the round on it, the bets for the next, and what it is waiting for."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bot.game.round import Phase, Round
from bot.model.accounts import Account
from bot.model.settings import Settings

INSURANCE_SECONDS = 15
LONE_PLAYER_SECONDS = 600
BETTING_SECONDS = 20
RESULT_PAUSE_SECONDS = 5
RESULT_FRESH_SECONDS = 60
EMPTY_LOBBY_SECONDS = 120
_REMEMBERED_PLAYERS = 21


class Place(NamedTuple):
    server_id: int
    channel_id: int


@dataclass(slots=True)
class Upcoming:
    """The next round. Its secret is fixed before it takes a bet."""

    number: int
    secret: str
    bets: dict[int, int] = field(default_factory=dict)  # by account, in seat order
    word_hashes: dict[int, str] = field(default_factory=dict)
    first_bet_at: float = 0
    wait_seconds: float = BETTING_SECONDS


@dataclass(slots=True)
class Deal:
    """A dealt round, with what it takes to check its shuffle."""

    number: int
    secret: str
    word_hashes: list[str]
    turn_seconds: int
    round: Round
    settled_at: float | None = None


class Recap(NamedTuple):
    """What the screen keeps of the round before."""

    number: int
    dealer_total: int
    dealer_blackjack: bool
    nets: dict[int, int]


class LastSeat(NamedTuple):
    """The last round that a player was dealt into here."""

    number: int
    bet: int
    balance: int | None = None  # once it has settled


class Wait(NamedTuple):
    """What a table's clock runs for. A wait that differs in anything is a new wait."""

    kind: Literal["turn", "insurance", "bets"]
    number: int
    step: float
    seconds: float
    nudge: int | None = None  # the account to ping halfway


@dataclass(slots=True)
class Table:
    place: Place
    upcoming: Upcoming
    deal: Deal | None = None
    recap: Recap | None = None
    last_seats: dict[int, LastSeat] = field(default_factory=dict)
    left: list[int] = field(default_factory=list)
    lobby_since: float | None = None
    closed: bool = False
    prompts: int = 0  # screens in a row that have asked for chips
    version: int = 0
    message_id: int | None = None

    @property
    def running(self) -> Deal | None:
        return self.deal if self.deal and not self.deal.round.over else None

    @property
    def result(self) -> Deal | None:
        return self.deal if self.deal and self.deal.round.over else None

    @property
    def accounts(self) -> set[int]:
        """Everyone who is named on the screen."""
        seats = self.deal.round.seats if self.deal else ()
        earlier = self.recap.nets if self.recap else ()
        return {*(seat.player for seat in seats), *self.upcoming.bets, *earlier}

    @property
    def stakes(self) -> dict[int, int]:
        """The chips that this table holds, by account."""
        stakes = dict(self.upcoming.bets)
        for seat in self.running.round.seats if self.running else ():
            stakes[seat.player] = stakes.get(seat.player, 0) + seat.staked
        return stakes

    def awaited(self, now: float) -> list[int]:
        """The players of this round whose seat is kept for the next one, with no bet yet."""
        # From the first bet on, the table's clock ends the wait: it stops while nothing is shown.
        moment = self.upcoming.first_bet_at if self.upcoming.bets else now
        if self.deal is None or self._result_age(moment) >= RESULT_FRESH_SECONDS:
            return []
        return [
            seat.player
            for seat in self.deal.round.seats
            if not (seat.timed_out or seat.player in self.left or seat.player in self.upcoming.bets)
        ]

    @property
    def wait(self) -> Wait | None:
        upcoming = self.upcoming
        if (deal := self.running) is None:
            if not upcoming.bets:
                return None
            return Wait("bets", upcoming.number, upcoming.first_bet_at, upcoming.wait_seconds)
        game = deal.round
        alone = len(game.seats) == 1 and upcoming.bets.keys() <= {game.seats[0].player}
        if game.phase is Phase.INSURANCE:
            seconds = LONE_PLAYER_SECONDS if alone else INSURANCE_SECONDS
            return Wait("insurance", deal.number, 0, seconds)
        if alone:
            return Wait("turn", deal.number, len(game.moves), LONE_PLAYER_SECONDS)
        return Wait("turn", deal.number, len(game.moves), deal.turn_seconds, game.turn[0].player)

    def ready_to_deal(self, now: float, seats: int) -> bool:
        if self.running or self.lobby_since is not None or not self.upcoming.bets:
            return False
        return not self.awaited(now) or len(self.upcoming.bets) >= seats

    def is_quiet(self, now: float, ignoring: int | None) -> bool:
        """Whether nobody is playing, betting or being waited for, but for one player."""
        if self.running or self.upcoming.bets or set(self.awaited(now)) - {ignoring}:
            return False
        return self.lobby_since is None or now - self.lobby_since >= EMPTY_LOBBY_SECONDS

    def add_bet(self, account: int, chips: int, now: float) -> None:
        if not self.upcoming.bets:
            fresh_for = RESULT_FRESH_SECONDS - self._result_age(now)
            self.upcoming.first_bet_at = now
            self.upcoming.wait_seconds = min(BETTING_SECONDS, fresh_for)
        self.upcoming.bets[account] = chips
        if account in self.left:
            self.left.remove(account)

    def add_word(self, account: int, word_hash: str) -> None:
        words = self.upcoming.word_hashes
        words[account] = word_hash
        if len(words) > _REMEMBERED_PLAYERS:
            del words[next(other for other in words if other not in self.upcoming.bets)]

    def open_lobby(self, now: float) -> None:
        self._clear_result()
        self.lobby_since = now
        self.prompts = 0

    def reopen(self) -> None:
        self._clear_result()
        self.closed = False

    def begin(self, deal: Deal, following: Upcoming) -> None:
        self._clear_result()
        self.deal, self.upcoming, self.lobby_since = deal, following, None
        for seat in deal.round.seats:
            self.last_seats.pop(seat.player, None)
            self.last_seats[seat.player] = LastSeat(deal.number, seat.bet)
        while len(self.last_seats) > _REMEMBERED_PLAYERS:
            del self.last_seats[next(iter(self.last_seats))]

    def finish(self, deal: Deal, balances: Mapping[int, int], now: float) -> None:
        deal.settled_at = now
        for seat in deal.round.seats:
            self.last_seats[seat.player] = LastSeat(deal.number, seat.bet, balances[seat.player])
        # With nobody to wait for, booked seats still get a moment to read the result.
        self.upcoming.wait_seconds = BETTING_SECONDS if self.awaited(now) else RESULT_PAUSE_SECONDS

    def _result_age(self, now: float) -> float:
        return now - self.deal.settled_at if self.deal and self.deal.settled_at else 0

    def _clear_result(self) -> None:
        if deal := self.result:
            game = deal.round
            nets = {seat.player: seat.net for seat in game.seats}
            self.recap = Recap(deal.number, game.dealer_total, game.dealer_has_blackjack, nets)
        self.deal, self.left = None, []


@dataclass(frozen=True, slots=True)
class TableView:
    """A table as it was committed, with all it takes to draw it."""

    table: Table
    players: Mapping[int, Account]
    settings: Settings
    now: float
