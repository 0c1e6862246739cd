"""This module shows a round with one seat, with large cards.

The result has as many lines as the round in play, so the buttons stay under the thumb.
"""

from bot.game.round import Phase, Round
from bot.game.seat import Outcome, Seat, payout_for
from bot.i18n.message import Message, Plural
from bot.i18n.translator import Translator
from bot.i18n.values import Chips, Name, Signed
from bot.model.tables.table import TableView
from bot.ui import terms
from bot.ui.card_faces import CardFaces
from bot.ui.screen import dotted
from bot.ui.screens.tables import hands
from bot.ui.screens.tables.standing import chips_after


def lone_round(t: Translator, view: TableView, game: Round, faces: CardFaces) -> str:
    (seat,) = game.seats
    who, as_text = Name(view.players[seat.player].name), hands.too_many_for_emoji(game)
    size = "#" if len(seat.hands) == 1 else "##"
    lines = [
        f"## {t(_headline(game, seat, who))}",
        _dealer(t, game),
        f"{size} {faces.line(hands.dealer_cards(game), as_text=as_text)}",
    ]
    for place, hand in enumerate(seat.hands, 1):
        if len(seat.hands) > 1:
            lines.append(
                dotted(t("Hand {place}", place=place), hands.hand_facts(t, game, seat, hand))
            )
        else:
            lines.append(_player(t, game, seat, who))
        lines.append(f"{size} {faces.line(hand.cards, as_text=as_text)}")
    if game.phase is Phase.INSURANCE:
        lines.append(_insurance_offer(t, game, seat))
    elif seat.insurance_stake:
        lines.append(hands.insurance_facts(t, game, seat))
    return "\n".join([*lines, _standing(t, view, game, seat)])


def _headline(game: Round, seat: Seat, who: Name) -> Message:
    if game.phase is Phase.INSURANCE:
        return Message("🛡️ Even money?") if game.offers_even_money(seat) else Message("🛡️ Insurance?")
    if not game.over:
        return Message("{who} bets {bet}", who=who, bet=sum(hand.bet for hand in seat.hands))
    plain = len(seat.hands) == 1 and not seat.insurance_stake
    outcome, amount = seat.hands[0].outcome if plain else None, abs(seat.net)
    if outcome is Outcome.BLACKJACK:
        return Message("🌟 {who} wins {amount}", who=who, amount=amount)
    if outcome is Outcome.BUST:
        return Message("💥 {who} loses {amount}", who=who, amount=amount)
    if outcome is Outcome.SURRENDER:
        return Message("🏳️ {who} surrenders {amount}", who=who, amount=amount)
    if outcome is Outcome.PUSH:
        return Message("🤝 Push")
    if seat.net > 0:
        return Message("✅ {who} wins {amount}", who=who, amount=amount)
    return (
        Message("❌ {who} loses {amount}", who=who, amount=amount)
        if amount
        else Message("🤝 {who} breaks even", who=who)
    )


def _dealer(t: Translator, game: Round) -> str:
    if not game.over:
        if not game.dealer_face_up:
            return t("Dealer shows no card")
        shows = t("Dealer shows **{upcard}**", upcard=terms.upcard(game.dealer[0]))
        return dotted(shows, t("no blackjack") if hands.dealer_has_checked(game) else "")
    if game.dealer_has_blackjack:
        return t("Dealer has **blackjack**")
    total = terms.total(game.dealer, game.rules)
    if game.dealer_total > 21:
        return t("Dealer busts with **{total}**", total=total)
    return t("Dealer has **{total}**", total=total)


def _player(t: Translator, game: Round, seat: Seat, who: Name) -> str:
    (hand,) = seat.hands
    total = terms.total(hand.cards, game.rules)
    if seat.has_blackjack(game.rules):
        has = t("{who} has **blackjack**", who=who)
    elif hand.outcome is Outcome.BUST:
        has = t("{who} busts with **{total}**", who=who, total=total)
    else:
        has = t("{who} has **{total}**", who=who, total=total)
    even_money = t(terms.insurance_answer(True, True)) if seat.even_money else ""
    # The headline of an insured round gives only its sum.
    surrendered = hand.outcome is Outcome.SURRENDER and seat.insurance_stake
    lost = t("surrendered and lost {amount}", amount=hand.bet - hand.payout) if surrendered else ""
    return dotted(has, t("doubled") if hand.doubled else "", even_money, lost)


def _insurance_offer(t: Translator, game: Round, seat: Seat) -> str:
    if game.offers_even_money(seat):
        return t(
            "Win {sure} for sure, or play for {bonus} and push if the dealer has blackjack.",
            sure=seat.bet,
            bonus=payout_for(Outcome.BLACKJACK, seat.bet, game.rules) - seat.bet,
        )
    return t(
        "It costs {price}, and pays 2:1 if the dealer has blackjack.", price=seat.insurance_price
    )


def _standing(t: Translator, view: TableView, game: Round, seat: Seat) -> str:
    last = view.table.last_seats[seat.player]
    total = Plural(
        "{net} in {count} round", "{net} in {count} rounds", last.rounds, net=Signed(last.net)
    )
    # After one round, the total would only repeat the headline.
    sitting = t(total) if last.rounds > game.over else ""
    if game.over:
        return dotted(chips_after(t, view, seat), sitting)
    balance = Chips(view.players[seat.player].chips)
    if view.is_short_of_a_raise():
        return t(terms.too_few_to_raise(seat.bet, balance))
    return dotted(t("{balance} to spend", balance=balance), sitting)
