"""This module describes a file of balances, and how far its import has come."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import ClassVar, NamedTuple

from bot.model.accounts import MAX_BALANCE, Account

MAX_FILE_MEGABYTES = 20
PREVIEW_HOURS = 24
UNDO_DAYS = 30


class Mode(StrEnum):
    """A mode says how an imported amount combines with the balance that is there."""

    REPLACE = "replace"
    ADD = "add"
    KEEP_HIGHER = "keep-higher"

    def gain(self, account: Account, amount: int) -> int:
        """Return the change to the spendable chips. Chips on tables count, but stay there."""
        wanted = amount if self is Mode.ADD else amount - account.worth
        return within_reach(account, max(wanted, 0) if self is Mode.KEEP_HIGHER else wanted)


def within_reach(account: Account, change: int) -> int:
    """Return as much of a change as neither overdraws the account nor takes it over the ceiling."""
    return max(-account.chips, min(change, max(0, MAX_BALANCE - account.worth)))


class Source(Enum):
    EXPORT = auto()
    SHEET = auto()
    UNBELIEVABOAT = auto()
    RED = auto()
    RED_GLOBAL = auto()


class Cause(Enum):
    """A cause says why a row is skipped or altered."""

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
    """A remark tells the admin of a row that is skipped or altered."""

    cause: Cause
    line: int  # 0 where there is none to give
    user_id: str  # as written, like the amount
    amount: str


Row = tuple[int, str, int]
"""A row holds a user id, a name (empty if unknown) and an amount."""


@dataclass(slots=True)
class Origin:
    """An origin says what kind of file an upload was taken for, and how it was read."""

    source: Source
    amount_column: str = ""  # its heading, or else its letter
    pages: int = 1
    rows_of_other_servers: int = 0


@dataclass(frozen=True, slots=True)
class Reading:
    """A reading holds a file's usable rows as columns, which pass between processes quickly."""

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
    """A stage says how far an import has come. Its values are a stored format."""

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
    """A running import tracks an import, or its undoing, from the confirmation to the last row."""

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
