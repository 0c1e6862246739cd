"""This module asks for confirmation before something that cannot be undone."""

from discord import ButtonStyle

from bot.i18n.message import Plural, Term
from bot.i18n.translator import Translator
from bot.i18n.values import CURRENCY, Chips
from bot.model.accounts import ERASURE_RECORD_DAYS
from bot.model.settings import Server
from bot.ui.interactions import routes
from bot.ui.screen import Button, Screen


def _ask(t: Translator, question: str, label: Term, route: routes.Route) -> Screen:
    confirm = Button(t(label), route, ButtonStyle.danger)
    return Screen(question, rows=[[confirm, Button(t(Term("button", "Cancel")), routes.Cancel())]])


def confirm_break(t: Translator, days: int) -> Screen:
    question = t(
        Plural("**Take a break of {count} day?**", "**Take a break of {count} days?**", days)
    )
    terms = t(
        "- You won't be able to bet in this server until the break ends.\n"
        "- Nobody can end it early, not even an admin. A new season doesn't end it either.\n"
        "- You keep your balance.\n"
        "- You leave any tournament in this server. If it hasn't started, you get your entry fee "
        "back."
    )
    label = Term("button", "Start my break")
    return _ask(t, f"{question}\n{terms}", label, routes.StartBreak(days))


def confirm_forgetting(t: Translator, listings: int) -> Screen:
    erased = t(
        "**Erase your data in every server?**\n- Your balance, name, statistics, medals, history "
        "and any `/limit` are erased permanently.\n- Any round that you are playing ends first. "
        "You leave any tournament.\n- You lose any role that you bought for a limited time. You "
        "keep a permanent role, but can't get it back for free if you leave the server.\n- "
        "Messages already posted stay in Discord. Backups keep your data until they expire."
    )
    returning = Plural(
        "- If you play again within {count} day, you start with no {currency}.",
        "- If you play again within {count} days, you start with no {currency}.",
        ERASURE_RECORD_DAYS,
        currency=CURRENCY,
    )
    kept = t(
        "- A break or a block continues. To remember that, and when you erased your data, the bot "
        "keeps a scrambled form of your Discord ID for as long as it is needed."
    )
    question = "\n".join([erased, t(returning), kept])
    if listings:
        warning = Plural(
            "⚠️ You listed {count} role in `/shop`, here or in another server. If you erase your "
            "data, it leaves the shop until an admin lists it again.",
            "⚠️ You listed {count} roles in `/shop`, here or in other servers. If you erase your "
            "data, they leave the shop until an admin lists them again.",
            listings,
        )
        question += f"\n\n{t(warning)}"
    return _ask(t, question, Term("button", "Erase my data"), routes.Forget())


def confirm_new_season(t: Translator, server: Server) -> Screen:
    question = t(
        "**End season {ending} and start season {following}?**\n"
        "- All tables close first. Every hand stands, and bets with no cards yet are returned.\n"
        "- Tournaments are cancelled, and their entry fees are returned.\n"
        "- Every balance is **reset** to {balance}. All statistics and leaderboards start again.\n"
        "- Settings, history, daily streaks, breaks and blocks are **kept**.\n"
        "- The winners and a file of the old balances are posted in this channel.",
        ending=server.season,
        following=server.season + 1,
        balance=Chips(server.settings.starting_chips),
    )
    label = Term("button", "Start the new season")
    return _ask(t, question, label, routes.NewSeason(server.season, server.settings.starting_chips))
