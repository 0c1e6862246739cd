"""This module tells a player about their chips."""

from bot.i18n.message import Plural
from bot.i18n.translator import Translator
from bot.i18n.values import Chips, Moment, Name
from bot.model.economy.claims import Daily
from bot.model.economy.rankings import Balance
from bot.ui.interactions import routes
from bot.ui.screen import Rows, Screen, dotted
from bot.ui.screens.refusals import refusal_screen
from bot.ui.screens.tables.offers import bet_button


def balance_screen(t: Translator, balance: Balance, whose: str | None) -> Screen:
    """Show a balance. `whose` is the member's name, if it is not the caller's own balance."""
    spendable = (
        t("{balance} to spend for {who}", balance=Chips(balance.chips), who=Name(whose))
        if whose
        else t("{balance} to spend", balance=Chips(balance.chips))
    )
    rank = (
        t("Rank {rank} of {players}", rank=balance.rank, players=balance.players)
        if balance.rank
        else t("Not ranked yet")
    )
    summary = "\n".join(
        [spendable, dotted(t("{held} on tables or in tournaments", held=balance.held), rank)]
    )
    if whose or balance.shortfall is None:
        return Screen(summary)
    advice = refusal_screen(t, balance.shortfall)
    return Screen(f"{summary}\n{advice.content}", rows=advice.rows)


def daily_screen(t: Translator, daily: Daily) -> Screen:
    amount = Chips(daily.chips + daily.bonus)
    if daily.bonus:
        claimed = t(
            Plural(
                "**+{amount}**, with {bonus} for a streak of {count} day. You have {balance}.",
                "**+{amount}**, with {bonus} for a streak of {count} days. You have {balance}.",
                daily.streak,
                amount=amount,
                bonus=daily.bonus,
                balance=daily.balance,
            )
        )
    else:
        claimed = t("**+{amount}**. You have {balance}.", amount=amount, balance=daily.balance)
    following = t(
        "Your next `/daily` opens {when}. Come each day for a bonus.", when=Moment(daily.next_at)
    )
    return Screen(f"{claimed}\n{following}", rows=_play(t, daily.small_bet, routes.TopUp()))


def top_up_screen(
    t: Translator, chips: int, balance: int, bet: int | None, asked: routes.TopUp
) -> Screen:
    given = t("**+{amount}**. You have {balance}. Good luck!", amount=Chips(chips), balance=balance)
    return Screen(given, rows=_play(t, bet, asked))


def _play(t: Translator, bet: int | None, asked: routes.TopUp) -> Rows:
    return [[bet_button(t, routes.Play(bet, *asked))]] if bet else []


def gift_screen(t: Translator, sender: str, recipient: str, chips: int) -> Screen:
    return Screen(
        t(
            "🎁 **{sender}** gave **{recipient}** {amount}.",
            sender=Name(sender),
            recipient=Name(recipient),
            amount=Chips(chips),
        )
    )
