"""This module shows an account's ledger, in pages."""

from collections import Counter

import discord

from bot.i18n.escaping import as_text
from bot.i18n.message import Message, Term
from bot.i18n.translator import Translator
from bot.i18n.values import CURRENCY, Chips, Moment, Name, Signed
from bot.model.accounts import Kind
from bot.model.economy.history import Entry, HistoryPage, Receipt
from bot.ui.interactions import routes
from bot.ui.screen import FELT, Button, Menu, Rows, Screen, add_lines, dotted

MAX_REASON_LENGTH = 100

_IN_A_ROUND = {
    Kind.BET: Term("history", "bet {chips}"),
    Kind.INSURANCE: Term("history", "insurance {chips}"),
    Kind.SPLIT: Term("history", "split {chips}"),
    Kind.DOUBLE: Term("history", "double {chips}"),
    Kind.REFUND: Term("history", "returned {chips}"),
    Kind.PAYOUT: Term("history", "paid {chips}"),
}
_ELSEWHERE = {
    Kind.START: Message("Starting {currency}", currency=CURRENCY),
    Kind.BUY_IN: Message("Tournament buy-in"),
    Kind.BUY_IN_BACK: Message("Tournament buy-in returned"),
    Kind.PRIZE: Message("Tournament prize"),
    Kind.DAILY: Message("Daily {currency}", currency=CURRENCY),
    Kind.TOP_UP: Message("Top-up"),
    Kind.PURCHASE: Message("Paid for a role"),
    Kind.PURCHASE_REFUND: Message("Refund for a role that could not be given"),
    Kind.GIFT_SENT: Message("Gift to {who}"),
    Kind.GIFT_RECEIVED: Message("Gift from {who}"),
    Kind.GRANT: Message("Granted by {who}"),
    Kind.TAKE: Message("Taken by {who}"),
    Kind.SET: Message("Set by {who}"),
    Kind.IMPORT: Message("Imported by {who}"),
    Kind.IMPORT_UNDONE: Message("Import undone by {who}"),
    Kind.SEASON: Message("Season {season} started by {who}"),
    Kind.FORGOTTEN: Message("Erased"),
    Kind.VOID: Message("A round that could not be shown was undone"),
}


def history_screen(t: Translator, page: HistoryPage, now: float, *, for_admin: bool) -> Screen:
    account = page.account
    on_a_break = account.break_until > now
    standing = dotted(
        t("**{balance}** to spend", balance=Chips(account.chips)),
        t("{held} on tables or in tournaments", held=account.held) if account.held else "",
        t(Term("a player", "blocked")) if account.blocked else "",
        t("break ends {when}", when=Moment(account.break_until)) if on_a_break else "",
    )
    title = t("History of {who}", who=Name(account.name))
    embed = discord.Embed(title=title, description=standing, colour=FELT)
    for line in page.lines:
        held = t("In a tournament") if line.last.kind is Kind.BUY_IN else t("On a table")
        change = held if line.on_a_table else t.show(Signed(line.net))
        title = change if line.on_a_table else f"{change} → {t.show(line.worth)}"
        add_lines(embed, title, [dotted(_cause(t, line.entries), t.show(Moment(line.last.at)))])
    embed.set_footer(text=t("Each balance includes bets and buy-ins that are still in play."))
    return Screen(embed=embed, rows=_controls(t, page, for_admin))


def receipts_screen(t: Translator, receipts: list[Receipt]) -> Screen:
    lines = [
        dotted(
            f"- **{t.show(Name(name))}** {t.show(Signed(entry.chips))}",
            _cause(t, [entry._replace(note="")]),
            t.show(Moment(entry.at)),
        )
        for _, name, entry in receipts
    ]
    return Screen(
        "\n".join([t("My answer may not have reached you, but this went through:"), *lines])
    )


def _controls(t: Translator, page: HistoryPage, for_admin: bool) -> Rows:
    account, newest, oldest = page.account, page.lines[0].last.id, page.lines[-1].last.id
    assert account.user_id is not None
    whose = account.user_id, for_admin
    newer, older = routes.HistoryPage(*whose, -newest), routes.HistoryPage(*whose, oldest)
    buttons = [
        Button(t(Term("button", "Newer")), newer, disabled=not page.has_newer),
        Button(t(Term("button", "Older")), older, disabled=not page.has_older),
    ]
    if for_admin:
        label = Term("button", "Unblock") if account.blocked else Term("button", "Block")
        buttons.append(Button(t(label), routes.Block(account.user_id, not account.blocked)))
    settled = {
        number: dotted(t("Round {number}", number=str(number)), t.show(Signed(line.net)))
        for line in page.lines
        if line.last.kind is Kind.PAYOUT and (number := line.last.round)
    }
    if not settled:
        return [buttons]
    return [[Menu(t("Show a round again"), routes.RoundMenu(*whose, newest + 1), settled)], buttons]


def _cause(t: Translator, line: list[Entry]) -> str:
    first = line[0]
    if first.kind is Kind.PRIZE and first.held:
        return t("Tournament: buy-in {price}, prize {prize}", price=-first.held, prize=first.chips)
    if first.round is None or first.kind.is_of_a_tournament:
        cause = t(_ELSEWHERE[first.kind], who=Name(first.actor_name or ""), season=first.season)
        if not first.note:
            return cause
        return t("{cause}: {reason}", cause=cause, reason=as_text(first.note, MAX_REASON_LENGTH))
    amounts = Counter[Kind]()
    for entry in line:
        amounts[entry.kind] += abs(entry.chips)
    parts = t.series(t(_IN_A_ROUND[kind], chips=chips) for kind, chips in amounts.items())
    return t("Round {number}: {amounts}", number=str(first.round), amounts=parts)
