"""This module shows an account's ledger, in pages."""

from collections import Counter
from itertools import islice

import discord

from bot.i18n.escaping import as_text
from bot.i18n.message import Message, Term, sentences
from bot.i18n.translator import Translator
from bot.i18n.values import CURRENCY, Chips, Moment, Name, Signed
from bot.model.accounts import Kind
from bot.model.economy.history import Entry, HistoryPage, Receipt
from bot.ui.interactions import routes
from bot.ui.screen import FELT, Button, Menu, Rows, Screen, add_lines
from bot.ui.screens.economy.wallet import in_play

MAX_REASON_LENGTH = 100
_LONGEST_MENU = 25

_ADDED_TO_A_BET = {
    Kind.INSURANCE: Term("part of a bet", "{chips} for insurance"),
    Kind.SPLIT: Term("part of a bet", "{chips} to split"),
    Kind.DOUBLE: Term("part of a bet", "{chips} to double"),
}
_ELSEWHERE = {
    Kind.START: Message("Starting {currency}", currency=CURRENCY),
    Kind.BUY_IN: Message("Tournament entry fee"),
    Kind.BUY_IN_BACK: Message("Tournament entry fee returned"),
    Kind.PRIZE: Message("Tournament prize"),
    Kind.DUEL_STAKE: Message("Stake in a duel against {who}"),
    Kind.DUEL_BACK: Message("Duel against {who}, with no winner"),
    Kind.DUEL_WON: Message("Won a duel against {who}"),
    Kind.DUEL_LOST: Message("Lost a duel against {who}"),
    Kind.DAILY: Message("Daily {currency}", currency=CURRENCY),
    Kind.TOP_UP: Message("Free top-up"),
    Kind.PURCHASE: Message("Paid for a role"),
    Kind.PURCHASE_REFUND: Message("Refund for a role that could not be given"),
    Kind.GIFT_SENT: Message("Gift to {who}"),
    Kind.GIFT_RECEIVED: Message("Gift from {who}"),
    Kind.GRANT: Message("Added by {who}"),
    Kind.TAKE: Message("Taken by {who}"),
    Kind.SET: Message("Balance set by {who}"),
    Kind.IMPORT: Message("Balance imported by {who}"),
    Kind.IMPORT_UNDONE: Message("Import undone by {who}"),
    Kind.SEASON: Message("Balance reset for season {season}, started by {who}"),
    Kind.FORGOTTEN: Message("Data erased"),
    Kind.VOID: Message(
        "A round was cancelled and its bet returned, because Discord could not show it"
    ),
}


def history_screen(t: Translator, page: HistoryPage, now: float, *, for_admin: bool) -> Screen:
    account = page.account
    on_a_break = account.break_until > now
    standing = [
        t("Balance: **{balance}**", balance=Chips(account.chips)),
        t(in_play(account.held)) if account.held else "",
        t("An admin has blocked this player.") if account.blocked else "",
        t("The break from betting ends {when}.", when=Moment(account.break_until))
        if on_a_break
        else "",
    ]
    title = t("History of {who}", who=Name(account.name))
    embed = discord.Embed(title=title, description="\n".join(filter(None, standing)), colour=FELT)
    for line in page.lines:
        if not line.on_a_table:
            title = t(
                "{change} (new total: {balance})", change=Signed(line.net), balance=line.worth
            )
        elif line.last.kind is Kind.BUY_IN:
            title = t("In play in a tournament")
        elif line.last.kind is Kind.DUEL_STAKE:
            title = t("In play in a duel")
        else:
            title = t("In play at a table")
        numbers = t.series(map(str, line.rounds))
        hands = [t("Round numbers: {numbers}", numbers=numbers)] if numbers else []
        add_lines(embed, title, [_cause(t, line.entries), *hands, t.show(Moment(line.last.at))])
    embed.set_footer(text=t("Each total is the balance plus anything that was in play."))
    return Screen(embed=embed, rows=_controls(t, page, for_admin))


def receipts_screen(t: Translator, receipts: list[Receipt]) -> Screen:
    lines = [
        t(
            "- {cause}: the balance of **{who}** changed by {change} ({when}).",
            cause=_cause(t, [entry._replace(note="")]),
            who=Name(name),
            change=Signed(entry.chips),
            when=Moment(entry.at),
        )
        for _, name, entry in receipts
    ]
    return Screen(
        "\n".join(
            [
                t(
                    "You may have missed the bot's answer earlier. These changes were made, so "
                    "don't repeat them:"
                ),
                *lines,
            ]
        )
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
        number: t(_result(number, line.net))
        for line in page.lines
        if line.last.kind is Kind.PAYOUT and (number := line.last.round)
    }
    of_duels = (number for line in page.lines for number in line.rounds[::-1])
    for number in islice(of_duels, _LONGEST_MENU - len(settled)):
        settled[number] = t("Round {number}: In a duel", number=str(number))
    if not settled:
        return [buttons]
    return [
        [Menu(t("Choose a round to see its cards"), routes.RoundMenu(*whose, newest + 1), settled)],
        buttons,
    ]


def _cause(t: Translator, line: list[Entry]) -> str:
    first = line[0]
    if first.kind is Kind.PRIZE and first.held:
        return t(_tournament_result(fee=-first.held, prize=first.chips))
    if first.kind is Kind.SEASON and first.actor_name is None:
        return t(
            "Balance reset for season {season}, which started automatically", season=first.season
        )
    if first.round is None or first.kind.is_of_a_tournament:
        cause = t(_ELSEWHERE[first.kind], who=Name(first.actor_name or ""), season=first.season)
        if not first.note:
            return cause
        return t("{cause}: {reason}", cause=cause, reason=as_text(first.note, MAX_REASON_LENGTH))
    added = Counter[Kind]()
    for entry in line:
        if entry.kind in _ADDED_TO_A_BET:
            added[entry.kind] -= entry.chips
    parts = [t(_ADDED_TO_A_BET[kind], chips=chips) for kind, chips in added.items()]
    included = Message("The bet includes {parts}.", parts=parts) if parts else None
    return t(sentences(_what_became_of_the_bet(line), included))


def _what_became_of_the_bet(line: list[Entry]) -> Message:
    last = line[-1]
    number, bet, net = str(last.round), -last.held, last.chips + last.held
    if last.held > 0:
        bet = sum(entry.held for entry in line)
        return Message("Round {number}: The bet of {bet} is still in play.", number=number, bet=bet)
    if last.kind is Kind.REFUND:
        return Message("Round {number}: The bet of {bet} was returned.", number=number, bet=bet)
    if net > 0:
        return Message(
            "Round {number}: Bet {bet} and won {amount}.", number=number, bet=bet, amount=abs(net)
        )
    if net == 0:
        return Message("Round {number}: Bet {bet} and got it back.", number=number, bet=bet)
    if last.chips:
        return Message(
            "Round {number}: Bet {bet} and lost {amount} of it.",
            number=number,
            bet=bet,
            amount=abs(net),
        )
    return Message("Round {number}: Bet {bet} and lost it.", number=number, bet=bet)


def _result(number: int, net: int) -> Message:
    if net > 0:
        return Message("Round {number}: Won {amount}", number=str(number), amount=net)
    if net < 0:
        return Message("Round {number}: Lost {amount}", number=str(number), amount=-net)
    return Message("Round {number}: Got the bet back", number=str(number))


def _tournament_result(fee: int, prize: int) -> Message:
    if prize:
        return Message("Paid {fee} to enter a tournament, and won {prize}.", fee=fee, prize=prize)
    return Message("Paid {fee} to enter a tournament, and won no prize.", fee=fee)
