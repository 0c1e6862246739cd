"""This module checks tournaments' pools against the ledger, and stacks against their rounds."""

from collections import Counter
from collections.abc import Iterator

from bot.model.tournaments.tournament import MOST_ENTRANTS, STACK, HandSeries, Stage, Tournament
from bot.storage.books import Books
from bot.storage.sql import Sql
from bot.storage.tables.table_store import TableStore
from bot.storage.tournaments.tournament_store import TournamentStore


def tournament_books(db: Sql) -> Books:
    return Books(faults=list(_faults(db)))


def _faults(db: Sql) -> Iterator[str]:
    store, due = TournamentStore(db), Counter[int]()
    for tournament in store.everything():
        entrants = store.ranked(tournament.id, MOST_ENTRANTS)
        for entrant in entrants:
            due[entrant.account] += entrant.prize - tournament.plan.buy_in
        pool = tournament.plan.pool(len(entrants)) if tournament.stage is Stage.OVER else 0
        if (paid := sum(entrant.prize for entrant in entrants)) != pool:
            yield f"Tournament {tournament.id} has paid {paid:,} where {pool:,} was due."
        runs = [each.run for each in (*entrants, tournament.final) if each and each.run]
        for run in runs:
            yield from _wrong_stacks(db, tournament, run)
    booked = db.execute(
        """SELECT account, sum(ledger.chips) FROM ledger JOIN accounts ON accounts.id = account
        JOIN servers ON servers.id = server_id
        WHERE kind IN ('buy_in', 'buy_in_back', 'prize') AND purging = 0 GROUP BY account"""
    )
    due.subtract(dict(booked.fetchall()))
    for account in (account for account, difference in due.items() if difference):
        yield f"Account {account} has other buy-ins and prizes than the ledger says."


def _wrong_stacks(db: Sql, tournament: Tournament, run: HandSeries) -> Iterator[str]:
    stacks = Counter(dict.fromkeys(run.stacks, STACK))
    for number in run.rounds:
        if deal := TableStore(db).settled_round(tournament.server_id, number):
            stacks.update({seat.player: seat.net for seat in deal.round.seats})
    for account in run.stacks:
        if (chips := run.chips_of(account)) != stacks[account]:
            yield (
                f"In tournament {tournament.id}, account {account} has a stack of {chips:,}; "
                f"its rounds say {stacks[account]:,}."
            )
