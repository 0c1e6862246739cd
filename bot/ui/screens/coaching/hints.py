"""This module puts hints and the house edge into words."""

import discord

from bot.game import Rules
from bot.game.round import Move, Round
from bot.game.seat import Seat
from bot.i18n.message import Message
from bot.i18n.translator import Translator
from bot.i18n.values import Percent, Signed
from bot.model.coaching.advice import Advice, chance_of_dealer_blackjack, insurance_gain
from bot.ui import terms
from bot.ui.card_faces import CardFaces
from bot.ui.screen import FELT, Screen


def odds_line(t: Translator, rules: Rules, edge: float | None) -> str:
    if not rules.can_be_coached:
        return t("There is no coach under these rules: no hints, chart or house edge.")
    if edge is None:
        return t("The house edge is not worked out yet: see `/rules` in a moment.")
    shown = Percent(edge, 2)
    if edge < 0:
        return t("House edge under best play: **{edge}** (players are favoured).", edge=shown)
    return t("House edge under best play: **{edge}**.", edge=shown)


def situation(game: Round, move: Move) -> Message:
    hand, upcard = terms.hand_faced(move, game.rules), terms.upcard(game.dealer[0])
    if move.hands > 1 and move.hand:
        return Message(
            "{hand} against {upcard} (hand {place})", hand=hand, upcard=upcard, place=move.hand
        )
    return Message("{hand} against {upcard}", hand=hand, upcard=upcard)


def departure(advice: Advice) -> Message | None:
    """Return why the best move is not the chart's, or None if it is."""
    chart, best = terms.MOVES[advice.by_the_chart], terms.MOVES[advice.best]
    if advice.by_the_chart is advice.best:
        return None
    if advice.left_chart_for_rounding:
        return Message("`/strategy` says {chart}, but half of an odd bet rounds down.", chart=chart)
    return Message(
        "`/strategy` says {chart}, by the total alone. The very cards on the table favour {best}.",
        chart=chart,
        best=best,
    )


def hint_screen(t: Translator, game: Round, seat: Seat, advice: Advice, faces: CardFaces) -> Screen:
    lines = [
        _worth(t, terms.MOVE_BUTTONS[action], value * seat.bet, advice.affordable(action))
        for action, value in sorted(advice.values.items(), key=lambda item: -item[1])
    ]
    if why := departure(advice):
        lines.append(t(why))
    best = t(
        "{move} on {hand}", move=terms.MOVE_BUTTONS[advice.best], hand=situation(game, advice.move)
    )
    return _hint(t, best, [_cards(t, game, faces.line(advice.move.cards), faces), *lines])


def insurance_hint_screen(
    t: Translator, game: Round, seat: Seat, chips: int, faces: CardFaces
) -> Screen:
    even_money, gain = game.offers_even_money(seat), insurance_gain(game, seat)
    _, no = terms.insurance_buttons(even_money and len(game.seats) == 1)
    affordable = even_money or chips >= seat.insurance_price
    cards = _cards(t, game, faces.line(seat.hands[0].cards), faces)
    lines = [cards, *insurance_values(t, game, seat, affordable=affordable)]
    if gain <= 0 or not affordable:
        return _hint(t, t(no), lines)
    return _hint(t, t("Take even money") if even_money else t("Take insurance"), lines)


def insurance_values(t: Translator, game: Round, seat: Seat, *, affordable: bool) -> list[str]:
    even_money, gain = game.offers_even_money(seat), insurance_gain(game, seat)
    yes, no = terms.insurance_buttons(even_money and len(game.seats) == 1)
    baseline = seat.bet - gain if even_money else 0
    return [
        _worth(t, yes, baseline + gain, affordable),
        _worth(t, no, baseline, True),
        t(
            "The dealer has blackjack {chance} of the time. Insurance pays its way above one "
            "time in three.",
            chance=Percent(chance_of_dealer_blackjack(game), 1),
        ),
    ]


def _cards(t: Translator, game: Round, hand: str, faces: CardFaces) -> str:
    return t("{hand} against {upcard}", hand=hand, upcard=faces.line(game.dealer[:1]))


def _worth(t: Translator, move: Message, chips: float, affordable: bool) -> str:
    if affordable:
        return t("{move}: **{worth}**", move=move, worth=Signed(chips, 1))
    return t("{move}: **{worth}** (you can't stake that)", move=move, worth=Signed(chips, 1))


def _hint(t: Translator, best: str, lines: list[str]) -> Screen:
    embed = discord.Embed(title=f"💡 {best}", description="\n".join(lines), colour=FELT)
    embed.set_footer(text=t("The amount won or lost on average, from the cards on the table."))
    return Screen(embed=embed)
