"""This module defines what tables and tournaments share: a place, a public message and a wait."""

from enum import StrEnum
from typing import NamedTuple, Protocol

from bot.model.settings import Settings


class Place(NamedTuple):
    """A place says where a game is played. No two games have the same place."""

    server_id: int
    channel_id: int
    table_id: int = 0  # 0 for the channel's shared table, or a solo table's or tournament's id


class Wait(NamedTuple):
    """A wait is what a game's clock runs for. A wait that differs in any field is a new wait."""

    kind: str
    number: int
    step: float
    seconds: float
    nudge: bool = False  # whether those who are to act get a ping halfway
    until: float = 0  # a fixed end; `seconds` is then the least time left after an outage


class Cause(StrEnum):
    """A cause says why a game was called off."""

    TOO_FEW = "too_few"
    CANCELLED = "cancelled"
    SEASON = "season"
    RESTORED = "restored"  # from a backup, whose secrets may have been revealed since
    CUT_OFF = "cut_off"  # its channel, or the bot's access to it, is gone
    NOBODY_PLAYED = "nobody_played"
    DECLINED = "declined"  # this and the next two end the invitation to a duel
    WITHDRAWN = "withdrawn"
    UNANSWERED = "unanswered"


class LiveState(Protocol):
    """A live state is the stored state of a game that has a public message."""

    version: int  # grows with every change that shows on the screen
    message_id: int | None
    ping_id: int | None
    language: str

    @property
    def place(self) -> Place: ...

    @property
    def wait(self) -> Wait | None: ...


class LiveView(Protocol):
    """A live view holds a game as it was committed, with everything that is needed to draw it."""

    @property
    def state(self) -> LiveState: ...

    @property
    def settings(self) -> Settings: ...

    @property
    def now(self) -> float: ...
