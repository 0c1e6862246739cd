"""This module decides what to explain to a newcomer, and when. Each thing is explained once."""

from enum import IntFlag

from bot.game import Action
from bot.game.round import Phase, Round
from bot.game.scoring import score
from bot.game.seat import Outcome, Seat
from bot.model.accounts import Account
from bot.model.tables.table import Table

_MOST_AT_ONCE = 2


class Lesson(IntFlag):
    """An account stores these bits, so a value never changes. The most urgent lesson is first."""

    BASICS = 1
    INSURANCE = 2
    BLACKJACK = 4
    BUST = 8
    TIE = 16
    SPLIT = 32
    DOUBLE = 64
    SOFT = 128
    SURRENDER = 256
    DEALER = 512


_OF_MOVES = {
    Action.DOUBLE: Lesson.DOUBLE,
    Action.SPLIT: Lesson.SPLIT,
    Action.SURRENDER: Lesson.SURRENDER,
}


def lessons_due(table: Table, account: Account) -> list[Lesson]:
    """Return what the table shows this player that has not yet been explained to them."""
    seat = table.deal.round.seat_of(account.id) if table.deal else None
    if table.closed or not (seat or account.id in table.upcoming.bets):
        return []
    shown = {Lesson.BASICS}
    if table.deal and seat:
        shown.update(_on_show(table.deal.round, seat, account.chips))
    return [lesson for lesson in sorted(shown) if not account.lessons & lesson.value][
        :_MOST_AT_ONCE
    ]


def _on_show(game: Round, seat: Seat, chips: int) -> list[Lesson]:
    outcomes = {hand.outcome for hand in seat.hands}
    deciding = seat.open_hand if game.phase is Phase.PLAY and seat in game.to_act else None
    dealer_busts = game.over and game.dealer_total > 21
    applies = {
        Lesson.INSURANCE: game.phase is Phase.INSURANCE and seat in game.to_act,
        Lesson.BLACKJACK: seat.has_blackjack(game.rules)
        or (game.over and game.dealer_has_blackjack),
        Lesson.BUST: Outcome.BUST in outcomes or dealer_busts,
        Lesson.TIE: Outcome.PUSH in outcomes,
        Lesson.SOFT: deciding is not None and score(deciding.cards, game.rules).soft,
        Lesson.DEALER: game.over and len(game.dealer) > 2,
    }
    affordable = [a for a in game.actions_of(seat) if chips >= seat.bet or not a.costs_a_bet]
    moves = [_OF_MOVES[a] for a in affordable if a in _OF_MOVES] if deciding else []
    return [lesson for lesson, is_shown in applies.items() if is_shown] + moves
