"""A strategy chart says what to do by the player's total and the dealer's upcard."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.game.cards import Card
from bot.game.rules import Action, Rules
from bot.game.scoring import legal_actions, score, value_of_card

UPCARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)

Cell = tuple[Action, ...]
"""A cell lists moves from the best down to hit, stand or split. The first legal one applies."""

Section = dict[int, tuple[Cell, ...]]
"""A section has a row for each total or pair value, with a cell for each of UPCARDS."""


class Column(NamedTuple):
    """A column holds the cells against one upcard, by total or by a pair's value."""

    hard: dict[int, Cell]
    soft: dict[int, Cell]
    pairs: dict[int, Cell]
    # What each move is worth in bets, by the values of the first two cards, the lower first.
    openings: dict[tuple[int, int], dict[Action, float]]

    def moves(self, hand: Sequence[Card], rules: Rules, hands: int = 1) -> list[Action]:
        """Return the chart's legal moves, best first. An unsplit pair is played by its total."""
        legal = legal_actions(hand, rules, hands)
        total, soft = score(hand, rules)
        as_pair = self.pairs[value_of_card(hand[0])] if Action.SPLIT in legal else ()
        as_total = (self.soft if soft else self.hard)[total]
        return [move for move in (*as_pair, *as_total) if move in legal]


class Chart:
    def __init__(self, columns: Sequence[Column]) -> None:
        """Build the chart from one column for each of UPCARDS."""
        self.columns = dict(zip(UPCARDS, columns, strict=True))
        self.hard = _rows([column.hard for column in columns])
        self.soft = _rows([column.soft for column in columns])
        self.pairs = _rows([column.pairs for column in columns])

    def choose(self, hand: Sequence[Card], upcard: Card, rules: Rules, hands: int = 1) -> Action:
        return self.columns[value_of_card(upcard)].moves(hand, rules, hands)[0]


def _rows(columns: list[dict[int, Cell]]) -> Section:
    return {total: tuple(column[total] for column in columns) for total in sorted(columns[0])}
