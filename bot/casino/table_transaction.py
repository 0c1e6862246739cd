"""A table transaction changes one table, and keeps its cards and the ledger in step."""

import secrets
from collections.abc import Callable, Sequence

from bot.casino.bank import Bank
from bot.game.round import Round
from bot.game.shoe import SECRET_BYTES, Shoe
from bot.model.accounts import Account, Kind, Movement, Person
from bot.model.economy.claims import old_enough_at, top_up_chips
from bot.model.live import Wait
from bot.model.tables.parts import Closing, DealtRound, NextRound
from bot.model.tables.table import Table, TableView
from bot.storage.store import Store

Shuffler = Callable[[bytes, Sequence[bytes], int], Shoe]


def new_secret() -> str:
    return secrets.token_hex(SECRET_BYTES)


def commit_to_a_round(store: Store) -> NextRound:
    return NextRound(store.tables.take_round_number(), new_secret())


class TableTransaction:
    def __init__(self, bank: Bank, table: Table, shuffler: Shuffler) -> None:
        self.bank, self.table, self._shuffler = bank, table, shuffler
        self.now, self.settings, self._store = bank.now, bank.settings, bank.store
        self.players = bank.store.accounts.by_ids(table.accounts)

    def view(self) -> TableView:
        broke = [account for account, player in self.players.items() if self._may_top_up(player)]
        limited = {a.id: self.bank.stakeable(a) for a in self.players.values() if a.limited}
        return TableView(self.table, self.players, self.settings, self.now, broke, limited)

    def save(self) -> TableView:
        self.table.version += 1
        self._store.tables.save(self.table, self.now)
        return self.view()

    def find(self, person: Person) -> Account | None:
        """Return the person's account if they have one, and bring its name up to date."""
        seated = (a for a in self.players.values() if a.user_id == person.user_id)
        if account := next(seated, None) or self.bank.find(person.user_id):
            self.bank.rename(account, person.name)
            self.players[account.id] = account
        return account

    def admit(self, person: Person) -> Account:
        account = self.find(person) or self.bank.open_account(person)
        return self.players.setdefault(account.id, account)

    def shoe(self, deal: DealtRound) -> Shoe:
        return self._shoe(deal.secret, deal.word_hashes, deal.round.rules.decks)

    def stake(self, account: Account, kind: Kind, chips: int, number: int) -> None:
        self.bank.post(account, Movement(kind, -chips, chips, number))

    def bet(self, account: Account, chips: int) -> None:
        """Bet on the next round, in place of any bet that is there."""
        upcoming = self.table.upcoming
        if earlier := upcoming.bets.get(account.id):
            self._refund(account, earlier)
        self.stake(account, Kind.BET, chips, upcoming.number)
        self.table.add_bet(account.id, chips, self.now)

    def return_bet(self, account: Account) -> int:
        chips = self.table.take_bet_off(account.id, self.now)
        self._refund(account, chips)
        return chips

    def unseat(self, account: Account) -> None:
        """Return an undealt bet, and keep no seat. A dealt hand is still played out."""
        if account.id in self.table.upcoming.bets:
            self.return_bet(account)
        self.table.give_up_seat(account.id)
        self.deal_if_ready()

    def deal_if_ready(self) -> None:
        if self.table.ready_to_deal(self.now, self.settings.seats):
            self.deal()

    def deal(self) -> None:
        table, upcoming, settings = self.table, self.table.upcoming, self.settings
        givers = [account for account in upcoming.bets if account in upcoming.word_hashes]
        words = [upcoming.word_hashes[account] for account in givers]
        game = Round.deal(
            settings.rules,
            upcoming.bets,
            self._shoe(upcoming.secret, words, settings.rules.decks),
            spare_chips={a: self.bank.stakeable(self.players[a]) for a in upcoming.bets},
            all_at_once=len(upcoming.bets) > 1 and table.plays_all_at_once(settings),
        )
        deal = DealtRound(
            upcoming.number,
            upcoming.secret,
            words,
            settings.turn_seconds,
            game,
            hints=settings.hints,
            word_givers=givers,
        )
        table.begin(deal, commit_to_a_round(self._store), self.now)
        self.pay_if_over(deal)

    def expire(self, wait: Wait) -> None:
        if self.table.wait != wait:
            return
        if deal := self.table.running:
            deal.round.time_out(self.shoe(deal))
            self.pay_if_over(deal)
        elif self.table.upcoming.bets:
            self.deal()
        else:
            self.close()
            self.table.closing = Closing(nobody_bet=True)

    def close(self) -> None:
        """Close the table. Dealt hands stand and are paid as usual; only undealt bets go back."""
        table = self.table
        if table.closed:
            return
        table.closing = Closing(table.running is not None, bool(table.upcoming.bets))
        for account in list(table.upcoming.bets):
            self.return_bet(self.players[account])
        if deal := table.running:
            deal.round.stand_all(self.shoe(deal))
            self.pay_if_over(deal)
        table.lobby_since, table.closed, table.returned = None, True, None

    def pay_if_over(self, deal: DealtRound) -> None:
        game, seats = deal.round, deal.round.seats
        if not game.over:
            return
        for seat in seats:
            player = self.players[seat.player]
            self.bank.post(player, Movement(Kind.PAYOUT, seat.payout, -seat.staked, deal.number))
            blackjack = seat.has_blackjack(game.rules)
            self._store.rankings.count_round(seat, blackjack, self.bank.week, self.now)
        self.table.finish(deal, {s.player: self.players[s.player].chips for s in seats}, self.now)
        self._store.tables.record_round(self.table.place.server_id, deal)
        for seat in seats:
            self.bank.erase_if_due(self.players[seat.player])

    def _refund(self, account: Account, chips: int) -> None:
        self.bank.post(account, Movement(Kind.REFUND, chips, -chips, self.table.upcoming.number))

    def _may_top_up(self, account: Account) -> bool:
        if account.chips >= self.settings.min_bet or account.barred(self.now):
            return False
        if not top_up_chips(self.settings):
            return False
        in_tournaments, can_withdraw = self._store.tournaments.buy_ins_of(account.id)
        if account.held > in_tournaments or can_withdraw:
            return False
        due = self._store.claims.get(account.id).next_top_up(self.now, self.settings)
        user_id = account.user_id
        return user_id is not None and self.now >= max(due, old_enough_at(user_id, self.settings))

    def _shoe(self, secret: str, word_hashes: list[str], decks: int) -> Shoe:
        return self._shuffler(bytes.fromhex(secret), list(map(bytes.fromhex, word_hashes)), decks)
