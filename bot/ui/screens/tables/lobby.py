"""This module shows a table with no cards on it."""

from collections.abc import Mapping

import discord

from bot.i18n.message import Plural
from bot.i18n.translator import Translator
from bot.i18n.values import Chips, Moment
from bot.model.tables.table import TableView
from bot.ui.screen import add_lines


def lobby(t: Translator, view: TableView, names: Mapping[int, str], when: Moment) -> discord.Embed:
    table, limits, bets = view.table, view.settings, view.table.upcoming.bets
    least, most = limits.min_bet, Chips(limits.max_bet)
    if table.owner:
        return discord.Embed(
            description=t(
                "## {who}'s solo table\nPress **Bet** to bet from {least} to {most}.",
                who=names[table.owner],
                least=least,
                most=most,
            )
        )
    lines = [
        t(
            "## Place your bets\nPress **Join** to bet from {least} to {most}.",
            least=least,
            most=most,
        ),
        t("⚡ **All at once** is on: everyone plays at the same time.")
        if table.plays_all_at_once(limits)
        else t("You take turns, unless **All at once** is on."),
    ]
    seats = [t("**{who}** bet {bet}", who=names[who], bet=bet) for who, bet in bets.items()]
    if bets:
        wait = t(
            "Cards are dealt {when}, or a little later if more people join. Press **Deal** to "
            "start "
            "now, or **Join** again to change your bet.",
            when=when,
        )
    else:
        wait = t("Cards are dealt soon after the first bet.")
    taken = Plural(
        "{taken} of {count} seat taken",
        "{taken} of {count} seats taken",
        limits.seats,
        taken=len(bets),
    )
    return add_lines(discord.Embed(description="\n".join(lines)), t(taken), [*seats, wait])
