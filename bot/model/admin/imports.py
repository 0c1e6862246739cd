"""Balances that come from a file: what it held, and how far bringing them in has come."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import ClassVar, NamedTuple

from bot.model.accounts import MAX_BALANCE, Account

MAX_FILE_MEGABYTES = 20
PREVIEW_HOURS = 24
UNDO_DAYS = 30


class Mode(StrEnum):
    REPLACE = "replace"
    ADD = "add"
    KEEP_HIGHER = "keep-higher"

    def gain(self, account: Account, amount: int) -> int:
        """The change to the spendable chips. Those on tables count, but stay where they are."""
        wanted = amount if self is Mode.ADD else amount - account.worth
        return within_reach(account, max(wanted, 0) if self is Mode.KEEP_HIGHER else wanted)


def within_reach(account: Account, change: int) -> int:
    """As much of a change as neither overdraws the account nor takes it over the ceiling."""
    return max(-account.chips, min(change, max(0, MAX_BALANCE - account.worth)))


class Source(Enum):
    EXPORT = auto()
    SHEET = auto()
    UNBELIEVABOAT = auto()
    RED = auto()
    RED_GLOBAL = auto()


class Cause(Enum):
    """Why a row is skipped or altered."""

    BAD_ID = auto()
    BAD_AMOUNT = auto()
    EXTRA_CELLS = auto()
    DUPLICATE = auto()
    BOT = auto()
    FORGOTTEN = auto()
    DEBT = auto()
    CAPPED = auto()
    NO_ROOM = auto()
    FRACTION = auto()


class Remark(NamedTuple):
    cause: Cause
    line: int  # 0 where there is none to give
    user_id: str  # as written, like the amount
    amount: str


Row = tuple[int, str, int]
"""User id, name (empty if unknown), amount."""


@dataclass(slots=True)
class Origin:
    """What a file was taken for."""

    source: Source
    amount_column: str = ""  # its heading, or else its letter
    pages: int = 1
    rows_of_other_servers: int = 0


@dataclass(frozen=True, slots=True)
class Reading:
    """A file's usable rows. They are in columns, which pass between processes quickly."""

    origin: Origin
    digest: str  # of the balances, so it is the same however the file was saved
    user_ids: Sequence[int]
    names: Sequence[str]
    amounts: Sequence[int]
    remarks: list[Remark]

    def rows(self, start: int, most: int) -> list[Row]:
        part = slice(start, start + most)
        return list(zip(self.user_ids[part], self.names[part], self.amounts[part], strict=True))


class Stage(StrEnum):
    """Its values are a stored format."""

    PREVIEW = "preview"
    DROPPED = "dropped"  # a preview that was cancelled, or has expired
    IMPORTING = "importing"
    IMPORTED = "imported"
    UNDOING = "undoing"
    UNDONE = "undone"


@dataclass(slots=True)
class Import:
    id: int  # of the interaction that uploaded it, so that no old button can mean another
    at: float  # of the preview, and then of the confirmation
    season: int
    digest: str
    mode: Mode
    stage: Stage = Stage.PREVIEW
    previewed: int = 0  # people
    imported: int = 0  # people
    added: int = 0
    removed: int = 0
    taken_back: int = 0
    given_back: int = 0
    cut_short: bool = False  # by a new season


@dataclass(slots=True)
class RunningImport:
    """An import, or its undoing, from the confirmation to the last row."""

    key: ClassVar[str] = "RunningImport"
    id: int
    actor: int
    done_up_to: int = 0  # a user id
    rows_done: int = 0


@dataclass(slots=True)
class Preview:
    draft: Import
    origin: Origin
    remarks: list[Remark]
    starting_chips: int
    earlier: Import | None  # of the same balances
    can_undo_earlier: bool
    total: int = 0
    top: list[Row] = field(default_factory=list)
    blocked: int = 0
