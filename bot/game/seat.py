"""A seat holds one player's hands in a round, and works out what they are paid."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.game.cards import Card
from bot.game.rules import Rules
from bot.game.scoring import is_natural, score


class Outcome(StrEnum):
    BLACKJACK = "blackjack"
    WIN = "win"
    PUSH = "push"
    LOSE = "lose"
    BUST = "bust"
    SURRENDER = "surrender"


@dataclass(slots=True)
class Hand:
    cards: list[Card]
    bet: int
    done: bool = False
    doubled: bool = False
    outcome: Outcome | None = None  # set as soon as the dealer's draw cannot change it
    payout: int = 0  # all that comes back, the stake included


@dataclass(slots=True)
class Seat:
    player: int
    bet: int
    hands: list[Hand]
    insured: bool | None = None  # None: not asked, or no answer
    insurance_payout: int = 0
    timed_out: bool = False
    could_insure: bool = True  # whether the player had the chips for it
    even_money: bool = False  # insurance on a blackjack that pays 3:2, which needs no stake

    @property
    def open_hand(self) -> Hand | None:
        return next((hand for hand in self.hands if not hand.done), None)

    @property
    def owes_insurance_answer(self) -> bool:
        return self.could_insure and self.insured is None

    def has_blackjack(self, rules: Rules) -> bool:
        return is_natural(self.hands[0].cards, rules, len(self.hands))

    @property
    def insurance_price(self) -> int:
        return self.bet // 2

    @property
    def insurance_stake(self) -> int:
        return self.insurance_price if self.insured and not self.even_money else 0

    @property
    def staked(self) -> int:
        return sum(hand.bet for hand in self.hands) + self.insurance_stake

    @property
    def payout(self) -> int:
        return sum(hand.payout for hand in self.hands) + self.insurance_payout

    @property
    def net(self) -> int:
        return self.payout - self.staked

    def settle(self, dealer: Sequence[Card], rules: Rules) -> None:
        if is_natural(dealer, rules):
            self.insurance_payout = 3 * self.insurance_stake
        for hand in self.hands:
            hand.done = True
            hand.outcome = hand.outcome or self._compare(hand, dealer, rules)
            hand.payout = payout_for(hand.outcome, hand.bet, rules)

    def _compare(self, hand: Hand, dealer: Sequence[Card], rules: Rules) -> Outcome:
        natural = self.has_blackjack(rules)
        if is_natural(dealer, rules):
            return Outcome.PUSH if natural else Outcome.LOSE
        if natural:
            return Outcome.BLACKJACK
        mine, theirs = score(hand.cards, rules), score(dealer, rules)
        if theirs.bust or mine.total > theirs.total:
            return Outcome.WIN
        return Outcome.PUSH if mine.total == theirs.total else Outcome.LOSE


def payout_for(outcome: Outcome, bet: int, rules: Rules) -> int:
    match outcome:
        case Outcome.BLACKJACK:
            won, per = rules.blackjack_odds
            return bet + bet * won // per
        case Outcome.WIN:
            return 2 * bet
        case Outcome.PUSH:
            return bet
        case Outcome.SURRENDER:
            return bet // 2
        case Outcome.LOSE | Outcome.BUST:
            return 0
