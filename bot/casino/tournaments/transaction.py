"""A tournament transaction reads and changes one tournament inside one transaction."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from bot.casino.bank import Bank
from bot.casino.tournaments.calling import who_to_call
from bot.casino.transaction import Transaction
from bot.i18n.message import Message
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
NOT_YOUR_DUEL = Message("This is not your duel. To challenge someone yourself, use `/duel`.")


class TournamentTransaction:
    def __init__(self, tx: Transaction, tournament: Tournament) -> None:
        self.tx, self.tournament = tx, tournament
        self.bank, self.now = tx.bank(tournament.server_id), tx.now
        self.rows, settings = tx.store.tournaments, self.bank.settings
        if tournament.plan.weekly and tournament.stage is Stage.SIGN_UP:
            # A series outlives changes to the rules, so each week takes them as it starts.
            tournament.plan = replace(
                tournament.plan, rules=settings.rules, turn_seconds=settings.turn_seconds
            )
        self.plan = tournament.plan

    def view(self) -> TournamentView:
        tournament = self.tournament
        leaders = [e for e in self.rows.ranked(tournament.id, _LEADERS) if not e.dropped]
        finalists = tournament.final.run.stacks if tournament.final else ()
        named = {tournament.host, *finalists, *(entrant.account for entrant in leaders)}
        players = self.tx.store.accounts.by_ids({*named, tournament.opponent or tournament.host})
        called = who_to_call(self.bank, tournament)
        return TournamentView(
            tournament, *self.counts(), leaders, players, self.bank.settings, self.now, *called
        )

    def save(self) -> TournamentView:
        self.tournament.version += 1
        self.rows.save(self.tournament)
        return self.view()

    def save_entrant(self, entrant: Entrant) -> None:
        self.rows.save_entrant(self.tournament, entrant)

    def require(self, *stages: Stage) -> None:
        if self.tournament.stage not in stages:
            if self.tournament.is_duel:
                raise Outdated("The duel has started. Use the buttons that it shows now.")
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
            if self.tournament.is_duel:
                raise Refusal(NOT_YOUR_DUEL)
            raise Refusal("You haven't entered this tournament, but you can watch it.")
        if entrant.dropped:
            raise Refusal(
                "You are out of this game, because you took a break or were blocked. You "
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

    def enter(self, account: Account) -> None:
        """Take an account's entry fee, or its stake in a duel, and hold it until the end."""
        price, rival = self.plan.buy_in, self.tournament.rival_of(account.id)
        if price:
            kind = Kind.DUEL_STAKE if rival else Kind.BUY_IN
            self.bank.post(account, Movement(kind, -price, price, self.tournament.id, rival))
            self.bank.owe_receipt(account.id, account.id)
        self.save_entrant(Entrant(account.id, held=price))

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
        rival = bank.store.tournaments.rival_in(tournament_id, account.id)
        its_kind = _in_a_duel(kind, chips, held) if rival else kind
        bank.post(account, Movement(its_kind, chips, -held, tournament_id if held else None, rival))
        if account.user_id is None:
            bank.post(account, Movement(Kind.FORGOTTEN, -chips))
        bank.erase_if_due(account)


def _in_a_duel(kind: Kind, chips: int, held: int) -> Kind:
    if kind is Kind.BUY_IN_BACK or chips == held:
        return Kind.DUEL_BACK
    return Kind.DUEL_WON if chips else Kind.DUEL_LOST
