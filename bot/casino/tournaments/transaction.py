"""One tournament inside one transaction."""

from collections.abc import Collection, Mapping

from bot.casino.transaction import Transaction
from bot.model.accounts import Account, Kind, Movement, Person
from bot.model.refusal import Outdated, Refusal
from bot.model.tournaments.tournament import Entrant, Stage, Tournament


class TournamentTransaction:
    def __init__(self, tx: Transaction, tournament: Tournament) -> None:
        self.tx, self.tournament, self.plan = tx, tournament, tournament.plan
        self.bank, self.now = tx.bank(tournament.server_id), tx.now
        self.rows = tx.store.tournaments

    @classmethod
    def open(cls, tx: Transaction, server_id: int, tournament_id: int) -> "TournamentTransaction":
        tournament = tx.store.tournaments.get(tournament_id)
        if tournament is None or tournament.server_id != server_id or not tournament.live:
            raise Outdated("That tournament is over, so nothing was changed.")
        return cls(tx, tournament)

    def save(self) -> None:
        self.rows.save(self.tournament)
        self.tx.note_changed(self.tournament)

    def save_entrant(self, entrant: Entrant) -> None:
        self.rows.save_entrant(self.tournament, entrant)
        self.tx.note_changed(self.tournament)

    def require(self, *stages: Stage) -> None:
        if self.tournament.stage not in stages:
            raise Outdated("The tournament has moved on from that screen, so nothing was changed.")

    def enter_stage(self, stage: Stage) -> None:
        self.tournament.stage = stage
        self.tournament.step += 1

    def ranking(self) -> list[int]:
        """Every entrant's account, the best qualifier first."""
        return self.rows.ranking(self.tournament.id)

    def entrant(self, person: Person) -> tuple[Account, Entrant]:
        account = self.bank.find(person.user_id)
        if account is None or not (entrant := self.rows.entrant(self.tournament.id, account.id)):
            raise Refusal("You haven't entered this tournament.")
        if entrant.dropped:
            raise Refusal("A break or a block has put you out of this tournament.")
        self.bank.rename(account, person.name)
        return account, entrant

    def dropped(self) -> set[int]:
        return self.rows.dropped(self.tournament.id)

    def pay(self, kind: Kind, chips: Mapping[int, int]) -> None:
        """By account. What is due to someone who was forgotten goes the way of their balance."""
        accounts = self.bank.store.accounts.by_ids([a for a in chips if chips[a]]).values()
        self.bank.post_all([(to, Movement(kind, chips[to.id])) for to in accounts])
        for erased in (account for account in accounts if account.user_id is None):
            self.bank.post(erased, Movement(Kind.FORGOTTEN, -chips[erased.id]))

    def refund(self, accounts: Collection[int]) -> None:
        self.pay(Kind.BUY_IN_BACK, dict.fromkeys(accounts, self.plan.buy_in))
        self.rows.remove_entrants(self.tournament.id, accounts)
        self.tx.note_changed(self.tournament)
