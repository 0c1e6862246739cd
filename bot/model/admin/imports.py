"""This module describes a file of balances, and how far its import has come."""

from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import ClassVar, NamedTuple

from bot.model.accounts import MAX_BALANCE, Account

MAX_FILE_MEGABYTES = 20
PREVIEW_HOURS = 24
UNDO_DAYS = 30
MOST_LISTED = 5_000  # remarks of each cause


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

    ABOVE_HEADINGS = auto()
    BAD_ID = auto()
    NO_SERVER = auto()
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


@dataclass(slots=True)
class Remarks:
    """The remarks on a file are all counted, but only the first of each cause are kept."""

    counts: Counter[Cause] = field(default_factory=Counter)
    listed: dict[Cause, list[Remark]] = field(default_factory=dict)

    def add(self, remark: Remark) -> None:
        self.counts[remark.cause] += 1
        if self.counts[remark.cause] <= MOST_LISTED:
            self.listed.setdefault(remark.cause, []).append(remark)


class Names:
    """A column of names is packed into bytes, as a million strings would take 60 MB."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self._packed, self._edges = bytearray(), array("I", [0])
        for name in names:
            self.append(name)

    def append(self, name: str) -> None:
        self._packed += name.encode()
        self._edges.append(len(self._packed))

    def __getitem__(self, row: int) -> str:
        return self._packed[self._edges[row] : self._edges[row + 1]].decode()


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
    names: Names
    amounts: Sequence[int]
    remarks: Remarks = field(default_factory=Remarks)
    nameless: Sequence[int] = ()  # the ids that are most worth a name from Discord

    def rows(self, start: int, most: int) -> list[Row]:
        part = range(len(self.user_ids))[start : start + most]
        return [(self.user_ids[row], self.names[row], self.amounts[row]) for row in part]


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
    after_entry: int = 0  # the ledger's newest entry when it began, or 0 if that was not kept
    out_of_reach: int = 0  # chips that Undo could not take back or give back
    replaced: int = 0  # people whom Undo left alone
    closed: int = 0  # accounts that Undo took off the board

    def replaces(self, change: int) -> bool:
        """Return whether a row that made this change set a balance, whatever it was before."""
        return self.mode is Mode.REPLACE or (self.mode is Mode.KEEP_HIGHER and change != 0)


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
    remarks: Remarks
    starting_chips: int
    earlier: Import | None  # of the same balances
    can_undo_earlier: bool
    total: int = 0
    top: list[Row] = field(default_factory=list)
    blocked: int = 0


class Reversal(NamedTuple):
    """A reversal says what Undo does to one account."""

    account: Account
    imported: int  # the change that the import made
    change: int
    is_replaced: bool  # by `/casino set` or a later import, so the balance is left alone
    heir: int | None  # the later import that replaced it
    closes: bool  # nothing but this import has put the account on the board

    @property
    def out_of_reach(self) -> int:
        return 0 if self.is_replaced else abs(self.imported + self.change)


@dataclass(slots=True)
class UndoPreview:
    """An undo's preview adds up its reversals, and keeps a few to show."""

    work: Import
    changed: int = 0  # people
    taken_back: int = 0
    given_back: int = 0
    out_of_reach: int = 0
    replaced: int = 0
    closed: int = 0
    largest: list[Reversal] = field(default_factory=list)
    left_alone: list[Reversal] = field(default_factory=list)


def tally(totals: Import | UndoPreview, reversals: Iterable[Reversal]) -> None:
    """Add reversals to the totals of an undo or of its preview, which therefore agree."""
    for reversal in reversals:
        totals.taken_back += max(-reversal.change, 0)
        totals.given_back += max(reversal.change, 0)
        totals.out_of_reach += reversal.out_of_reach
        totals.replaced += reversal.is_replaced
        totals.closed += reversal.closes and not reversal.account.blocked  # who is on no board
