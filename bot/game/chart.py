"""A strategy chart: what to do by total and upcard."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.game.cards import Card
from bot.game.rules import Action, Rules
from bot.game.scoring import legal_actions, score, value_of_card

UPCARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)

Cell = tuple[Action, ...]
"""Moves from the best down, ending with hit, stand or split. The first legal one applies."""

Section = dict[int, tuple[Cell, ...]]
"""A row for each total or pair value, with a cell for each of UPCARDS."""


class Chart(NamedTuple):
    hard: Section
    soft: Section
    pairs: Section

    def choose(self, hand: Sequence[Card], upcard: Card, rules: Rules, hands: int = 1) -> Action:
        legal = legal_actions(hand, rules, hands)
        total, soft = score(hand, rules)
        if Action.SPLIT in legal:
            row = self.pairs[value_of_card(hand[0])]
        else:
            row = (self.soft if soft else self.hard)[total]
        return next(move for move in row[UPCARDS.index(value_of_card(upcard))] if move in legal)
