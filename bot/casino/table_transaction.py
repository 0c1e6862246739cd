"""One table inside one transaction: keeps its cards and the ledger in step."""

import secrets
from collections.abc import Callable, Sequence

from bot.casino.bank import Bank
from bot.game.round import Phase, Round
from bot.game.shoe import SECRET_BYTES, Shoe
from bot.model.accounts import Account, Kind, Movement, Person
from bot.model.table import Deal, Place, Table, TableView, Upcoming, Wait
from bot.storage.store import Store

Shuffler = Callable[[bytes, Sequence[bytes], int], Shoe]


def new_secret() -> str:
    return secrets.token_hex(SECRET_BYTES)


class TableTransaction:
    def __init__(self, store: Store, place: Place, now: float, shuffler: Shuffler) -> None:
        self.bank = Bank(store, place.server_id, now)
        self.now, self.settings = now, self.bank.settings
        self._store, self._shuffler = store, shuffler
        self.table = store.tables.get(place) or self._new_table(place)
        self.players = store.accounts.by_ids(self.table.accounts)

    def view(self) -> TableView:
        return TableView(self.table, self.players, self.settings, self.now)

    def save(self) -> TableView:
        self.table.version += 1
        self._store.tables.save(self.table, self.now)
        return self.view()

    def known(self, person: Person) -> Account | None:
        """The person's account, if they are at this table."""
        return next((a for a in self.players.values() if a.user_id == person.user_id), None)

    def admit(self, person: Person) -> Account:
        account = self.known(person) or self.bank.open_account(person)
        self.bank.rename(account, person.name)
        return self.players.setdefault(account.id, account)

    def shoe(self, deal: Deal) -> Shoe:
        return self._shoe(deal.secret, deal.word_hashes, deal.round.rules.decks)

    def stake(self, account: Account, kind: Kind, chips: int, number: int) -> None:
        self.bank.post(account, Movement(kind, -chips, chips, number))

    def return_bet(self, account: Account) -> None:
        upcoming = self.table.upcoming
        chips = upcoming.bets.pop(account.id)
        self.bank.post(account, Movement(Kind.REFUND, chips, -chips, upcoming.number))

    def deal_if_ready(self) -> None:
        if self.table.ready_to_deal(self.now, self.settings.seats):
            self.deal()

    def deal(self) -> None:
        upcoming, rules = self.table.upcoming, self.settings.rules
        words = [upcoming.word_hashes[a] for a in upcoming.bets if a in upcoming.word_hashes]
        game = Round.deal(rules, upcoming.bets, self._shoe(upcoming.secret, words, rules.decks))
        deal = Deal(upcoming.number, upcoming.secret, words, self.settings.turn_seconds, game)
        self.table.begin(deal, self.commit_to_a_round())
        self.carry_on(deal, None)

    def carry_on(self, deal: Deal, before: Phase | None) -> None:
        """Follow up a change to the round, which was in phase `before`."""
        phase = deal.round.phase
        if Phase.PLAY in (before, phase):
            self.table.prompts = 0
        elif phase is not before:
            self.table.prompts += 1
        if phase is Phase.OVER:
            self._pay_out(deal)

    def expire(self, wait: Wait) -> None:
        if self.table.wait != wait:
            return
        if deal := self.table.running:
            before = deal.round.phase
            deal.round.time_out(self.shoe(deal))
            self.carry_on(deal, before)
        else:
            self.deal()

    def close(self) -> None:
        """Dealt hands stand and are paid as they fall; only undealt stakes return."""
        for account in list(self.table.upcoming.bets):
            self.return_bet(self.players[account])
        if deal := self.table.running:
            deal.round.stand_all(self.shoe(deal))
            self._pay_out(deal)
        self.table.lobby_since, self.table.closed = None, True

    def _pay_out(self, deal: Deal) -> None:
        seats = deal.round.seats
        for seat in seats:
            payout = Movement(Kind.PAYOUT, seat.payout, -seat.staked, deal.number)
            self.bank.post(self.players[seat.player], payout)
            self._store.rankings.count_round(seat, self.bank.week, self.now)
        self.table.finish(deal, {s.player: self.players[s.player].chips for s in seats}, self.now)
        self._store.tables.record_round(self.table.place.server_id, deal)
        for seat in seats:
            self.bank.erase_if_due(self.players[seat.player])

    def _shoe(self, secret: str, word_hashes: list[str], decks: int) -> Shoe:
        return self._shuffler(bytes.fromhex(secret), list(map(bytes.fromhex, word_hashes)), decks)

    def _new_table(self, place: Place) -> Table:
        self._store.servers.register(place.server_id)
        return Table(place, self.commit_to_a_round())

    def commit_to_a_round(self) -> Upcoming:
        return Upcoming(self._store.tables.take_round_number(), new_secret())
