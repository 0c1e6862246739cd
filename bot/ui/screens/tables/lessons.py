"""This module explains the game's words and moves: in a newcomer's tips, and in How to play.

Both are plain text, so that they reach someone who cannot see embeds.
"""

from collections.abc import Sequence

from bot.game import Action, Rules
from bot.game.round import Phase, Round
from bot.game.seat import Outcome, Seat, payout_for
from bot.i18n.message import Message, sentences
from bot.i18n.translator import Translator
from bot.model.accounts import Account
from bot.model.tables.lessons import Lesson
from bot.model.tables.table import TableView
from bot.ui.screen import Screen

AIM = Message("Get closer to 21 than the dealer without going over 21.")
HIT = Message("**Hit** takes another card.")
STAND = Message("**Stand** keeps the cards you have, and ends your turn.")

_ACES = {
    "1 or 11": Message("An ace counts as 11, or as 1 if 11 would take you over 21."),
    "always 11": Message("An ace always counts as 11 here, so two aces are over 21."),
    "always 1": Message("An ace always counts as 1 here."),
}
_WORDS = {
    Lesson.BUST: Message(
        "To **bust** is to go over 21. If you bust, you lose your bet. If the dealer busts, every "
        "hand that is still in the round wins."
    ),
    Lesson.TIE: Message("You and the dealer **tied**, so you get your bet back."),
    Lesson.SOFT: Message(
        "A **soft** total has an ace that counts as 11. The ace drops to 1 if needed, so one more "
        "card can't take you over 21."
    ),
}


def card_values(rules: Rules) -> Message:
    faces = Message("Cards count as their number, and J, Q and K count as 10.")
    return sentences(faces, _ACES[rules.aces])


def how_the_dealer_plays(rules: Rules) -> Message:
    if rules.dealer_hits_soft_17:
        return Message(
            "The dealer plays last, and must take cards until reaching 17 or more. The dealer also "
            "takes a card on a 17 that counts an ace as 11."
        )
    return Message("The dealer plays last, and must take cards until reaching 17 or more.")


def what_blackjack_is(rules: Rules) -> Message:
    return Message(
        "A **blackjack** is an ace with a 10, J, Q or K as the first two cards. It beats any other "
        "hand. With a bet of 100, yours wins {won}.",
        won=payout_for(Outcome.BLACKJACK, 100, rules) - 100,
    )


def extra_move(action: Action, bet: int) -> Message:
    """Explain Double, Split or Surrender, with what it costs at this bet."""
    if action is Action.DOUBLE:
        return Message(
            "**Double** raises your bet from {bet} to {doubled}. You get exactly one more card, "
            "and your turn ends.",
            bet=bet,
            doubled=2 * bet,
        )
    if action is Action.SPLIT:
        return Message(
            "**Split** turns your pair into two hands, which you play one after the other. The "
            "second hand costs another {bet}.",
            bet=bet,
        )
    return Message(
        "**Surrender** gives up the hand. You get {back} of your bet of {bet} back.",
        back=bet // 2,
        bet=bet,
    )


def insurance(game: Round, seat: Seat) -> Message:
    if game.offers_even_money(seat):
        return Message(
            "You have 21 with two cards, the best hand, but the dealer may have it too. Say yes "
            "to the table's offer to win {sure} for certain. If you say no, you win {bonus}, or "
            "only get your bet back if the dealer has 21.",
            sure=seat.bet,
            bonus=payout_for(Outcome.BLACKJACK, seat.bet, game.rules) - seat.bet,
        )
    return Message(
        "The dealer shows an ace, and may have blackjack: 21 with two cards. **Insurance** is an "
        "extra bet of {price} that wins {prize} if so. If you are unsure, press **No insurance**.",
        price=seat.insurance_price,
        prize=2 * seat.insurance_price,
    )


def tip_screen(
    t: Translator, view: TableView, account: Account, lessons: Sequence[Lesson]
) -> Screen:
    return Screen("\n".join(f"💡 {t(_tip(view, account, lesson))}" for lesson in lessons))


def _tip(view: TableView, account: Account, lesson: Lesson) -> Message:
    game = view.table.deal.round if view.table.deal else None
    seat = game.seat_of(account.id) if game else None
    rules = game.rules if game and seat else view.settings.rules
    if lesson is Lesson.BASICS:
        return sentences(Message("**New to blackjack?**"), AIM, HIT, STAND)
    if lesson is Lesson.BLACKJACK:
        return what_blackjack_is(rules)
    if lesson is Lesson.DEALER:
        return how_the_dealer_plays(rules)
    if lesson in _WORDS:
        return _WORDS[lesson]
    assert game and seat and lesson.name
    if game.phase is Phase.INSURANCE:
        return insurance(game, seat)
    return extra_move(Action[lesson.name], seat.bet)
