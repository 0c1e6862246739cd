"""This module describes an account's past: its ledger in pages, and its totals."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.model.accounts import Account, Kind
from bot.model.economy.rankings import Medal


class Entry(NamedTuple):
    id: int
    at: float
    season: int
    kind: Kind
    chips: int
    balance: int
    round: int | None
    actor_name: str | None
    note: str
    held: int


class Receipt(NamedTuple):
    request: int
    name: str  # whose chips moved
    entry: Entry


class Line(NamedTuple):
    """A line of history covers one round from its bet on, or any other single movement."""

    entries: list[Entry]  # the oldest first
    worth: int  # the chips afterwards, those on tables included
    rounds: Sequence[int] = ()  # the hands of the duel that it ends

    @property
    def last(self) -> Entry:
        return self.entries[-1]

    @property
    def net(self) -> int:
        return self.last.chips + self.last.held

    @property
    def on_a_table(self) -> bool:
        return self.last.held > 0


@dataclass(frozen=True, slots=True)
class HistoryPage:
    account: Account
    lines: list[Line]  # the newest first
    has_newer: bool
    has_older: bool


class Totals(NamedTuple):
    rounds: int
    wins: int
    losses: int
    blackjacks: int
    net: int
    biggest_win: int
    best_streak: int

    @property
    def pushes(self) -> int:
        return self.rounds - self.wins - self.losses


@dataclass(frozen=True, slots=True)
class Stats:
    season: int
    totals: Totals
    balances: list[tuple[float, int]]  # (when, chips), the oldest first
    titles: int = 0  # tournaments won, in any season
    duels: tuple[int, int] = (0, 0)  # won and lost, in any season
    medals: Sequence[Medal] = ()
