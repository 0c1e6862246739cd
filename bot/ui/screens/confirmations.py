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
        "You won't be able to bet in this server until it ends. Nothing can shorten it: not you, "
        "not an admin, not a new season. You keep your balance. You drop out of any tournament, "
        "and get your buy-in back unless it has started."
    )
    label = Term("button", "Start my break")
    return _ask(t, f"{question}\n{terms}", label, routes.StartBreak(days))


def confirm_forgetting(t: Translator, listings: int) -> Screen:
    question = t(
        "**Erase your data in every server?**\n"
        "- Your balance, name, statistics and history go, for good.\n"
        "- A hand in play settles first. You drop out of any tournament.\n"
        "- A role that you bought for some days ends early. You keep a permanent role, but "
        "can't get it back free if you leave the server.\n"
        "- If you play again within {days} days, you start with no {currency}.\n"
        "- A break or a block goes on. For that, and for those days, the bot keeps a "
        "scrambled form of your id.\n"
        "- Messages already posted stay in Discord, and backups keep your data until they expire.",
        days=ERASURE_RECORD_DAYS,
        currency=CURRENCY,
    )
    if listings:
        warning = Plural(
            "⚠️ You listed {count} role in `/shop`, here or in another server. It goes off sale "
            "until an admin lists it again.",
            "⚠️ You listed {count} roles in `/shop`, here or in other servers. They go off sale "
            "until an admin lists them again.",
            listings,
        )
        question += f"\n\n{t(warning)}"
    return _ask(t, question, Term("button", "Erase my data"), routes.Forget())


def confirm_new_season(t: Translator, server: Server) -> Screen:
    question = t(
        "**End season {ending} and start season {following}?**\n"
        "- Tables in play close first: hands stand, and undealt bets return. Tournaments are "
        "refunded.\n"
        "- **Reset:** every balance to {balance}, all statistics, and all leaderboards.\n"
        "- **Kept:** settings, history, daily streaks, breaks and blocks.\n"
        "- The winners and a file of the old balances are posted in this channel.",
        ending=server.season,
        following=server.season + 1,
        balance=Chips(server.settings.starting_chips),
    )
    label = Term("button", "Start the new season")
    return _ask(t, question, label, routes.NewSeason(server.season, server.settings.starting_chips))
