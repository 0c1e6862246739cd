"""A round's cards and totals as an embed: the dealer first, then one line of cards per hand."""

from collections.abc import Iterable, Mapping

import discord

from bot.game import Card, Rules, value_of_card
from bot.game.round import Phase, Round
from bot.game.scoring import is_natural, score
from bot.game.seat import Hand, Outcome, Seat
from bot.model.table import Deal
from bot.ui import text
from bot.ui.card_art import BACK
from bot.ui.card_faces import TEXT_FACES, CardFaces
from bot.ui.screen import add_lines

# Beyond these counts, cards are text. An emoji takes some 27 of a field's 1,024 characters, and
# clients cut off a message that is dense with them.
_MOST_EMOJI = 70
_MOST_EMOJI_PER_SEAT = 24

_OUTCOMES = {
    Outcome.BLACKJACK: "🌟 Blackjack",
    Outcome.WIN: "✅ Win",
    Outcome.PUSH: "🤝 Push",
    Outcome.LOSE: "❌ Lose",
    Outcome.BUST: "💥 Bust",
    Outcome.SURRENDER: "🏳️ Surrender",
}
_POINTER = " 👈"


def round_embed(deal: Deal, names: Mapping[int, str], faces: CardFaces) -> discord.Embed:
    """`names` are ready to show. No card that is face down goes into the embed."""
    game = deal.round
    counts = [sum(len(hand.cards) for hand in seat.hands) for seat in game.seats]
    fits = sum(counts) <= _MOST_EMOJI and max(counts) <= _MOST_EMOJI_PER_SEAT
    look = faces.emoji if faces.emoji and fits else TEXT_FACES

    def line(cards: Iterable[str], facts: str) -> str:
        return f"{' '.join([look[card] for card in cards])}\u2002{facts}"

    embed = discord.Embed(title=f"Blackjack · round {deal.number}")
    face_up = game.dealer_face_up
    face_down = [BACK] * (len(game.dealer) - len(face_up))
    add_lines(embed, "Dealer", [line(face_up + face_down, _dealer_facts(game))])
    playing = game.turn[1] if game.phase is Phase.PLAY else None
    for seat in game.seats:
        lines = [
            line(hand.cards, _hand_facts(game, seat, hand)) + (_POINTER if hand is playing else "")
            for hand in seat.hands
        ]
        if seat.insured:
            lines.append(_insurance_facts(game, seat))
        idle = "timed out" if seat.timed_out and not game.over else ""
        add_lines(embed, text.dotted(names[seat.player], f"bet {seat.bet:,}", idle), lines)
    return embed


def total(cards: list[Card], rules: Rules) -> str:
    points, soft = score(cards, rules)
    if rules.aces == "always 11" and [value_of_card(card) for card in cards] == [1, 1]:
        return f"{points} (two aces, 11 each)"
    if soft and points < 21:
        return f"soft {points}"
    fell_back = rules.has_blackjack and points < 21 and 1 in map(value_of_card, cards)
    return f"hard {points}" if fell_back else str(points)


def _dealer_facts(game: Round) -> str:
    if game.over:
        if game.dealer_has_blackjack:
            return "**Blackjack**"
        bust = _OUTCOMES[Outcome.BUST] if game.dealer_total > 21 else ""
        return text.dotted(f"**{total(game.dealer, game.rules)}**", bust)
    if not game.dealer_face_up:
        return "shows no card"
    value = value_of_card(game.dealer_face_up[0])
    checked = value in (1, 10) and game.rules.has_blackjack and game.phase is Phase.PLAY
    return text.dotted(
        f"shows **{'an ace' if value == 1 else value}**", "no blackjack" if checked else ""
    )


def _hand_facts(game: Round, seat: Seat, hand: Hand) -> str:
    points = f"**{total(hand.cards, game.rules)}**"
    if len(hand.cards) == 1:
        points = "waiting"
    elif hand.outcome is not Outcome.BLACKJACK and is_natural(
        hand.cards, game.rules, len(seat.hands)
    ):
        points = "**Blackjack**"
    outcome = _OUTCOMES[hand.outcome] if hand.outcome else ""
    if game.over and hand.payout != hand.bet:
        outcome += f" {text.signed(hand.payout - hand.bet)}"
    return text.dotted(points, "doubled" if hand.doubled else "", outcome)


def _insurance_facts(game: Round, seat: Seat) -> str:
    if game.phase is Phase.INSURANCE:
        return f"🛡️ Insured for {seat.insurance_stake:,}"
    won = seat.insurance_payout - seat.insurance_stake
    return f"🛡️ Insurance {'wins' if won > 0 else 'loses'} {text.signed(won)}"
