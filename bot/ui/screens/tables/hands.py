"""This module shows a round's hands in an embed: the dealer first, then a line for each hand."""

from collections.abc import Callable, Mapping

import discord

from bot.game import value_of_card
from bot.game.round import Phase, Round
from bot.game.seat import Hand, Outcome, Seat
from bot.i18n.message import Message, Term
from bot.i18n.translator import Translator
from bot.i18n.values import Signed
from bot.model.accounts import Account
from bot.ui import terms
from bot.ui.card_faces import CardFaces
from bot.ui.pictures.cards import BACK
from bot.ui.screen import LONGEST_EMBED, add_lines, dotted
from bot.ui.screens.tables.summary import short_name

# Beyond these counts, cards are text. An emoji takes some 27 of a field's 1,024 characters, and
# clients cut off a message that is dense with them.
_MOST_EMOJI = 70
_MOST_EMOJI_PER_SEAT = 24
_LONGEST_FIELD = 1_024

_DEALER = Message("Dealer")
_OUTCOMES = {
    Outcome.BLACKJACK: Term("outcome", "🌟 Blackjack"),
    Outcome.WIN: Term("outcome", "✅ Won"),
    Outcome.PUSH: Term("outcome", "🤝 Tie"),
    Outcome.LOSE: Term("outcome", "❌ Lost"),
    Outcome.BUST: Term("outcome", "💥 Bust"),
    Outcome.SURRENDER: Term("outcome", "🏳️ Surrendered"),
}


def fitted(
    t: Translator,
    players: Mapping[int, Account],
    faces: CardFaces,
    draw: Callable[[Translator, Mapping[int, str], CardFaces], discord.Embed],
) -> discord.Embed:
    """Draw an embed with ever shorter names and fewer emoji, until Discord would accept it.

    A full table with every notice names some forty players, and some languages are wordy.
    """
    as_text = CardFaces()
    for longest, cards, speak in (
        (32, faces, t),
        (7, faces, t),
        (7, as_text, t),
        (2, as_text, t),
        (2, as_text, t.using("🪙")),
    ):
        names = {a: t.show(short_name(player.name, longest)) for a, player in players.items()}
        embed = draw(speak, names, cards)
        fields = (len(field.value or "") for field in embed.fields)
        if len(embed) <= LONGEST_EMBED and max(fields, default=0) <= _LONGEST_FIELD:
            break
    return embed


def too_many_for_emoji(game: Round) -> bool:
    counts = [sum(len(hand.cards) for hand in seat.hands) for seat in game.seats]
    return sum(counts) > _MOST_EMOJI or max(counts) > _MOST_EMOJI_PER_SEAT


def dealer_cards(game: Round) -> list[str]:
    """Return the dealer's cards with a back for each face-down one, so that no message holds it."""
    face_up = game.dealer_face_up
    return [*face_up, *[BACK] * (len(game.dealer) - len(face_up))]


def dealer_has_checked(game: Round) -> bool:
    """Say whether everyone knows, although the hole card is down, that it makes no blackjack."""
    could_have = game.rules.can_be_coached and value_of_card(game.dealer[0]) in (1, 10)
    return could_have and game.phase is Phase.PLAY


def is_in_play(game: Round, seat: Seat, hand: Hand) -> bool:
    return game.phase is Phase.PLAY and hand is seat.open_hand and seat in game.to_act


def add_hands(
    t: Translator,
    embed: discord.Embed,
    game: Round,
    names: Mapping[int, str],
    faces: CardFaces,
    about: Callable[[Seat], str] = lambda seat: "",
) -> None:
    """Add the dealer's line to the description, and a field for each seat.

    `names` are ready to show, and `about` gives what else stands beside a name.
    """
    as_text = too_many_for_emoji(game)
    dealer = faces.line(dealer_cards(game), as_text=as_text)
    line = f"**{t.show(_DEALER)}** {dealer}\u2002{_dealer_facts(t, game)}"
    embed.description = "\n".join(filter(None, [embed.description, line]))
    for seat in game.seats:
        lines = [
            f"{faces.line(hand.cards, as_text=as_text)}\u2002{hand_facts(t, game, seat, hand)}"
            for hand in seat.hands
        ]
        if seat.insurance_stake:
            lines.append(insurance_facts(t, game, seat))
        title = t("{who} bet {bet}", who=names[seat.player], bet=seat.bet)
        if len(seat.hands) > 1:
            title = t(
                "{who} split, and bet {bet} on each hand", who=names[seat.player], bet=seat.bet
            )
        add_lines(embed, dotted(title, about(seat)), lines)


def _dealer_facts(t: Translator, game: Round) -> str:
    if game.over:
        if game.dealer_has_blackjack:
            return t("**Blackjack**")
        bust = t(_OUTCOMES[Outcome.BUST]) if game.dealer_total > 21 else ""
        return dotted(f"**{t.show(terms.final_total(game.dealer, game.rules))}**", bust)
    if not game.dealer_face_up:
        return t("shows no card")
    upcard = terms.upcard(game.dealer[0])
    if dealer_has_checked(game):
        return t("shows **{upcard}** (no blackjack)", upcard=upcard)
    return t("shows **{upcard}**", upcard=upcard)


def hand_facts(t: Translator, game: Round, seat: Seat, hand: Hand) -> str:
    if len(hand.cards) == 1:
        return t(Term("a split hand", "played next"))
    total = (terms.final_total if game.over else terms.total)(hand.cards, game.rules)
    points = f"**{t.show(total)}**"
    if seat.has_blackjack(game.rules):
        points = "" if hand.outcome is Outcome.BLACKJACK else t("**Blackjack**")
    outcome = t(_OUTCOMES[hand.outcome]) if hand.outcome else ""
    if seat.even_money:
        outcome = t(Term("outcome", "✅ Even money"))
    if game.over and hand.payout != hand.bet:
        outcome += f" {t.show(Signed(hand.payout - hand.bet))}"
    facts = dotted(points, t("bet doubled to {bet}", bet=hand.bet) if hand.doubled else "", outcome)
    return f"{facts} 👈" if is_in_play(game, seat, hand) else facts


def insurance_facts(t: Translator, game: Round, seat: Seat) -> str:
    if game.phase is Phase.INSURANCE:
        return t("🛡️ Paid {stake} for insurance", stake=seat.insurance_stake)
    won = seat.insurance_payout - seat.insurance_stake
    if won > 0:
        return (
            t("🛡️ The hand lost, but the insurance bet won {amount}", amount=won)
            if seat.hands[0].outcome is Outcome.LOSE
            else t("🛡️ The insurance bet won {amount}", amount=won)
        )
    return t("🛡️ The insurance bet lost {amount}", amount=-won)
