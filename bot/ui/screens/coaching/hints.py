"""This module puts hints and a table's odds into words."""

import discord

from bot.game import Rules
from bot.game.round import Round
from bot.game.seat import Seat
from bot.i18n.message import Message, sentences
from bot.i18n.translator import Translator
from bot.i18n.values import Percent
from bot.model.coaching.advice import Advice, chance_of_dealer_blackjack, insurance_gain
from bot.ui import terms
from bot.ui.card_faces import CardFaces
from bot.ui.screen import FELT, Screen
from bot.ui.screens.coaching import words

_TOO_DEAR = Message("You can't bet that much more right now.")


def odds_line(t: Translator, rules: Rules, edge: float | None) -> str:
    if not rules.can_be_coached:
        return t("There is no coach under these rules, so the bot can't give hints or odds.")
    if edge is None:
        return t("The bot is still working out the odds. Use `/rules` in a moment to see them.")
    share = Percent(abs(edge), 2)
    if edge < 0:
        return t(
            "With the best moves, players win **{share}** of what they bet, on average.",
            share=share,
        )
    return t(
        "With the best moves, players lose **{share}** of what they bet, on average.", share=share
    )


def departure(advice: Advice) -> Message | None:
    """Return why the best move is not the chart's, or None if it is."""
    chart, best = terms.MOVE_BUTTONS[advice.by_the_chart], terms.MOVE_BUTTONS[advice.best]
    if advice.by_the_chart is advice.best:
        return None
    if advice.left_chart_for_rounding:
        return Message(
            "The chart in `/strategy` says {chart}. But your bet is an odd number, so you would "
            "get back a little less than half.",
            chart=chart,
        )
    return Message(
        "The chart in `/strategy` says {chart}, but it looks only at your total. With these exact "
        "cards, {best} is better.",
        chart=chart,
        best=best,
    )


def hint_screen(t: Translator, game: Round, seat: Seat, advice: Advice, faces: CardFaces) -> Screen:
    move, upcard = advice.move, game.dealer[0]
    soft = words.SOFT if words.is_called_soft(move, game.rules) else None
    lines = [
        t(sentences(words.MEANINGS[advice.best], words.if_all_lose(advice.values))),
        words.cards_heading(t, move.cards, upcard, faces),
        t(sentences(words.situation(move, upcard, game.rules), soft)),
        t(words.averages_heading(seat.bet)),
    ]
    for action, value in sorted(advice.values.items(), key=lambda item: -item[1]):
        average = words.average(terms.MOVE_BUTTONS[action], value * seat.bet)
        lines.append("- " + t(sentences(average, None if advice.affordable(action) else _TOO_DEAR)))
    if why := departure(advice):
        lines.append(t(why))
    return _hint(t, terms.MOVE_BUTTONS[advice.best], lines)


def insurance_hint_screen(
    t: Translator, game: Round, seat: Seat, chips: int, faces: CardFaces
) -> Screen:
    even_money = game.offers_even_money(seat)
    yes, no = terms.insurance_buttons(even_money and len(game.seats) == 1)
    affordable = even_money or chips >= seat.insurance_price
    lines = [
        words.cards_heading(t, seat.hands[0].cards, game.dealer[0], faces),
        *insurance_values(t, game, seat, affordable=affordable),
    ]
    return _hint(t, yes if affordable and insurance_gain(game, seat) > 0 else no, lines)


def insurance_values(t: Translator, game: Round, seat: Seat, *, affordable: bool) -> list[str]:
    gain, chance = insurance_gain(game, seat), Percent(chance_of_dealer_blackjack(game), 1)
    odds = Message(
        "It is only worth taking if the dealer has blackjack more than 1 time in 3. The chance now "
        "is {chance}.",
        chance=chance,
    )
    heading = t(words.averages_heading(seat.bet))
    if game.offers_even_money(seat):
        yes, no = terms.insurance_buttons(len(game.seats) == 1)
        averages = [words.average(yes, seat.bet), words.average(no, seat.bet - gain)]
        return [t(sentences(words.EVEN_MONEY, odds)), heading, *(f"- {t(a)}" for a in averages)]
    average = words.average(terms.insurance_buttons(even_money=False)[0], gain)
    average = sentences(average, None if affordable else _TOO_DEAR)
    return [t(sentences(words.INSURANCE, odds)), heading, f"- {t(average)}"]


def _hint(t: Translator, best: Message, lines: list[str]) -> Screen:
    title = "💡 " + t.plain(Message("Your best move is {move}", move=best))
    embed = discord.Embed(title=title, description="\n".join(lines), colour=FELT)
    embed.set_footer(text=t.plain(Message("The coach sees only the cards that you can see.")))
    return Screen(embed=embed)
