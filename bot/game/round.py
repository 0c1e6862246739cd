"""This module plays one round, from the deal to the payouts."""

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
    """A move records a decision, with all it takes to judge it later."""

    player: int
    action: Action
    cards: list[Card]
    hands: int  # how many hands the seat held
    dealt: int  # how many cards had left the shoe
    could_raise: bool = True  # whether the player had the chips to double or split
    automatic: bool = False  # the time ran out, or the table closed
    hand: int | None = None  # which of the seat's hands, from 1


@dataclass(slots=True)
class Round:
    rules: Rules
    seats: list[Seat]
    phase: Phase = Phase.PLAY
    dealer: list[Card] = field(default_factory=list)
    dealt: list[Card] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    all_at_once: bool = False  # the seats do not wait for each other

    @classmethod
    def deal(
        cls,
        rules: Rules,
        bets: Mapping[int, int],
        shoe: Shoe,
        *,
        spare_chips: Mapping[int, int] | None = None,
        all_at_once: bool = False,
    ) -> "Round":
        """Deal a card to each seat in order and one to the dealer, twice.

        Whoever has too few `spare_chips` for insurance is not asked.
        """
        seats = [Seat(player, bet, [Hand([], bet)]) for player, bet in bets.items()]
        self = cls(rules, seats, all_at_once=all_at_once)
        for _ in range(2):
            for seat in self.seats:
                self._draw(seat.hands[0].cards, shoe)
            self._draw(self.dealer, shoe)
        if self.offered_insurance and spare_chips is not None:
            for seat in seats:
                affordable = spare_chips[seat.player] >= seat.insurance_price
                seat.could_insure = affordable or self.offers_even_money(seat)
        if self.offered_insurance and any(seat.could_insure for seat in seats):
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

    def offers_even_money(self, seat: Seat) -> bool:
        """Return whether the seat has a blackjack that pays 3:2.

        Insured, such a hand wins its bet whatever the dealer has.
        """
        return self.rules.blackjack_pays == "3:2" and seat.has_blackjack(self.rules)

    @property
    def to_act(self) -> list[Seat]:
        """Return the seats that the round is waiting for."""
        if self.phase is Phase.INSURANCE:
            return [seat for seat in self.seats if seat.owes_insurance_answer]
        unfinished = [seat for seat in self.seats if seat.open_hand]
        return unfinished if self.all_at_once else unfinished[:1]

    @property
    def turn(self) -> tuple[Seat, Hand]:
        """Return the first seat and hand to be played."""
        return self.turn_of(None)

    def turn_of(self, player: int | None) -> tuple[Seat, Hand]:
        for seat in self.to_act if self.phase is Phase.PLAY else ():
            if player in (None, seat.player) and (hand := seat.open_hand):
                return seat, hand
        raise IllegalMove("no hand is to be played")

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        return self.actions_of(self.turn[0]) if self.phase is Phase.PLAY else ()

    def actions_of(self, seat: Seat) -> tuple[Action, ...]:
        hand = seat.open_hand
        return legal_actions(hand.cards, self.rules, len(seat.hands)) if hand else ()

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
        """Return the players' cards, which are all face up, among the first `dealt` cards."""
        dealers = len(self.seats), 2 * len(self.seats) + 1
        return [card for place, card in enumerate(self.dealt[:dealt]) if place not in dealers]

    def decision(
        self, action: Action, *, could_raise: bool = True, player: int | None = None
    ) -> Move:
        """Return the record that `action` would leave if it were played now."""
        seat, hand = self.turn_of(player)
        place = 1 + sum(other.done for other in seat.hands)
        held = list(hand.cards), len(seat.hands)
        return Move(seat.player, action, *held, len(self.dealt), could_raise, hand=place)

    def insure(self, player: int, take: bool, shoe: Shoe, *, could_pay: bool = True) -> None:
        seat = self.seat_of(player)
        if self.phase is not Phase.INSURANCE or seat is None or not seat.owes_insurance_answer:
            raise IllegalMove("insurance is not on offer to this player")
        seat.insured = take
        if not self.offers_even_money(seat):
            seat.could_insure = could_pay
        elif take:
            seat.even_money, seat.hands[0].outcome = True, Outcome.WIN
        if not self.to_act:
            self._check_for_blackjack(shoe)

    def play(
        self, action: Action, shoe: Shoe, *, could_raise: bool = True, player: int | None = None
    ) -> None:
        seat, hand = self.turn_of(player)
        if action not in self.actions_of(seat):
            raise IllegalMove(f"{action} is not legal now")
        self.moves.append(self.decision(action, could_raise=could_raise, player=player))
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
        """Take silence as no insurance, or as standing on all of one's hands."""
        silent = self.to_act
        if self.phase is Phase.INSURANCE:
            self._check_for_blackjack(shoe)
            for seat in silent:  # if the round goes on, their turn will tell
                seat.timed_out = self.over
            return
        for seat in silent:
            seat.timed_out = True
            while seat.open_hand:
                self.play(Action.STAND, shoe, player=seat.player)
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

    def _check_for_blackjack(self, shoe: Shoe) -> None:
        self.phase = Phase.PLAY
        if self.dealer_has_blackjack:
            self._settle(shoe)
            return
        for seat in self.seats:
            hand = seat.hands[0]
            self._note_bust(hand)  # two aces, where they always count 11
            if is_natural(hand.cards, self.rules):
                hand.outcome = hand.outcome or Outcome.BLACKJACK
        self._advance(shoe)

    def _advance(self, shoe: Shoe) -> None:
        """Go on to the hands that have a choice to make, or else to the dealer."""
        for seat in self.seats:
            self._find_choice(seat, shoe)
            if seat.open_hand and not self.all_at_once:
                return
        if not self.to_act:
            self._settle(shoe)

    def _find_choice(self, seat: Seat, shoe: Shoe) -> None:
        while hand := seat.open_hand:
            if len(hand.cards) == 1:
                self._draw(hand.cards, shoe)
            if self.actions_of(seat):
                return
            self._note_bust(hand)
            hand.done = True

    def _settle(self, shoe: Shoe) -> None:
        contested = any(hand.outcome is None for seat in self.seats for hand in seat.hands)
        while contested and dealer_hits(self.dealer, self.rules):
            self._draw(self.dealer, shoe)
        for seat in self.seats:
            seat.settle(self.dealer, self.rules)
        self.phase = Phase.OVER
