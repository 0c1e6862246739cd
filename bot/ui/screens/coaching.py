"""Hints, reviews and the house edge, in words."""

import discord

from bot.game import Rules
from bot.game.round import Round
from bot.game.seat import Seat
from bot.i18n.message import Message, Term
from bot.i18n.translator import Translator
from bot.i18n.values import Name, Percent, Signed
from bot.model.advice import Advice, chance_of_dealer_blackjack, insurance_value
from bot.model.table import Deal
from bot.ui import terms
from bot.ui.screen import FELT, Screen


def _against(game: Round, advice: Advice) -> Message:
    hand = terms.total(advice.move.cards, game.rules)
    return Message("{hand} against {upcard}", hand=hand, upcard=terms.upcard(game.dealer[0]))


def odds_line(t: Translator, rules: Rules, edge: float | None) -> str:
    if not rules.can_be_coached:
        return t("There is no coach under these rules: no hints, chart or house edge.")
    if edge is None:
        return t("The coach is too busy to work out the house edge just now.")
    shown = Percent(edge, 2)
    if edge < 0:
        return t("House edge under best play: **{edge}** (players are favoured).", edge=shown)
    return t("House edge under best play: **{edge}**.", edge=shown)


def hint_screen(t: Translator, game: Round, seat: Seat, advice: Advice) -> Screen:
    lines = [
        _worth(t, terms.MOVE_BUTTONS[action], value * seat.bet, advice.affordable(action))
        for action, value in sorted(advice.values.items(), key=lambda item: -item[1])
    ]
    best = terms.MOVE_BUTTONS[advice.best]
    return _hint(t, t("{move} on {hand}", move=best, hand=_against(game, advice)), lines)


def insurance_hint_screen(t: Translator, game: Round, seat: Seat, *, affordable: bool) -> Screen:
    value, decline = insurance_value(game) * seat.insurance_price, Term("button", "No insurance")
    lines = [
        _worth(t, Term("button", "Insurance"), value, affordable),
        _worth(t, decline, 0, True),
        t(
            "The dealer has blackjack {chance} of the time. Insurance pays its way above one "
            "time in three.",
            chance=Percent(chance_of_dealer_blackjack(game), 1),
        ),
    ]
    return _hint(t, t("Take insurance") if value > 0 and affordable else t(decline), lines)


def _worth(t: Translator, move: Message, chips: float, affordable: bool) -> str:
    if affordable:
        return t("{move}: **{worth}**", move=move, worth=Signed(chips, 1))
    return t("{move}: **{worth}** (you can't stake that)", move=move, worth=Signed(chips, 1))


def _hint(t: Translator, best: str, lines: list[str]) -> Screen:
    embed = discord.Embed(title=f"💡 {best}", description="\n".join(lines), colour=FELT)
    embed.set_footer(text=t("Chips won or lost on average, from the cards on the table."))
    return Screen(embed=embed)


def review_screen(
    t: Translator, deal: Deal, seat: Seat, name: str, decisions: list[Advice]
) -> Screen:
    game, judged = deal.round, list[tuple[Message, Message, Message, float]]()
    if game.offered_insurance:
        gain, insured = insurance_value(game) * seat.insurance_price, bool(seat.insured)
        made, other = terms.INSURANCE_ANSWERS[insured], terms.INSURANCE_ANSWERS[not insured]
        cost = max(0.0, -gain if insured else gain)
        judged.append((Message("Dealer shows an ace"), made, other, cost))
    for advice in decisions:
        played, best = terms.move_made(advice.move), terms.MOVES[advice.best]
        judged.append((_against(game, advice), played, best, advice.cost * seat.bet))

    lines = [_verdict(t, *decision) for decision in judged]
    lost = sum(cost for *_, cost in judged)
    if len(judged) > 1:
        lines.append(
            t("**On average, that play gives up {cost} chips.**", cost=lost)
            if lost
            else t("**Best play.**")
        )
    embed = discord.Embed(
        title=t("Review of round {number} · {who}", number=str(deal.number), who=Name(name)),
        description="\n".join(lines) or t("There was no decision to make."),
        colour=FELT,
    )
    embed.set_footer(text=t("Judged by what could be seen, not by how it ended."))
    return Screen(embed=embed)


def _verdict(t: Translator, hand: Message, made: Message, best: Message, cost: float) -> str:
    opening = t(hand)
    opening = opening[:1].upper() + opening[1:]
    if not cost:
        return t("✅ {hand}: **{made}** was best.", hand=opening, made=made)
    return t(
        "⚠️ {hand}: {made}. Best was **{best}**; that cost {cost}.",
        hand=opening,
        made=made,
        best=best,
        cost=cost,
    )
