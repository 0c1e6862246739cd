"""This module lets an admin change and list members' balances."""

from collections.abc import Iterator

from bot.casino.bank import Bank
from bot.i18n.message import Message, sentences
from bot.i18n.values import Chips, Name
from bot.model.accounts import Account, Kind, Movement, Person
from bot.model.admin.audit_log import AuditKind
from bot.model.amounts import names_a_limit, read_amount
from bot.model.economy.rankings import BalanceRow
from bot.model.refusal import Refusal


def adjust(
    bank: Bank, admin: Person, member: Person, kind: Kind, typed: str, reason: str
) -> tuple[int, Account]:
    """Grant, take or set spendable chips. Return the change, and the account after it."""
    actor = bank.open_account(admin).id
    account = bank.open_account_for(member)
    if kind is not Kind.TAKE and names_a_limit(typed):
        raise Refusal(
            'Enter a number, such as 500. Words such as "all" and "max" can\'t be used here. '
            "To give to every player, use `/casino grant-all`."
        )
    amount = read_amount(typed, balance=account.chips, limit=account.chips)
    change = {Kind.GRANT: amount, Kind.TAKE: -amount, Kind.SET: amount - account.chips}[kind]
    if kind is Kind.TAKE and (amount > account.chips or not account.chips):
        cause = Message(
            "Nothing was taken, because **{who}** has a balance of only {balance}.",
            who=Name(member.name),
            balance=Chips(account.chips),
        )
        on_tables = Message(
            "They also have {held} in play, which can't be taken.", held=Chips(account.held)
        )
        step = Message("Enter a smaller amount, or `all`.") if account.chips else None
        raise Refusal(sentences(cause, on_tables if account.held else None, step))
    if kind is not Kind.SET and not amount:
        raise Refusal("Enter an amount of at least {least}.", least=Chips(1))
    account.check_room_for(change)
    bank.post(account, Movement(kind, change, actor=actor, note=reason.strip()))
    bank.owe_receipt(actor, account.id)
    bank.record(AuditKind(kind), admin, member, reason, chips=amount, before=account.chips - change)
    return change, account


def count_players(bank: Bank) -> int:
    return bank.store.accounts.count(bank.server.id)


def all_balances(bank: Bank) -> Iterator[BalanceRow]:
    return bank.store.accounts.balances(bank.server.id)
