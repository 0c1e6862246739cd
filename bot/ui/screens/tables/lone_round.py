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

_MARKS: dict[Outcome | None, str] = {
    Outcome.BLACKJACK: "🌟",
    Outcome.BUST: "💥",
    Outcome.SURRENDER: "🏳️",
}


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
    if outcome is Outcome.PUSH:
        return Message("🤝 Tie: bet returned")
    if seat.net == 0:
        return Message("🤝 {who} ends even", who=who)
    mark = _MARKS.get(outcome) or ("✅" if seat.net > 0 else "❌")
    if seat.net > 0:
        return Message("{mark} {who} wins {amount}", mark=mark, who=who, amount=amount)
    return Message("{mark} {who} loses {amount}", mark=mark, who=who, amount=amount)


def _dealer(t: Translator, game: Round) -> str:
    if not game.over:
        if not game.dealer_face_up:
            return t("Dealer shows no card")
        upcard = terms.upcard(game.dealer[0])
        if hands.dealer_has_checked(game):
            return t("Dealer shows **{upcard}**, but has no blackjack", upcard=upcard)
        return t("Dealer shows **{upcard}**", upcard=upcard)
    if game.dealer_has_blackjack:
        return t("Dealer has **blackjack** (21 with two cards)")
    total = terms.final_total(game.dealer, game.rules)
    if game.dealer_total > 21:
        return t("Dealer busts with **{total}** (over 21)", total=total)
    if all(hand.outcome is Outcome.LOSE for hand in game.seats[0].hands):
        return t("Dealer has **{total}**, and is closer to 21", total=total)
    return t("Dealer has **{total}**", total=total)


def _player(t: Translator, game: Round, seat: Seat, who: Name) -> str:
    (hand,) = seat.hands
    if seat.even_money:
        return t("{who} has **blackjack**, and chose a guaranteed win", who=who)
    if seat.has_blackjack(game.rules):
        return t("{who} has **blackjack** (21 with two cards)", who=who)
    if not game.over:
        return t("{who} has **{total}**", who=who, total=terms.total(hand.cards, game.rules))
    total = terms.final_total(hand.cards, game.rules)
    if hand.outcome is Outcome.SURRENDER:
        return t(
            "{who} surrendered with **{total}**, and lost {amount}",
            who=who,
            total=total,
            amount=hand.bet - hand.payout,
        )
    if hand.outcome is Outcome.BUST:
        has = t("{who} busts with **{total}** (over 21)", who=who, total=total)
    elif hand.outcome is Outcome.WIN and game.dealer_total <= 21 and not hand.doubled:
        has = t("{who} has **{total}**, and is closer to 21", who=who, total=total)
    else:
        has = t("{who} has **{total}**", who=who, total=total)
    return dotted(has, t("bet doubled") if hand.doubled else "")


def _insurance_offer(t: Translator, game: Round, seat: Seat) -> str:
    if game.offers_even_money(seat):
        return t(
            "**Even money** wins {sure} for certain. **No thanks** wins {bonus}, or ties if the "
            "dealer has 21 too.",
            sure=seat.bet,
            bonus=payout_for(Outcome.BLACKJACK, seat.bet, game.rules) - seat.bet,
        )
    return t(
        "This extra bet of {price} wins {prize} if the dealer's hidden card is a 10, J, Q or K.",
        price=seat.insurance_price,
        prize=2 * seat.insurance_price,
    )


def _standing(t: Translator, view: TableView, game: Round, seat: Seat) -> str:
    last, balance = view.table.last_seats[seat.player], Chips(view.players[seat.player].chips)
    if view.is_short_of_a_raise():
        return t(terms.too_few_to_raise(seat.bet, balance))
    total = Plural(
        "{net} in {count} round", "{net} in {count} rounds", last.rounds, net=Signed(last.net)
    )
    if game.over:  # after one round, the total would only repeat the headline
        return dotted(chips_after(t, view, seat), t(total) if last.rounds > 1 else "")
    beside = t(total) if last.rounds else terms.main_rule(t, game.rules)
    return dotted(t("Balance: {balance}", balance=balance), beside)
