"""What admins do to settings, balances and seasons."""

from dataclasses import replace
from typing import Any

from bot.casino.bank import Bank
from bot.casino.croupier import Croupier
from bot.casino.sweep import Sweep
from bot.model.accounts import Account, Kind, Movement, Person
from bot.model.amounts import read_amount
from bot.model.rankings import BalanceRow, Board, EndedSeason
from bot.model.refusal import Refusal
from bot.model.settings import Settings, change_rules, check_limits

_WINNERS = 3


def change_settings(bank: Bank, **changes: Any) -> Settings:
    settings = replace(bank.settings, **changes)
    check_limits(settings)
    bank.books.servers.save(replace(bank.server, settings=settings))
    return settings


def set_rules(bank: Bank, changes: dict[str, Any], hints: bool | None) -> Settings:
    rules = change_rules(bank.settings.rules, changes)
    return change_settings(bank, rules=rules, hints=bank.settings.hints if hints is None else hints)


def adjust(
    bank: Bank, admin: Person, member: Person, kind: Kind, typed: str, reason: str
) -> tuple[int, Account]:
    """Grant, take or set spendable chips. Returns the change, and the account after it."""
    actor = bank.open_account(admin).id
    account = bank.open_account(member)
    amount = read_amount(typed, balance=account.chips, limit=account.chips)
    change = {Kind.GRANT: amount, Kind.TAKE: -amount, Kind.SET: amount - account.chips}[kind]
    if kind is Kind.TAKE and (amount > account.chips or not account.chips):
        more = f" Another {account.held:,} are on tables, and stay there." if account.held else ""
        raise Refusal(f"{{who}} has only {account.chips:,} to spend.{more}", who=member.name)
    if kind is not Kind.SET and not amount:
        raise Refusal("The amount must be at least 1 chip.")
    account.check_room_for(change)
    bank.post(account, Movement(kind, change, actor=actor, note=reason.strip()))
    return change, account


def balances(bank: Bank) -> list[BalanceRow]:
    return bank.books.accounts.balances(bank.server.id)


def close_table(at: Croupier) -> None:
    if at.table.closed or (at.table.deal is None and at.table.lobby_since is None):
        raise Refusal("There is no open table in this channel.")
    at.close()


def new_season(sweep: Sweep, admin: Person, ending: int) -> EndedSeason:
    bank, books = sweep.bank(admin.server_id), sweep.books
    server = bank.server
    if server.season != ending:
        raise Refusal(f"Season {ending} has already ended, so nothing was reset.")
    sweep.close_tables(server.id)
    winners = books.rankings.of(server.id, Board.CHIPS).page(1)
    ended = EndedSeason(ending, [row for row in winners if row.rank <= _WINNERS], balances(bank))
    actor = bank.open_account(admin).id
    following = replace(server, season=ending + 1)
    books.servers.save(following)
    books.ledger.post_new_season(following, actor, bank.now)
    books.rankings.reset(server.id)
    return ended
