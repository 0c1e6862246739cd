"""This module describes people, their chips, and the ledger entries that move chips."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.i18n.message import Message
from bot.i18n.values import Chips, Moment, Name, stand_in_digits
from bot.model.calendar import DAY, believed
from bot.model.refusal import Refusal

MAX_BALANCE = 10**12  # for grants and gifts only: a payout or refund always fits
ERASURE_RECORD_DAYS = 30
MAX_BREAK_DAYS = 365
NEWCOMER_ROUNDS = 10  # after so many, nothing is explained unasked
EXPERIENCED = -1  # every bit, so that it covers lessons that are added later
BLOCKED = Message(
    "An admin has blocked you from betting and from giving or getting free chips in this server. "
    "Ask an admin if you think this is a mistake."
)


class Person(NamedTuple):
    """A person is a Discord user in one server."""

    server_id: int
    user_id: int
    name: str
    language: str = ""  # known only of whoever is acting


@dataclass(slots=True)
class Account:
    id: int
    user_id: int | None  # None once the person is forgotten
    name: str
    chips: int  # spendable
    held: int  # on tables and in tournaments
    blocked: bool
    break_until: float
    forgetting: bool  # to be erased as soon as nothing is held
    listed: bool = False  # on the board of chips: more has happened to it than being opened
    lessons: int = 0  # the bits of each `Lesson` that the player has had, or EXPERIENCED
    limited: bool = False  # whether they have a `LossLimit`

    @property
    def is_a_newcomer(self) -> bool:
        return self.lessons != EXPERIENCED

    @property
    def worth(self) -> int:
        return self.chips + self.held

    @property
    def is_named(self) -> bool:
        return not stand_in_digits(self.name)

    def barred(self, now: float) -> Refusal | None:
        """Return why this player may stake nothing more, or None if they may."""
        if self.break_until > now:
            return Refusal(
                "You chose to take a break from betting in this server. You can bet again {when}.",
                when=Moment(self.break_until),
            )
        if self.blocked:
            return Refusal(BLOCKED)
        if self.forgetting:
            return Refusal(
                "You asked the bot to erase your data, so you can't bet any more. Your data will "
                "be erased when you finish the hand you are playing."
            )
        return None

    def stakeable(self, now: float) -> int:
        return 0 if self.barred(now) else self.chips

    def check_room_for(self, chips: int) -> None:
        if chips > 0 and self.worth + chips > MAX_BALANCE:
            raise Refusal(
                "**{who}** can't have more than {most}. Choose a smaller amount.",
                who=Name(self.name),
                most=Chips(MAX_BALANCE),
            )


class ErasureRecord(NamedTuple):
    """An erasure record is what is kept, for a while, of someone who was forgotten."""

    erased_at: float
    break_until: float
    blocked: bool

    def starting_chips(self, usual: int, now: float) -> int:
        return usual if now >= believed(self.erased_at, now) + ERASURE_RECORD_DAYS * DAY else 0


class Kind(StrEnum):
    """A kind says why a ledger entry moved chips."""

    START = "start"
    BET = "bet"
    DOUBLE = "double"
    SPLIT = "split"
    INSURANCE = "insurance"
    REFUND = "refund"
    PAYOUT = "payout"
    BUY_IN = "buy_in"
    BUY_IN_BACK = "buy_in_back"
    PRIZE = "prize"
    DUEL_STAKE = "duel_stake"
    DUEL_BACK = "duel_back"
    DUEL_WON = "duel_won"
    DUEL_LOST = "duel_lost"
    DAILY = "daily"
    TOP_UP = "top_up"
    PURCHASE = "purchase"
    PURCHASE_REFUND = "purchase_refund"
    GIFT_SENT = "gift_sent"
    GIFT_RECEIVED = "gift_received"
    GRANT = "grant"
    TAKE = "take"
    SET = "set"
    IMPORT = "import"
    IMPORT_UNDONE = "import_undone"
    SEASON = "season"
    FORGOTTEN = "forgotten"
    VOID = "void"

    @property
    def is_of_a_tournament(self) -> bool:
        return self in (Kind.BUY_IN, Kind.BUY_IN_BACK, Kind.PRIZE) or self.is_of_a_duel

    @property
    def is_of_a_duel(self) -> bool:
        return self in (Kind.DUEL_STAKE, Kind.DUEL_BACK, Kind.DUEL_WON, Kind.DUEL_LOST)

    @property
    def is_of_play(self) -> bool:
        return self.is_of_a_tournament or self.is_of_a_table

    @property
    def is_of_a_table(self) -> bool:
        return self in (
            Kind.BET,
            Kind.DOUBLE,
            Kind.SPLIT,
            Kind.INSURANCE,
            Kind.REFUND,
            Kind.PAYOUT,
            Kind.VOID,
        )

    @property
    def lists_the_account(self) -> bool:
        if self.is_of_a_duel:  # a free one has a result, but changes no balance
            return self is Kind.DUEL_STAKE
        return self not in (Kind.START, Kind.SEASON, Kind.FORGOTTEN)


class Movement(NamedTuple):
    """A movement is a change to one account, as the ledger stores it."""

    kind: Kind
    chips: int
    held: int = 0
    round: int | None = None  # or a tournament's id, which comes from the same counter
    actor: int | None = None  # the admin's account, or the other side of a gift or a duel
    note: str = ""
