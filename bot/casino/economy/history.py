"""An account's history and statistics."""

from bot.casino.bank import Bank
from bot.i18n.values import Name
from bot.model.accounts import Account, Person
from bot.model.history import HistoryPage, Stats, group_by_round
from bot.model.rankings import PAGE_SIZE
from bot.model.refusal import Refusal

_MOST_ENTRIES_IN_A_ROUND = 10  # bet, insurance, three splits, four doubles, payout
_CHARTED_BALANCES = 1_000


def history(bank: Bank, person: Person, cursor: int) -> HistoryPage:
    """The page that starts below entry `cursor`, or ends above `-cursor`; 0 for the newest."""
    account, ledger = _account_of(bank, person), bank.store.ledger
    entries = ledger.entries(account.id, cursor, (PAGE_SIZE + 1) * _MOST_ENTRIES_IN_A_ROUND)
    lines = sorted(group_by_round(entries)[:PAGE_SIZE], reverse=True)
    if not lines:
        return history(bank, person, 0)
    newer = ledger.entries(account.id, -lines[0][-1].id, 1)
    older = ledger.entries(account.id, lines[-1][0].id, 1)
    return HistoryPage(account, lines, bool(newer), bool(older))


def stats(bank: Bank, person: Person) -> Stats:
    account, season = _account_of(bank, person), bank.server.season
    balances = bank.store.ledger.balances(account.id, season, _CHARTED_BALANCES)
    return Stats(season, bank.store.rankings.totals(account.id), balances)


def _account_of(bank: Bank, person: Person) -> Account:
    if account := bank.find(person.user_id):
        return account
    raise Refusal(
        "**{who}** has no record here yet. It starts with `/blackjack`.", who=Name(person.name)
    )
