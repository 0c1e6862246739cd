"""This module checks tournaments' pools against the ledger, and stacks against their rounds."""

from collections import Counter
from collections.abc import Iterator

from bot.model.tournaments.tournament import (
    MOST_ENTRANTS,
    STACK,
    Entrant,
    HandSeries,
    Stage,
    Tournament,
)
from bot.storage.books import Books
from bot.storage.sql import Sql
from bot.storage.tables.table_store import TableStore
from bot.storage.tournaments.tournament_store import TournamentStore


def tournament_books(db: Sql) -> Books:
    store, books = TournamentStore(db), Books()
    for tournament in store.everything():
        entrants = store.ranked(tournament.id, MOST_ENTRANTS)
        books.stakes.update({entrant.account: entrant.held for entrant in entrants})
        books.faults += _faults(db, tournament, entrants)
    unknown = set[int]()
    for place in store.damaged():
        unknown.update(store.ranking(place.table_id))
        books.damaged[place] = (
            f"Tournament {place.table_id} in channel {place.channel_id} (server "
            f"{place.server_id}) is damaged. If it has not ended, use `/tournament cancel` in "
            "that channel to clear it and return its entry fees."
        )
    books.faults += [
        f"The entry fees and prizes of account {account} do not match the ledger."
        for account, difference in store.unexplained_buy_ins().items()
        if difference and account not in unknown
    ]
    return books


def _faults(db: Sql, tournament: Tournament, entrants: list[Entrant]) -> Iterator[str]:
    pool = tournament.plan.pool(len(entrants)) if tournament.stage is Stage.OVER else 0
    if (paid := sum(entrant.prize for entrant in entrants)) != pool:
        yield (
            f"Tournament {tournament.id} has paid {paid:,} in prizes, but should have paid "
            f"{pool:,}."
        )
    for run in [each.run for each in (*entrants, tournament.final) if each and each.run]:
        yield from _wrong_stacks(db, tournament, run)


def _wrong_stacks(db: Sql, tournament: Tournament, run: HandSeries) -> Iterator[str]:
    stacks = Counter(dict.fromkeys(run.stacks, STACK))
    for number in run.rounds:
        if deal := TableStore(db).settled_round(tournament.server_id, number):
            stacks.update({seat.player: seat.net for seat in deal.round.seats})
    for account in run.stacks:
        if (chips := run.chips_of(account)) != stacks[account]:
            yield (
                f"In tournament {tournament.id}, account {account} has {chips:,} tournament "
                f"chips, but its rounds add up to {stacks[account]:,}."
            )
