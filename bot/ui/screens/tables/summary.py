"""This module sums a round up in one line, for people who see no embeds.

They have link previews turned off, or use a screen reader. The line is small print, so that it
does not crowd the table for everyone else.
"""

from bot.game import value_of_card
from bot.game.round import Phase, Round
from bot.game.seat import Outcome, Seat
from bot.i18n.message import Message, Plural, Term, sentences
from bot.i18n.values import Name, stand_in_digits
from bot.ui import terms

_LONGEST_NAME = 12
_ACE = Term("an ace, in one letter", "A")  # so that the line fits a phone


def small_print(text: str) -> str:
    return f"-# {text}"


def short_name(name: str, longest: int = _LONGEST_NAME) -> Name:
    return Name(name if len(name) <= longest or stand_in_digits(name) else f"{name[:longest]}…")


def round_summary(game: Round, names: dict[int, Name]) -> Message:
    if game.over:
        return _result(game, names)
    shows = Message("Dealer shows no card.")
    if game.dealer_face_up:
        value = value_of_card(game.dealer[0])
        shows = Message("Dealer shows {upcard}.", upcard=_ACE if value == 1 else value)
    totals = [
        (names[seat.player], terms.total((seat.open_hand or seat.hands[0]).cards, game.rules))
        for seat in game.to_act
    ]
    holding = [Message("{who} has {total}.", who=who, total=n) for who, n in totals]
    if game.phase is Phase.INSURANCE:
        alone = len(game.seats) == 1 and game.offers_even_money(game.seats[0])
        return sentences(
            Message("Even money?") if alone else Message("Insurance?"), shows, *holding
        )
    if len(game.to_act) > 1:
        return sentences(shows, *holding)
    ((who, total),) = totals
    return sentences(Message("{who}'s turn with {total}.", who=who, total=total), shows)


def _result(game: Round, names: dict[int, Name]) -> Message:
    if len(game.seats) == 1:
        (seat,) = game.seats
        insured = None
        if seat.insurance_stake:
            paid = seat.insurance_payout > 0
            insured = (
                Message("The insurance bet won.") if paid else Message("The insurance bet lost.")
            )
        return sentences(
            _reason(game, seat, names[seat.player]), insured, _outcome(seat, names[seat.player])
        )
    winners = [names[seat.player] for seat in game.seats if seat.net > 0]
    won = Plural("{who} wins.", "{who} win.", len(winners), who=winners)
    return sentences(_dealers_result(game), won if winners else Message("No player wins."))


def _dealers_result(game: Round) -> Message:
    if game.dealer_has_blackjack:
        return Message("Dealer has blackjack.")
    if game.dealer_total > 21:
        return Message("Dealer busts with {total}.", total=game.dealer_total)
    return Message("Dealer has {total}.", total=game.dealer_total)


def _reason(game: Round, seat: Seat, who: Name) -> Message:
    hand, theirs = seat.hands[0], game.dealer_total
    if seat.even_money:
        return Message("{who} chose a guaranteed win.", who=who)
    if len(seat.hands) > 1 or game.dealer_has_blackjack:
        return _dealers_result(game)
    mine = terms.final_total(hand.cards, game.rules)
    if hand.outcome is Outcome.BLACKJACK:
        return Message("Blackjack!")
    if hand.outcome is Outcome.BUST:
        return Message("Bust with {total}.", total=mine)
    if hand.outcome is Outcome.SURRENDER:
        return Message("Surrendered.")
    if theirs > 21:
        return _dealers_result(game)
    if hand.outcome is Outcome.PUSH:
        return Message("A tie at {total}.", total=mine)
    if hand.outcome is Outcome.WIN:
        return Message("{mine} beats the dealer's {theirs}.", mine=mine, theirs=theirs)
    return Message("The dealer's {theirs} beats {mine}.", mine=mine, theirs=theirs)


def _outcome(seat: Seat, who: Name) -> Message:
    if seat.net > 0:
        return Message("{who} wins {amount}.", who=who, amount=seat.net)
    if seat.net < 0:
        return Message("{who} loses {amount}.", who=who, amount=-seat.net)
    return Message("{who} ends even.", who=who)
