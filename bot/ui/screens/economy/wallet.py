"""This module tells a player about their chips."""

from bot.i18n.message import Message, Plural, sentences
from bot.i18n.translator import Translator
from bot.i18n.values import Chips, Moment, Name
from bot.model.economy.claims import Daily
from bot.model.economy.rankings import Balance
from bot.ui.interactions import routes
from bot.ui.screen import Rows, Screen
from bot.ui.screens.refusals import refusal_screen
from bot.ui.screens.tables.offers import bet_button


def in_play(held: int) -> Message:
    return Message("In play at tables, in tournaments or in duels: {held}", held=Chips(held))


def balance_screen(t: Translator, balance: Balance, whose: str | None) -> Screen:
    """Show a balance. `whose` is the member's name, if it is not the caller's own balance."""
    chips = Chips(balance.chips)
    lines = [
        t("{who} has **{balance}** to spend.", balance=chips, who=Name(whose))
        if whose
        else t("You have **{balance}** to spend.", balance=chips)
    ]
    if balance.held:
        lines.append(t(in_play(balance.held)))
    if balance.rank:
        rank = t(
            "Leaderboard rank: {rank} of {players}", rank=balance.rank, players=balance.players
        )
    elif whose or balance.blocked:
        rank = t("Not on the leaderboard yet.")
    else:
        rank = t("Not on the leaderboard yet. Playing a round of `/blackjack` gets you on it.")
    lines.append(rank)
    summary = "\n".join(lines)
    if whose or balance.shortfall is None:
        return Screen(summary)
    advice = refusal_screen(t, balance.shortfall)
    return Screen(f"{summary}\n{advice.content}", rows=advice.rows)


def daily_screen(t: Translator, daily: Daily) -> Screen:
    collected = Message(
        "You collected **{amount}**.", amount=Chips(daily.chips + daily.bonus + daily.role_bonus)
    )
    extra = Plural(
        "That includes {extra} extra for collecting {count} day in a row.",
        "That includes {extra} extra for collecting {count} days in a row.",
        daily.streak,
        extra=daily.bonus,
    )
    now = Message("Your balance is now {balance}.", balance=daily.balance)
    reasons = [
        (daily.bonus, extra),
        (daily.role_bonus, Message("Your role earned you {extra} of it.", extra=daily.role_bonus)),
        (daily.forgiven, Message("You missed a day, but your streak forgives one a week.")),
        (
            daily.chips < daily.full_chips,
            Message(
                "The basic amount is {smaller} instead of {full}, because players who have more "
                "get less.",
                smaller=daily.chips,
                full=daily.full_chips,
            ),
        ),
    ]
    claimed = t(sentences(collected, *(reason for applies, reason in reasons if applies), now))
    following = t(
        "Use `/daily` again {when}. You get extra for collecting every day.",
        when=Moment(daily.next_at),
    )
    return Screen(f"{claimed}\n{following}", rows=_play(t, daily.small_bet, routes.TopUp()))


def top_up_screen(
    t: Translator, chips: int, balance: int, bet: int | None, asked: routes.TopUp
) -> Screen:
    given = t(
        "You got a free top-up of **{amount}**. Your balance is now {balance}.",
        amount=Chips(chips),
        balance=balance,
    )
    if bet is None:
        given += "\n" + t(
            "That is still less than the minimum bet. `/balance` shows how to get more."
        )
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
