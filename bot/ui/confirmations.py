"""The questions asked before something that cannot be undone."""

from discord import ButtonStyle

from bot.model.accounts import TRACE_DAYS
from bot.model.settings import Server
from bot.ui import text
from bot.ui.screen import Screen, button

CANCELLED = Screen("Cancelled. Nothing was changed.")


def _ask(question: str, label: str, route: str, *values: object) -> Screen:
    confirm = button(label, route, *values, style=ButtonStyle.danger)
    return Screen(question, rows=[[confirm, button("Cancel", "cancel")]])


def confirm_break(days: int) -> Screen:
    return _ask(
        f"**Take a break of {text.counted(days, 'day')}?**\n"
        "You won't be able to bet in this server until it ends. Nothing can shorten it: not you, "
        "not an admin, not a new season. Your chips stay yours.",
        "Start my break",
        "break",
        days,
    )


def confirm_forgetting() -> Screen:
    return _ask(
        "**Erase your data in every server?**\n"
        "- Your chips, name, statistics and history go, for good.\n"
        "- A hand in play settles first.\n"
        f"- If you play again within {TRACE_DAYS} days, you start with no chips.\n"
        "- A break or a block goes on. For that, and for those days, the bot keeps a "
        "scrambled form of your id.\n"
        "- Messages already posted stay in Discord, and backups keep your data until they expire.",
        "Erase my data",
        "forget",
    )


def confirm_new_season(server: Server) -> Screen:
    return _ask(
        f"**End season {server.season} and start season {server.season + 1}?**\n"
        "- Tables in play close first: hands stand, and undealt bets return.\n"
        f"- **Reset:** every balance to {text.chips(server.settings.starting_chips)}, all "
        "statistics, and all leaderboards.\n"
        "- **Kept:** settings, history, daily streaks, breaks and blocks.\n"
        "- The winners and a file of the old balances are posted in this channel.",
        "Start the new season",
        "season",
        server.season,
    )
