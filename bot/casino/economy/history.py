"""This module reads an account's history and statistics."""

from contextlib import suppress

from bot.casino.bank import Bank
from bot.i18n.values import Name
from bot.model.accounts import Account, Person
from bot.model.economy.history import Entry, HistoryPage, Line, Stats
from bot.model.economy.rankings import PAGE_SIZE
from bot.model.refusal import DamagedTournament, Refusal

_CHARTED_BALANCES = 1_000


def history(bank: Bank, person: Person, cursor: int) -> HistoryPage:
    """Return the page that starts below entry `cursor`, or ends above entry `-cursor`.

    A cursor of 0 gives the newest page.
    """
    account, ledger = _account_of(bank, person), bank.store.ledger
    closing = sorted(ledger.closing_entries(account.id, cursor, PAGE_SIZE), reverse=True)
    if not closing:
        return history(bank, person, 0)
    lines, worth = [], account.worth - ledger.gained_after(account.id, closing[0].id)
    for entry in closing:
        lines.append(Line(ledger.leading_to(account.id, entry), worth, _duel_rounds(bank, entry)))
        worth -= lines[-1].net
    newer = ledger.closing_entries(account.id, -closing[0].id, 1)
    older = ledger.closing_entries(account.id, closing[-1].id, 1)
    return HistoryPage(account, lines, bool(newer), bool(older))


def _duel_rounds(bank: Bank, entry: Entry) -> list[int]:
    with suppress(DamagedTournament):
        duel = bank.store.tournaments.get(entry.round or 0) if entry.kind.is_of_a_duel else None
        if duel and duel.final:
            return duel.final.run.rounds
    return []


def stats(bank: Bank, person: Person) -> Stats:
    account, season = _account_of(bank, person), bank.server.season
    balances = bank.store.ledger.balances(account.id, season, _CHARTED_BALANCES)
    return Stats(
        season,
        bank.store.rankings.totals(account.id),
        balances,
        bank.store.tournaments.titles(account.id),
        bank.store.tournaments.duel_record(account.id),
        bank.store.medals.of_account(bank.server.id, account.id),
    )


def _account_of(bank: Bank, person: Person) -> Account:
    if account := bank.find(person.user_id):
        return account
    raise Refusal(
        "**{who}** has no record here yet, so there is nothing to show. Playing a round with "
        "`/blackjack` starts one.",
        who=Name(person.name),
    )
