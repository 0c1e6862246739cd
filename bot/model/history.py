"""An account's past: its ledger in pages, and its totals."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from bot.model.accounts import Account, Kind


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


@dataclass(frozen=True, slots=True)
class HistoryPage:
    account: Account
    lines: list[list[Entry]]  # the newest line first; within a line, the oldest entry first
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


def group_by_round(entries: list[Entry]) -> list[list[Entry]]:
    """Only neighbours are joined, so that each line's balance follows from the one before."""
    runs = groupby(entries, key=lambda entry: entry.round or -entry.id)
    return [sorted(run) for _, run in runs]
