"""A round's cards and totals as an embed: the dealer first, then one line of cards per hand."""

from collections.abc import Iterable, Mapping

import discord

from bot.game import value_of_card
from bot.game.round import Phase, Round
from bot.game.scoring import is_natural
from bot.game.seat import Hand, Outcome, Seat
from bot.i18n.message import Term
from bot.i18n.translator import Translator
from bot.i18n.values import Signed
from bot.model.table import Deal
from bot.ui import terms
from bot.ui.pictures.cards import BACK
from bot.ui.screen import add_lines, dotted
from bot.ui.table.card_faces import TEXT_FACES, CardFaces

# Beyond these counts, cards are text. An emoji takes some 27 of a field's 1,024 characters, and
# clients cut off a message that is dense with them.
_MOST_EMOJI = 70
_MOST_EMOJI_PER_SEAT = 24

_OUTCOMES = {
    Outcome.BLACKJACK: Term("outcome", "🌟 Blackjack"),
    Outcome.WIN: Term("outcome", "✅ Win"),
    Outcome.PUSH: Term("outcome", "🤝 Push"),
    Outcome.LOSE: Term("outcome", "❌ Lose"),
    Outcome.BUST: Term("outcome", "💥 Bust"),
    Outcome.SURRENDER: Term("outcome", "🏳️ Surrender"),
}
_POINTER = " 👈"


def round_embed(
    t: Translator, deal: Deal, names: Mapping[int, str], faces: CardFaces
) -> discord.Embed:
    """`names` are ready to show. No card that is face down goes into the embed."""
    game = deal.round
    counts = [sum(len(hand.cards) for hand in seat.hands) for seat in game.seats]
    fits = sum(counts) <= _MOST_EMOJI and max(counts) <= _MOST_EMOJI_PER_SEAT
    look = faces.emoji if faces.emoji and fits else TEXT_FACES

    def line(cards: Iterable[str], facts: str) -> str:
        return f"{' '.join([look[card] for card in cards])}\u2002{facts}"

    embed = discord.Embed(title=t("Blackjack · round {number}", number=str(deal.number)))
    face_up = game.dealer_face_up
    face_down = [BACK] * (len(game.dealer) - len(face_up))
    add_lines(embed, t("Dealer"), [line(face_up + face_down, _dealer_facts(t, game))])
    playing = game.turn[1] if game.phase is Phase.PLAY else None
    for seat in game.seats:
        lines = [
            line(hand.cards, _hand_facts(t, game, seat, hand)) + _POINTER * (hand is playing)
            for hand in seat.hands
        ]
        if seat.insured:
            lines.append(_insurance_facts(t, game, seat))
        idle = t("timed out") if seat.timed_out and not game.over else ""
        add_lines(embed, dotted(names[seat.player], t("bet {bet}", bet=seat.bet), idle), lines)
    return embed


def _dealer_facts(t: Translator, game: Round) -> str:
    if game.over:
        if game.dealer_has_blackjack:
            return t("**Blackjack**")
        bust = t(_OUTCOMES[Outcome.BUST]) if game.dealer_total > 21 else ""
        return dotted(f"**{t.show(terms.total(game.dealer, game.rules))}**", bust)
    if not game.dealer_face_up:
        return t("shows no card")
    card = game.dealer_face_up[0]
    checked = (
        value_of_card(card) in (1, 10) and game.rules.has_blackjack and game.phase is Phase.PLAY
    )
    return dotted(
        t("shows **{upcard}**", upcard=terms.upcard(card)), t("no blackjack") if checked else ""
    )


def _hand_facts(t: Translator, game: Round, seat: Seat, hand: Hand) -> str:
    points = f"**{t.show(terms.total(hand.cards, game.rules))}**"
    if len(hand.cards) == 1:
        points = t(Term("a split hand", "waiting"))
    elif hand.outcome is not Outcome.BLACKJACK and is_natural(
        hand.cards, game.rules, len(seat.hands)
    ):
        points = t("**Blackjack**")
    outcome = t(_OUTCOMES[hand.outcome]) if hand.outcome else ""
    if game.over and hand.payout != hand.bet:
        outcome += f" {t.show(Signed(hand.payout - hand.bet))}"
    return dotted(points, t("doubled") if hand.doubled else "", outcome)


def _insurance_facts(t: Translator, game: Round, seat: Seat) -> str:
    if game.phase is Phase.INSURANCE:
        return t("🛡️ Insured for {stake}", stake=seat.insurance_stake)
    won = seat.insurance_payout - seat.insurance_stake
    if won > 0:
        return t("🛡️ Insurance wins {net}", net=Signed(won))
    return t("🛡️ Insurance loses {net}", net=Signed(won))
