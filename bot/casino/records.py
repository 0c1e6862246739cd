"""What happened: an account's history and statistics, and past rounds."""

from bot.casino.bank import Bank
from bot.casino.sweep import Sweep
from bot.model.accounts import Account, Person
from bot.model.history import HistoryPage, Stats, group_by_round
from bot.model.rankings import PAGE_SIZE
from bot.model.refusal import Refusal
from bot.model.table import Deal, Place, Table

_MOST_ENTRIES_IN_A_ROUND = 10  # bet, insurance, three splits, four doubles, payout
_CHARTED_BALANCES = 1_000


def history(bank: Bank, person: Person, cursor: int) -> HistoryPage:
    """The page that starts below entry `cursor`, or ends above `-cursor`; 0 for the newest."""
    account, ledger = _account_of(bank, person), bank.books.ledger
    entries = ledger.entries(account.id, cursor, (PAGE_SIZE + 1) * _MOST_ENTRIES_IN_A_ROUND)
    lines = sorted(group_by_round(entries)[:PAGE_SIZE], reverse=True)
    if not lines:
        return history(bank, person, 0)
    newer = ledger.entries(account.id, -lines[0][-1].id, 1)
    older = ledger.entries(account.id, lines[-1][0].id, 1)
    return HistoryPage(account, lines, bool(newer), bool(older))


def stats(bank: Bank, person: Person) -> Stats:
    account, season = _account_of(bank, person), bank.server.season
    balances = bank.books.ledger.balances(account.id, season, _CHARTED_BALANCES)
    return Stats(season, bank.books.rankings.totals(account.id), balances)


def past_round(bank: Bank, number: int) -> tuple[Deal, dict[int, Account]]:
    deal = bank.books.tables.settled_round(bank.server.id, number)
    if deal is None:
        raise Refusal(
            f"This server has no settled round {number}. A round can be shown and checked once "
            "it is over."
        )
    return deal, bank.books.accounts.by_ids([seat.player for seat in deal.round.seats])


def committed_table(sweep: Sweep, place: Place) -> Table:
    """A channel's table. One that has never played commits to its first secret now."""
    if table := sweep.books.tables.get(place):
        return table
    return sweep.table(place).save().table


def _account_of(bank: Bank, person: Person) -> Account:
    if account := bank.find(person.user_id):
        return account
    raise Refusal("{who} has no record here yet. It starts with `/blackjack`.", who=person.name)
