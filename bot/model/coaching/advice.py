"""This module builds the coach's questions and advice from only what the player could see."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.game import Action, Card, Rules, value_of_card
from bot.game.cards import DECK
from bot.game.chart import Column
from bot.game.round import Move, Round
from bot.game.seat import Outcome, Seat, payout_for

Values = dict[Action, float]

_NEAR_TIE_SHARE, _NEAR_TIE_CHIPS = 0.01, 0.05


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
    chart: tuple[Action, ...] = ()  # the strategy chart's moves, from the best down

    @classmethod
    def of(cls, game: Round, move: Move, values: Values, column: Column) -> "Advice":
        seat = game.seat_of(move.player)
        assert seat is not None
        if Action.SURRENDER in values:  # half of an odd bet rounds down
            paid = payout_for(Outcome.SURRENDER, seat.bet, game.rules)
            values = values | {Action.SURRENDER: paid / seat.bet - 1}
        return cls(move, values, tuple(column.moves(move.cards, game.rules, move.hands)))

    @property
    def by_the_chart(self) -> Action:
        return next(filter(self.affordable, self.chart), self.best)

    @property
    def left_chart_for_rounding(self) -> bool:
        """Return whether the chart's surrender would be best, if half a chip could be paid."""
        return self.by_the_chart is Action.SURRENDER and self.values[self.best] <= -0.5

    def affordable(self, action: Action) -> bool:
        return self.move.could_raise or not action.costs_a_bet

    @property
    def best(self) -> Action:
        return max(filter(self.affordable, self.values), key=self.values.__getitem__)

    @property
    def cost(self) -> float:
        """Return what the move that was made gave up against the best one, in bets."""
        return self.values[self.best] - self.values[self.move.action]


def is_near_tie(cost: float, bet: int) -> bool:
    """Return whether a move costs so few chips against the best one that it is no mistake."""
    return cost < max(_NEAR_TIE_SHARE * bet, _NEAR_TIE_CHIPS)


def question_for(game: Round, move: Move) -> Question:
    seen = game.players_cards(move.dealt)
    for card in move.cards:
        seen.remove(card)
    return Question(game.rules, tuple(move.cards), game.dealer[0], tuple(sorted(seen)), move.hands)


def chance_of_dealer_blackjack(game: Round) -> float:
    """Return the dealer's chance of a blackjack with an ace up, before anyone has drawn."""
    seen = game.players_cards(2 * len(game.seats) + 2)
    shoe = DECK * game.rules.decks
    tens = sum(value_of_card(c) == 10 for c in shoe) - sum(value_of_card(c) == 10 for c in seen)
    return tens / (len(shoe) - len(seen) - 1)


def insurance_gain(game: Round, seat: Seat) -> float:
    """Return the chips that taking insurance gains over declining it, on average."""
    chance = chance_of_dealer_blackjack(game)
    if game.offers_even_money(seat):
        bonus = payout_for(Outcome.BLACKJACK, seat.bet, game.rules) - seat.bet
        return seat.bet - (1 - chance) * bonus
    return (3 * chance - 1) * seat.insurance_price
