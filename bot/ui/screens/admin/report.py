"""This module builds the screen of `/casino report`."""

from collections import Counter

import discord

from bot.i18n.message import Plural, Term
from bot.i18n.translator import Translator
from bot.i18n.values import CURRENCY, Chips, Name, Signed
from bot.model.accounts import Kind
from bot.model.admin.report import REPORT_DAYS, Report
from bot.ui.screen import FELT, Screen, add_lines, dotted

# The kinds on one line are netted against each other. Every kind needs a line.
LINES = {
    Term("report", "Starting {currency}", currency=CURRENCY): [Kind.START],
    Term("report", "Daily {currency}", currency=CURRENCY): [Kind.DAILY],
    Term("report", "Top-ups"): [Kind.TOP_UP],
    Term("report", "Blackjack"): [
        Kind.BET,
        Kind.DOUBLE,
        Kind.SPLIT,
        Kind.INSURANCE,
        Kind.REFUND,
        Kind.PAYOUT,
        Kind.VOID,
    ],
    Term("report", "Tournaments"): [Kind.BUY_IN, Kind.BUY_IN_BACK, Kind.PRIZE],
    Term("report", "Gifts"): [Kind.GIFT_SENT, Kind.GIFT_RECEIVED],
    Term("report", "Granted by admins"): [Kind.GRANT],
    Term("report", "Taken by admins"): [Kind.TAKE],
    Term("report", "Set by admins"): [Kind.SET],
    Term("report", "Imports"): [Kind.IMPORT, Kind.IMPORT_UNDONE],
    Term("report", "Shop"): [Kind.PURCHASE, Kind.PURCHASE_REFUND],
    Term("report", "New season"): [Kind.SEASON],
    Term("report", "Erased players"): [Kind.FORGOTTEN],
}
_LINE_OF = {kind: line for line, kinds in LINES.items() for kind in kinds}
_PICTURE = "circulation.png"


def report_screen(t: Translator, report: Report, picture: bytes) -> Screen:
    chips = list(report.circulation.values())
    embed = discord.Embed(
        title=t("The casino's economy"),
        description=t("In circulation, tables included: **{chips}**", chips=Chips(chips[-1])),
        colour=FELT,
    )
    flows = Counter[Term]()
    for kind, change in report.this_week.items():
        flows[_LINE_OF[kind]] += change
    for title, sign in ((t("Came in since Monday"), 1), (t("Went out since Monday"), -1)):
        lines = [
            dotted(t(line), t.show(Signed(change)))
            for line, change in flows.most_common()[::sign]
            if change * sign > 0
        ]
        add_lines(embed, title, lines or [t("Nothing yet.")])
    active = t(
        "Played this season: {season}. Of those, this week: {week}.",
        season=report.played_this_season,
        week=report.played_this_week,
    )
    add_lines(embed, t("Active players"), [active])
    receivers = [
        t(
            Plural(
                "**{who}** (<@{user}>): {chips} from {count} person",
                "**{who}** (<@{user}>): {chips} from {count} people",
                receiver.givers,
                who=Name(receiver.name),
                user=str(receiver.user_id),
                chips=receiver.chips,
            )
        )
        for receiver in report.receivers
    ]
    title = t("Gifts from the most people, in {days} days", days=REPORT_DAYS)
    add_lines(embed, title, receivers or [t("Nothing yet.")])
    legend = t(
        "A bar for the end of each day, from {first} to now. This week's are green. The bottom "
        "line is zero, and the top one {most}.",
        first=next(iter(report.circulation)),
        most=Chips(max(chips)),
    )
    add_lines(embed, t("Circulation over time"), [legend])
    embed.set_image(url=f"attachment://{_PICTURE}")
    return Screen(embed=embed, files=[(_PICTURE, picture)])
