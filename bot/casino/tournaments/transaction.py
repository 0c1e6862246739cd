"""A tournament transaction reads and changes one tournament inside one transaction."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from bot.casino.bank import Bank
from bot.casino.transaction import Transaction
from bot.model.accounts import Account, Kind, Movement, Person
from bot.model.refusal import Outdated, Refusal
from bot.model.tournaments.tournament import (
    MOST_ENTRANTS,
    Entrant,
    Stage,
    Tournament,
    TournamentView,
)

_LEADERS = 10
_CALLED_STAGES = (Stage.QUALIFIER, Stage.ARRIVAL)  # their players may have entered days ago


class TournamentTransaction:
    def __init__(self, tx: Transaction, tournament: Tournament) -> None:
        self.tx, self.tournament, self.plan = tx, tournament, tournament.plan
        self.bank, self.now = tx.bank(tournament.server_id), tx.now
        self.rows = tx.store.tournaments

    def view(self) -> TournamentView:
        tournament, accounts = self.tournament, self.tx.store.accounts
        leaders = [e for e in self.rows.ranked(tournament.id, _LEADERS) if not e.dropped]
        finalists = tournament.final.run.stacks if tournament.final else ()
        named = {tournament.host, *finalists, *(entrant.account for entrant in leaders)}
        to_call = []
        if tournament.stage in _CALLED_STAGES and tournament.announced is not tournament.stage:
            playing = {*(finalists or self.ranking())} - self.dropped()
            to_call = [a.user_id for a in accounts.by_ids(playing).values() if a.user_id]
        entrants, done = self.counts()
        players, settings = accounts.by_ids(named), self.bank.settings
        return TournamentView(
            tournament, entrants, done, leaders, players, settings, self.now, to_call
        )

    def save(self) -> TournamentView:
        self.tournament.version += 1
        self.rows.save(self.tournament)
        return self.view()

    def save_entrant(self, entrant: Entrant) -> None:
        self.rows.save_entrant(self.tournament, entrant)

    def require(self, *stages: Stage) -> None:
        if self.tournament.stage not in stages:
            raise Outdated(
                "This button is from an earlier stage of the tournament. Use `/tournament show` "
                "to see it now."
            )

    def enter_stage(self, stage: Stage) -> None:
        self.tournament.stage = stage
        self.tournament.step += 1

    def ranking(self) -> list[int]:
        """Return every entrant's account id, the best qualifier first."""
        return self.rows.ranking(self.tournament.id)

    def entrant(self, person: Person) -> tuple[Account, Entrant]:
        account = self.bank.find(person.user_id)
        if account is None or not (entrant := self.entry_of(account.id)):
            raise Refusal("You haven't entered this tournament, but you can watch it.")
        if entrant.dropped:
            raise Refusal(
                "You are out of this tournament, because you took a break or were blocked. You "
                "can still watch it."
            )
        self.bank.rename(account, person.name)
        return account, entrant

    def entry_of(self, account: int) -> Entrant | None:
        return self.rows.entrant(self.tournament.id, account)

    def counts(self) -> tuple[int, int]:
        """Return how many have entered, and how many of them are done with their qualifier."""
        return self.rows.counts(self.tournament.id)

    def dropped(self) -> set[int]:
        return self.rows.dropped(self.tournament.id)

    def pay(self, kind: Kind, chips: Mapping[int, int]) -> None:
        """Pay these entrants, by account, and release the buy-ins that were held for them."""
        entrants = [
            e for e in self.rows.ranked(self.tournament.id, MOST_ENTRANTS) if e.account in chips
        ]
        pay_entrants(
            self.bank,
            self.tournament.id,
            kind,
            {e.account: (chips[e.account], e.held) for e in entrants},
        )
        for entrant in entrants:
            self.save_entrant(replace(entrant, held=0))

    def refund(self, accounts: Collection[int]) -> None:
        self.pay(Kind.BUY_IN_BACK, dict.fromkeys(accounts, self.plan.buy_in))
        self.rows.remove_entrants(self.tournament.id, accounts)


def pay_entrants(
    bank: Bank, tournament_id: int, kind: Kind, due: Mapping[int, tuple[int, int]]
) -> None:
    """Post (chips to pay, held chips to release) for each account.

    What is due to someone who was forgotten goes the way of their balance.
    """
    for account in bank.store.accounts.by_ids([a for a in due if any(due[a])]).values():
        chips, held = due[account.id]
        bank.post(account, Movement(kind, chips, -held, tournament_id if held else None))
        if account.user_id is None:
            bank.post(account, Movement(Kind.FORGOTTEN, -chips))
        bank.erase_if_due(account)
