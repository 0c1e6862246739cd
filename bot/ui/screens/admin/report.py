"""This module builds the screen of `/casino report`."""

from collections import Counter

import discord

from bot.i18n.message import Plural, Term
from bot.i18n.translator import Translator
from bot.i18n.values import CURRENCY, Chips, Name
from bot.model.accounts import Kind
from bot.model.admin.report import REPORT_DAYS, Report
from bot.ui.screen import FELT, Picture, Screen, add_lines

# The kinds on one line are netted against each other. Every kind needs a line.
LINES = {
    Term("report", "Starting {currency}", currency=CURRENCY): [Kind.START],
    Term("report", "Daily {currency}", currency=CURRENCY): [Kind.DAILY],
    Term("report", "Top-ups"): [Kind.TOP_UP],
    Term("report", "Blackjack"): [kind for kind in Kind if kind.is_of_a_table],
    Term("report", "Tournaments"): [Kind.BUY_IN, Kind.BUY_IN_BACK, Kind.PRIZE],
    Term("report", "Gifts"): [Kind.GIFT_SENT, Kind.GIFT_RECEIVED],
    Term("report", "Duels"): [kind for kind in Kind if kind.is_of_a_duel],
    Term("report", "Granted by admins"): [Kind.GRANT],
    Term("report", "Taken by admins"): [Kind.TAKE],
    Term("report", "Set by admins"): [Kind.SET],
    Term("report", "Balances changed by imports"): [Kind.IMPORT, Kind.IMPORT_UNDONE],
    Term("report", "Shop"): [Kind.PURCHASE, Kind.PURCHASE_REFUND],
    Term("report", "New season"): [Kind.SEASON],
    Term("report", "Players who erased their data"): [Kind.FORGOTTEN],
}
_LINE_OF = {kind: line for line, kinds in LINES.items() for kind in kinds}
_PICTURE = "circulation.png"


def report_screen(t: Translator, report: Report, picture: bytes) -> Screen:
    chips = list(report.circulation.values())
    embed = discord.Embed(
        title=t("The casino's economy"),
        description=t(
            "Players have **{chips}** in all, including what is in play.", chips=Chips(chips[-1])
        ),
        colour=FELT,
    )
    flows = Counter[Term]()
    for kind, change in report.this_week.items():
        flows[_LINE_OF[kind]] += change
    for title, sign in (
        (t("Added to the economy since Monday"), 1),
        (t("Removed from the economy since Monday"), -1),
    ):
        lines = [
            t(Term("report", "{source}: {amount}"), source=line, amount=Chips(abs(change)))
            for line, change in flows.most_common()[::sign]
            if change * sign > 0
        ]
        add_lines(embed, title, lines or [t("Nothing yet.")])
    active = t(
        "Players this season: {season}\nPlayers this week: {week}",
        season=report.played_this_season,
        week=report.played_this_week,
    )
    add_lines(embed, t("Active players"), [active])
    receivers = [
        t(
            Plural(
                "**{who}** (<@{user}>) got {chips} from {count} person",
                "**{who}** (<@{user}>) got {chips} from {count} people",
                receiver.givers,
                who=Name(receiver.name),
                user=str(receiver.user_id),
                chips=Chips(receiver.chips),
            )
        )
        for receiver in report.receivers
    ]
    title = t(
        Plural(
            "Who got gifts or duel stakes from the most people in the last {count} day",
            "Who got gifts or duel stakes from the most people in the last {count} days",
            REPORT_DAYS,
        )
    )
    add_lines(embed, title, receivers or [t("Nobody got a gift.")])
    legend = t(
        "Each bar shows the total that players had at the end of a day, from {first} to "
        "today. This week's bars are green.",
        first=next(iter(report.circulation)),
    )
    add_lines(embed, t("The total, day by day"), [legend])
    embed.set_image(url=f"attachment://{_PICTURE}")
    return Screen(embed=embed, files=[Picture(_PICTURE, picture, _alt_text(t.plain, report))])


def _alt_text(t: Translator, report: Report) -> str:
    totals = report.circulation
    days = list(totals)
    highest, lowest = max(days, key=totals.__getitem__), min(days, key=totals.__getitem__)
    return t(
        "A bar chart of the total that players had each day. It was {start} on {first}, and is "
        "{end} today. The highest was {most} on {highest}, and the lowest was {least} on "
        "{lowest}.",
        start=Chips(totals[days[0]]),
        first=days[0],
        end=Chips(totals[days[-1]]),
        most=Chips(totals[highest]),
        highest=highest,
        least=Chips(totals[lowest]),
        lowest=lowest,
    )
