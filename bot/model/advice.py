"""What to ask the coach about a decision, from only what the player could see."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.game import Action, Card, Rules, value_of_card
from bot.game.cards import DECK
from bot.game.round import Move, Round

Values = dict[Action, float]


class Question(NamedTuple):
    rules: Rules
    hand: tuple[Card, ...]
    upcard: Card
    seen: tuple[Card, ...]
    hands: int


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    values: Values  # in bets

    def affordable(self, action: Action) -> bool:
        return self.move.could_raise or not action.costs_a_bet

    @property
    def best(self) -> Action:
        return max(filter(self.affordable, self.values), key=self.values.__getitem__)

    @property
    def cost(self) -> float:
        """What the move that was made gave up against the best one, in bets."""
        return self.values[self.best] - self.values[self.move.action]


def question_for(game: Round, move: Move) -> Question:
    seen = game.players_cards(move.dealt)
    for card in move.cards:
        seen.remove(card)
    return Question(game.rules, tuple(move.cards), game.dealer[0], tuple(sorted(seen)), move.hands)


def chance_of_dealer_blackjack(game: Round) -> float:
    """With an ace up, before anyone has drawn."""
    seen = game.players_cards(2 * len(game.seats) + 2)
    shoe = DECK * game.rules.decks
    tens = sum(value_of_card(c) == 10 for c in shoe) - sum(value_of_card(c) == 10 for c in seen)
    return tens / (len(shoe) - len(seen) - 1)


def insurance_value(game: Round) -> float:
    """What each chip of insurance gains, on average."""
    return 3 * chance_of_dealer_blackjack(game) - 1
