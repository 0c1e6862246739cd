"""A practice hand is one decision for a player to practise."""

from typing import NamedTuple

from bot.game import Card
from bot.game.round import Round
from bot.model.coaching.decision import Decision

BET = 100  # that a hand played for no chips is valued at
HANDS_IN_A_SET = 5


class PracticeHand(NamedTuple):
    decision: Decision
    of_insurance: bool  # the question is whether to insure the hand, and not how to play it

    def dealt(self, bet: int) -> Round:
        """Return the hand as a round that waits for an insurance answer. Any hole card will do."""
        (first, second), upcard = self.decision.cards, self.decision.upcard
        shoe = [first, upcard, second, Card.C2]
        return Round.deal(self.decision.rules, {0: bet}, shoe.__getitem__)
