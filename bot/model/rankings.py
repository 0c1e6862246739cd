"""Balances and leaderboards, as they are shown."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.model.refusal import Refusal

PAGE_SIZE = 10


class Board(StrEnum):
    CHIPS = "chips"
    NET = "net"
    WEEK = "week"


class Standing(NamedTuple):
    rank: int  # equal scores share a rank
    user_id: int
    name: str
    score: int


@dataclass(frozen=True, slots=True)
class Leaderboard:
    board: Board
    page: int
    players: int
    rows: list[Standing]
    own: Standing | None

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


BalanceRow = tuple[int, str, int, int]
"""User id, name, spendable chips, chips on tables."""


@dataclass(frozen=True, slots=True)
class EndedSeason:
    number: int
    winners: list[Standing]
    balances: list[BalanceRow]


def page_count(rows: int) -> int:
    return max(1, -(-rows // PAGE_SIZE))
