"""This module describes the weekly recap."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.model.tournaments.tournament import Tournament


class WeekOfPlay(NamedTuple):
    account: int
    rounds: int
    net: int
    biggest_win: int


Score = tuple[str, int]
"""A score holds a player's name and a number."""


@dataclass(frozen=True, slots=True)
class WeeklyRecap:
    players: int
    rounds: int
    top: list[Score]  # by net winnings
    biggest_win: Score | None
    duel_winners: list[Score]
    tournament_winners: list[Score]
    next_tournament: Tournament | None
