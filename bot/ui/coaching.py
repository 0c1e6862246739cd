"""Hints, reviews and the house edge, in words."""

import discord

from bot.game import Rules, value_of_card
from bot.game.round import Round
from bot.game.seat import Seat
from bot.model.advice import Advice, chance_of_dealer_blackjack, insurance_value
from bot.model.table import Deal
from bot.ui import text
from bot.ui.hands import total
from bot.ui.screen import FELT, Screen

_AVERAGES = "Chips won or lost on average, from the cards on the table."


def _chips(value: float) -> str:
    return f"{value:+,.1f}".replace("-", "−")


def _against(game: Round, advice: Advice) -> str:
    upcard = value_of_card(game.dealer[0])
    return f"{total(advice.move.cards, game.rules)} against {'an ace' if upcard == 1 else upcard}"


def odds_line(rules: Rules, edge: float | None) -> str:
    if not rules.can_be_coached:
        return "There is no coach under these rules: no hints, chart or house edge."
    if edge is None:
        return "The coach is too busy to work out the house edge just now."
    percent = f"{100 * edge:.2f}%".replace("-", "−")
    return (
        f"House edge under best play: **{percent}**{' (players are favoured)' if edge < 0 else ''}."
    )


def hint_screen(game: Round, seat: Seat, advice: Advice) -> Screen:
    lines = [
        f"{action.capitalize()}: **{_chips(value * seat.bet)}**"
        + ("" if advice.affordable(action) else " (you can't stake that)")
        for action, value in sorted(advice.values.items(), key=lambda item: -item[1])
    ]
    return _hint(f"{advice.best.capitalize()} on {_against(game, advice)}", lines)


def insurance_hint_screen(game: Round, seat: Seat, *, affordable: bool) -> Screen:
    value = insurance_value(game) * seat.insurance_price
    lines = [
        f"Insurance: **{_chips(value)}**" + ("" if affordable else " (you can't stake that)"),
        "No insurance: **±0**",
        f"The dealer has blackjack {chance_of_dealer_blackjack(game):.1%} of the time. Insurance "
        "pays its way above one time in three.",
    ]
    return _hint("Take insurance" if value > 0 and affordable else "No insurance", lines)


def _hint(best: str, lines: list[str]) -> Screen:
    embed = discord.Embed(title=f"💡 {best}", description="\n".join(lines), colour=FELT)
    return Screen(embed=embed.set_footer(text=_AVERAGES))


def review_screen(deal: Deal, seat: Seat, name: str, decisions: list[Advice]) -> Screen:
    game, judged = deal.round, []
    if game.offered_insurance:
        gain = insurance_value(game) * seat.insurance_price
        made, other = ("insurance", "no insurance")[:: 1 if seat.insured else -1]
        judged.append(("Dealer shows an ace", made, other, max(0, -gain if seat.insured else gain)))
    for advice in decisions:
        made = "auto-stand" if advice.move.automatic else advice.move.action
        judged.append(
            (_against(game, advice).capitalize(), made, advice.best, advice.cost * seat.bet)
        )

    lines = [
        f"⚠️ {when}: {made}. Best was **{best}**; that cost {cost:,.1f}."
        if cost
        else f"✅ {when}: **{made}** was best."
        for when, made, best, cost in judged
    ]
    lost = sum(cost for *_, cost in judged)
    if len(judged) > 1:
        lines.append(
            f"**On average, that play gives up {lost:,.1f} chips.**" if lost else "**Best play.**"
        )
    embed = discord.Embed(
        title=f"Review of round {deal.number} · {text.name(name)}",
        description="\n".join(lines) or "There was no decision to make.",
        colour=FELT,
    )
    return Screen(embed=embed.set_footer(text="Judged by what could be seen, not by how it ended."))
