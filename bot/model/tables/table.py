"""A table holds the round on it, the bets for the next, and what it is waiting for."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from bot.game.round import Phase
from bot.model.accounts import Account
from bot.model.live import Place, Wait
from bot.model.settings import Settings
from bot.model.tables.parts import (
    BETTING_SECONDS,
    Closing,
    DealtRound,
    LastSeat,
    NextRound,
    Recap,
    Returned,
)

INSURANCE_SECONDS = 15
LONE_PLAYER_SECONDS = 600
LOBBY_LIMIT_SECONDS = 90
RESULT_PAUSE_SECONDS = 5
RESULT_FRESH_SECONDS = 60
EMPTY_LOBBY_SECONDS = 120  # after which a lone bet no longer waits for friends
UNUSED_LOBBY_SECONDS = 600  # after which the table closes
SITTING_SECONDS = 1_800  # a longer pause between two rounds starts a new sitting
_REMEMBERED_PLAYERS = 21


@dataclass(slots=True)
class Table:
    place: Place
    upcoming: NextRound
    deal: DealtRound | None = None
    recap: Recap | None = None
    last_seats: dict[int, LastSeat] = field(default_factory=dict)
    left: list[int] = field(default_factory=list)
    lobby_since: float | None = None
    closed: bool = False
    version: int = 0
    message_id: int | None = None
    owner: int | None = None  # the account that plays here, if it is a solo table
    all_at_once: bool | None = None  # None: as the server's settings say
    closing: Closing = field(default_factory=Closing)
    returned: Returned | None = None
    ping_id: int | None = None
    language: str = ""  # of whoever opened it

    @property
    def running(self) -> DealtRound | None:
        return self.deal if self.deal and not self.deal.round.over else None

    @property
    def result(self) -> DealtRound | None:
        return self.deal if self.deal and self.deal.round.over else None

    @property
    def is_open(self) -> bool:
        """Return whether the table has a message with buttons.

        A table that was made only for its commitment has none.
        """
        shown_solo = self.owner and self.message_id
        return not self.closed and bool(self.deal or self.lobby_since is not None or shown_solo)

    @property
    def accounts(self) -> set[int]:
        """Return the account ids of everyone who is named on the screen."""
        return {
            *(seat.player for seat in (self.deal.round.seats if self.deal else ())),
            *self.upcoming.bets,
            *(self.recap.nets if self.recap else ()),
            *(self.returned.bets if self.returned else ()),
            *([self.owner] if self.owner else ()),
        }

    @property
    def stakes(self) -> dict[int, int]:
        """Return the chips that this table holds, by account."""
        stakes = dict(self.upcoming.bets)
        for seat in self.running.round.seats if self.running else ():
            stakes[seat.player] = stakes.get(seat.player, 0) + seat.staked
        return stakes

    @property
    def alone(self) -> bool:
        """Return whether the round has one player, and nobody else has bet on the next."""
        seats = self.deal.round.seats if self.deal else []
        return len(seats) == 1 and self.upcoming.bets.keys() <= {seats[0].player}

    def decision_of(self, account: int) -> tuple[int, Phase, int] | None:
        """Return a key that identifies the decision a player faces, or None if they face none."""
        deal = self.running
        if deal is None or deal.round.seat_of(account) not in deal.round.to_act:
            return None
        return deal.number, deal.round.phase, sum(m.player == account for m in deal.round.moves)

    def progress_of(self, account: int) -> tuple[int | None, int, bool]:
        """Return a key that changes when a player bets on a new round or decides something.

        Unlike `decision_of`, it stays the same while they wait for their cards and their turn.
        """
        seated = self.deal is not None and self.deal.round.seat_of(account) is not None
        if account in self.upcoming.bets and not (seated and self.running):
            return self.upcoming.number, 0, False
        if self.deal is None or not seated:
            return None, 0, False
        game = self.deal.round
        past_insurance = game.offered_insurance and game.phase is not Phase.INSURANCE
        return self.deal.number, sum(m.player == account for m in game.moves), past_insurance

    def plays_all_at_once(self, settings: Settings) -> bool:
        return settings.all_at_once if self.all_at_once is None else self.all_at_once

    def sitting(self, account: int, now: float) -> LastSeat | None:
        last = self.last_seats.get(account)
        return last if last and now - last.dealt_at < SITTING_SECONDS else None

    def awaited(self, now: float) -> list[int]:
        """Return this round's players whose seat is kept for the next, but who have not bet yet."""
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
            if upcoming.bets:
                return Wait("bets", upcoming.number, upcoming.waits, upcoming.wait_seconds)
            if self.lobby_since is None:
                return None
            return Wait("lobby", upcoming.number, self.lobby_since, UNUSED_LOBBY_SECONDS)
        game = deal.round
        insuring = game.phase is Phase.INSURANCE
        step = 0 if game.all_at_once else len(game.moves)
        wait = Wait("insurance" if insuring else "turn", deal.number, step, deal.turn_seconds, True)
        if self.alone:
            return wait._replace(seconds=LONE_PLAYER_SECONDS, nudge=False)
        if insuring and len(game.seats) > 1:
            return wait._replace(seconds=INSURANCE_SECONDS, nudge=False)
        return wait  # also for one who was at insurance alone, and may have looked away

    def ready_to_deal(self, now: float, seats: int) -> bool:
        gathering = self.lobby_since is not None and self.owner is None
        if self.running or gathering or not self.upcoming.bets:
            return False
        return not self.awaited(now) or len(self.upcoming.bets) >= seats

    def is_quiet(self, now: float, ignoring: int | None) -> bool:
        """Return whether nobody is playing, betting or being waited for.

        A wait for the account `ignoring` does not count.
        """
        if self.running or self.upcoming.bets or set(self.awaited(now)) - {ignoring}:
            return False
        return self.lobby_since is None or now - self.lobby_since >= EMPTY_LOBBY_SECONDS

    def add_bet(self, account: int, chips: int, now: float) -> None:
        """Add a bet to the next round. A replaced bet keeps its seat, and the wait runs on."""
        upcoming, lobby_left = self.upcoming, self.upcoming.first_bet_at + LOBBY_LIMIT_SECONDS - now
        if not upcoming.bets:
            upcoming.first_bet_at = now
            self._wait_again(RESULT_FRESH_SECONDS - self._result_age(now))
        elif account not in upcoming.bets and self.lobby_since is not None and lobby_left > 0:
            self._wait_again(lobby_left)
        upcoming.bets[account] = chips
        if account in self.left:
            self.left.remove(account)
        if self.returned:
            self.returned.bets.pop(account, None)

    def take_bet_off(self, account: int, now: float) -> int:
        if self.lobby_since is not None:
            self.lobby_since = now
        return self.upcoming.bets.pop(account)

    def give_up_seat(self, account: int) -> None:
        if self.deal and self.deal.round.seat_of(account) and account not in self.left:
            self.left.append(account)

    def add_word(self, account: int, word_hash: str) -> None:
        words = self.upcoming.word_hashes
        words[account] = word_hash
        if len(words) > _REMEMBERED_PLAYERS:
            del words[next(other for other in words if other not in self.upcoming.bets)]

    def open_lobby(self, now: float) -> None:
        self._clear_result()
        self.lobby_since = now

    def reopen(self) -> None:
        self._clear_result()
        self.closed, self.closing = False, Closing()
        self.last_seats = {who: last._replace(dealt_at=0) for who, last in self.last_seats.items()}

    def begin(self, deal: DealtRound, following: NextRound, now: float) -> None:
        self._clear_result()
        self.deal, self.upcoming, self.lobby_since = deal, following, None
        if self.returned and self.returned.number < deal.number:
            self.returned = None
        for seat in deal.round.seats:
            so_far = self.sitting(seat.player, now) or LastSeat(0, 0)
            self.last_seats.pop(seat.player, None)
            self.last_seats[seat.player] = so_far._replace(
                number=deal.number, bet=seat.bet, balance=None, dealt_at=now
            )
        _keep_newest(self.last_seats)

    def finish(self, deal: DealtRound, balances: Mapping[int, int], now: float) -> None:
        deal.settled_at = now
        for seat in deal.round.seats:
            last = self.last_seats[seat.player]
            self.last_seats[seat.player] = last._replace(
                balance=balances[seat.player], rounds=last.rounds + 1, net=last.net + seat.net
            )
        # With nobody to wait for, booked seats still get a moment to read the result.
        self.upcoming.wait_seconds = BETTING_SECONDS if self.awaited(now) else RESULT_PAUSE_SECONDS

    def _wait_again(self, at_most: float) -> None:
        self.upcoming.waits += 1
        self.upcoming.wait_seconds = min(BETTING_SECONDS, at_most)

    def _result_age(self, now: float) -> float:
        return now - self.deal.settled_at if self.deal and self.deal.settled_at else 0

    def _clear_result(self) -> None:
        if deal := self.result:
            game = deal.round
            nets = {seat.player: seat.net for seat in game.seats}
            self.recap = Recap(deal.number, game.dealer_total, game.dealer_has_blackjack, nets)
        self.deal, self.left = None, []


def _keep_newest(by_account: dict[int, LastSeat]) -> None:
    while len(by_account) > _REMEMBERED_PLAYERS:
        del by_account[next(iter(by_account))]


@dataclass(frozen=True, slots=True)
class TableView:
    """A table view holds a table as it was committed, with all it takes to draw it."""

    table: Table
    players: Mapping[int, Account]
    settings: Settings
    now: float
    may_top_up: Collection[int] = ()  # the accounts that are broke, and due a top-up
    within_limit: Mapping[int, int] = field(
        default_factory=dict
    )  # what a player's own limit leaves

    @property
    def state(self) -> Table:
        return self.table

    def stakeable(self, account: Account) -> int:
        """Return the most that a player could add to their bets. Only they may be shown it."""
        return self.within_limit.get(account.id, account.stakeable(self.now))

    def is_short_of_a_raise(self) -> bool:
        """Say whether a lone player has a Double or Split that they cannot afford."""
        game = self.table.running.round if self.table.running else None
        if game is None or len(game.seats) > 1 or game.phase is not Phase.PLAY:
            return False
        seat = game.seats[0]
        could_raise = any(action.costs_a_bet for action in game.actions_of(seat))
        return could_raise and self.players[seat.player].chips < seat.bet

    def account_of(self, user_id: int) -> Account | None:
        return next((a for a in self.players.values() if a.user_id == user_id), None)
