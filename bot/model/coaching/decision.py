"""This module describes one decision apart from any round, and what its moves are worth."""

from dataclasses import dataclass

from bot.game import Action, Card, Rules
from bot.game.scoring import legal_actions
from bot.model.coaching.advice import Question, Values


@dataclass(frozen=True, slots=True)
class Decision:
    cards: tuple[Card, ...]
    upcard: Card
    rules: Rules
    hands: int = 1  # more after a split

    @property
    def moves(self) -> tuple[Action, ...]:
        return legal_actions(self.cards, self.rules, self.hands)

    @property
    def question(self) -> Question:
        return Question(self.rules, self.cards, self.upcard, (), self.hands)


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A puzzle is a decision with the coach's answer."""

    decision: Decision
    values: Values  # in bets

    @property
    def ranked(self) -> list[Action]:
        """Return the moves from the best down."""
        return sorted(self.values, key=lambda move: -self.values[move])

    @property
    def best(self) -> Action:
        return self.ranked[0]

    @property
    def margin(self) -> float:
        """Return how far the best move is ahead of the next, in bets."""
        return self.cost(self.ranked[1])

    def cost(self, move: Action) -> float:
        return self.values[self.best] - self.values[move]
