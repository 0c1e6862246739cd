"""This module describes people, their chips, and the ledger entries that move chips."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.i18n.message import Message
from bot.i18n.values import CURRENCY, Chips, Moment, Name, stand_in_digits
from bot.model.calendar import DAY, believed
from bot.model.refusal import Refusal

MAX_BALANCE = 10**12  # for grants and gifts only: a payout or refund always fits
ERASURE_RECORD_DAYS = 30
MAX_BREAK_DAYS = 365
BLOCKED = Message("An admin has blocked you from betting and giving in this server.")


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
                "You're on a break from betting here. It ends {when}.",
                when=Moment(self.break_until),
            )
        if self.blocked:
            return Refusal(BLOCKED)
        if self.forgetting:
            return Refusal(
                "Your data is about to be erased, so you can't stake more {currency}.",
                currency=CURRENCY,
            )
        return None

    def stakeable(self, now: float) -> int:
        return 0 if self.barred(now) else self.chips

    def check_room_for(self, chips: int) -> None:
        if chips > 0 and self.worth + chips > MAX_BALANCE:
            raise Refusal(
                "That would take **{who}** over {most}.",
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
        return self in (Kind.BUY_IN, Kind.BUY_IN_BACK, Kind.PRIZE)

    @property
    def lists_the_account(self) -> bool:
        return self not in (Kind.START, Kind.SEASON, Kind.FORGOTTEN)


class Movement(NamedTuple):
    """A movement is a change to one account, as the ledger stores it."""

    kind: Kind
    chips: int
    held: int = 0
    round: int | None = None  # or a tournament's id, which comes from the same counter
    actor: int | None = None  # the admin's account, or the other side of a gift
    note: str = ""
