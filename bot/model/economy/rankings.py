"""This module describes balances and leaderboards as they are shown."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, NamedTuple

from bot.model.accounts import Person
from bot.model.refusal import Refusal

PAGE_SIZE = 10


class Board(StrEnum):
    CHIPS = "chips"
    NET = "net"
    WEEK = "week"
    CHALLENGE = "challenge"
    ALL = "all"  # as CHIPS, but also where that leaves out people who have not played

    @property
    def is_of_balances(self) -> bool:
        return self in (Board.CHIPS, Board.ALL)


class Medal(NamedTuple):
    season: int
    place: int
    board: Board
    score: int
    name: str


class PastWinners(NamedTuple):
    medals: list[Medal]
    seasons: range  # on this page
    ended: int  # how many seasons there have been


class Standing(NamedTuple):
    rank: int  # equal scores share a rank
    user_id: int
    name: str
    score: int
    earned: bool = True  # false for someone in a tie who has not played this season


@dataclass(frozen=True, slots=True)
class Leaderboard:
    board: Board
    page: int
    players: int
    rows: list[Standing]
    own: Standing | None
    players_only: bool = False  # whether it leaves out people who have not played

    @property
    def pages(self) -> int:
        return page_count(self.players)


@dataclass(frozen=True, slots=True)
class Balance:
    chips: int
    held: int = 0
    rank: int | None = None
    players: int = 0
    shortfall: Refusal | None = None  # if the minimum bet is out of reach
    blocked: bool = False  # and so on no leaderboard, whatever they do


BalanceRow = tuple[int, str, int, int, bool]
"""A balance row holds a user id, a name, spendable chips, chips on tables, and any block."""


@dataclass(slots=True)
class SeasonChange:
    """A season change tracks a new season from its confirmation until its announcement."""

    key: ClassVar[str] = "SeasonChange"
    ending: int
    channel_id: int
    admin: Person  # with no user id if the season ends by itself
    first_entry: int  # the ledger's rows for it come after this one
    leaders: list[tuple[int, int]] | None = None  # account and score; once the tables are closed
    last_account: int = 0  # that was there in the old season
    reset_up_to: int = 0
    board: Board = Board.CHIPS  # that ranks the leaders
    least_rounds: int = 1


@dataclass(frozen=True, slots=True)
class EndedSeason:
    number: int
    channel_id: int
    leaders: list[Standing]  # of those who played
    balances: tuple[str, bytes]  # a file's name and content
    board: Board = Board.CHIPS
    least_rounds: int = 1


@dataclass(slots=True)
class GrantToAll:
    """A `GrantToAll` tracks a grant of chips to everyone who has played this season."""

    key: ClassVar[str] = "GrantToAll"
    chips: int
    actor: int
    reason: str
    last_account: int
    done_up_to: int = 0
    people: int = 0


def podium(leaders: Sequence[Standing]) -> list[Standing]:
    """Return the first three places, ranked among `leaders` alone. Equal scores share a place."""
    scores = [row.score for row in leaders]
    ranked = (row._replace(rank=scores.index(row.score) + 1) for row in leaders)
    return [row for row in ranked if row.rank <= 3][:PAGE_SIZE]


def page_count(rows: int) -> int:
    return max(1, -(-rows // PAGE_SIZE))
