"""One round, from the deal to the payouts."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from bot.game.cards import Card
from bot.game.rules import Action, Rules
from bot.game.scoring import dealer_hits, is_natural, legal_actions, score, value_of_card
from bot.game.seat import Hand, Outcome, Seat
from bot.game.shoe import Shoe


class IllegalMove(ValueError):
    pass


class Phase(StrEnum):
    INSURANCE = "insurance"
    PLAY = "play"
    OVER = "over"


@dataclass(slots=True)
class Move:
    """A decision, with all it takes to judge it later."""

    player: int
    action: Action
    cards: list[Card]
    hands: int  # how many hands the seat held
    dealt: int  # how many cards had left the shoe
    could_raise: bool = True  # whether the player had the chips to double or split
    automatic: bool = False  # the time ran out, or the table closed


@dataclass(slots=True)
class Round:
    rules: Rules
    seats: list[Seat]
    phase: Phase = Phase.PLAY
    dealer: list[Card] = field(default_factory=list)
    dealt: list[Card] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)

    @classmethod
    def deal(cls, rules: Rules, bets: Mapping[int, int], shoe: Shoe) -> "Round":
        """Deal a card to each seat in order and one to the dealer, twice."""
        self = cls(rules, [Seat(player, bet, [Hand([], bet)]) for player, bet in bets.items()])
        for _ in range(2):
            for seat in self.seats:
                self._draw(seat.hands[0].cards, shoe)
            self._draw(self.dealer, shoe)
        if self.offered_insurance:
            self.phase = Phase.INSURANCE
        else:
            self._check_for_blackjack(shoe)
        return self

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def offered_insurance(self) -> bool:
        ace_up = self.rules.has_upcard and value_of_card(self.dealer[0]) == 1
        return ace_up and self.rules.insurance and self.rules.has_blackjack

    @property
    def turn(self) -> tuple[Seat, Hand]:
        """The seat and hand to be played."""
        if self.phase is not Phase.PLAY or (turn := self._first_open_hand()) is None:
            raise IllegalMove("no hand is to be played")
        return turn

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        if self.phase is not Phase.PLAY:
            return ()
        seat, hand = self.turn
        return legal_actions(hand.cards, self.rules, len(seat.hands))

    @property
    def dealer_face_up(self) -> list[Card]:
        if self.over:
            return self.dealer
        return self.dealer[:1] if self.rules.has_upcard else []

    @property
    def dealer_total(self) -> int:
        return score(self.dealer, self.rules).total

    @property
    def dealer_has_blackjack(self) -> bool:
        return is_natural(self.dealer, self.rules)

    def seat_of(self, player: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.player == player), None)

    def players_cards(self, dealt: int) -> list[Card]:
        """The players' cards among the first `dealt`: all face up, and none the dealer's."""
        dealers = len(self.seats), 2 * len(self.seats) + 1
        return [card for place, card in enumerate(self.dealt[:dealt]) if place not in dealers]

    def decision(self, action: Action, *, could_raise: bool = True) -> Move:
        """The record that `action` would leave if it were played now."""
        seat, hand = self.turn
        return Move(
            seat.player, action, list(hand.cards), len(seat.hands), len(self.dealt), could_raise
        )

    def insure(self, player: int, take: bool, shoe: Shoe) -> None:
        seat = self.seat_of(player)
        if self.phase is not Phase.INSURANCE or seat is None or seat.insured is not None:
            raise IllegalMove("insurance is not on offer to this player")
        seat.insured = take
        if all(seat.insured is not None for seat in self.seats):
            self._check_for_blackjack(shoe)

    def play(self, action: Action, shoe: Shoe, *, could_raise: bool = True) -> None:
        if action not in self.legal_actions:
            raise IllegalMove(f"{action} is not legal now")
        seat, hand = self.turn
        self.moves.append(self.decision(action, could_raise=could_raise))
        match action:
            case Action.HIT:
                self._draw(hand.cards, shoe)
            case Action.STAND:
                hand.done = True
            case Action.DOUBLE:
                hand.bet *= 2
                hand.doubled = hand.done = True
                self._draw(hand.cards, shoe)
                self._note_bust(hand)
            case Action.SPLIT:
                finished = sum(other.done for other in seat.hands)
                seat.hands.insert(finished + 1, Hand([hand.cards.pop()], hand.bet))
            case Action.SURRENDER:
                hand.outcome, hand.done = Outcome.SURRENDER, True
        self._advance(shoe)

    def time_out(self, shoe: Shoe) -> None:
        """Take silence as no insurance, or as standing on all of the player's hands."""
        if self.phase is Phase.INSURANCE:
            self._check_for_blackjack(shoe)
            for seat in self.seats:  # if the round goes on, their turn will tell
                seat.timed_out = self.over and seat.insured is None
            return
        seat, _ = self.turn
        seat.timed_out = True
        while not all(hand.done for hand in seat.hands):
            self.play(Action.STAND, shoe)
            self.moves[-1].automatic = True

    def stand_all(self, shoe: Shoe) -> None:
        while not self.over:
            self.time_out(shoe)

    def _draw(self, cards: list[Card], shoe: Shoe) -> None:
        card = shoe(len(self.dealt))
        self.dealt.append(card)
        cards.append(card)

    def _note_bust(self, hand: Hand) -> None:
        if score(hand.cards, self.rules).bust:
            hand.outcome = Outcome.BUST

    def _first_open_hand(self) -> tuple[Seat, Hand] | None:
        for seat in self.seats:
            for hand in seat.hands:
                if not hand.done:
                    return seat, hand
        return None

    def _check_for_blackjack(self, shoe: Shoe) -> None:
        self.phase = Phase.PLAY
        if self.dealer_has_blackjack:
            self._settle(shoe)
            return
        for seat in self.seats:
            hand = seat.hands[0]
            self._note_bust(hand)  # two aces, where they always count 11
            if is_natural(hand.cards, self.rules):
                hand.outcome = Outcome.BLACKJACK
        self._advance(shoe)

    def _advance(self, shoe: Shoe) -> None:
        """Go on to the next hand that has a choice to make, or else to the dealer."""
        while turn := self._first_open_hand():
            seat, hand = turn
            if len(hand.cards) == 1:
                self._draw(hand.cards, shoe)
            if legal_actions(hand.cards, self.rules, len(seat.hands)):
                return
            self._note_bust(hand)
            hand.done = True
        self._settle(shoe)

    def _settle(self, shoe: Shoe) -> None:
        contested = any(hand.outcome is None for seat in self.seats for hand in seat.hands)
        while contested and dealer_hits(self.dealer, self.rules):
            self._draw(self.dealer, shoe)
        for seat in self.seats:
            seat.settle(self.dealer, self.rules)
        self.phase = Phase.OVER
