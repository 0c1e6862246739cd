"""The casino on a real database, with no Discord. Only this file builds transactions and places."""

from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from fractions import Fraction

import pytest

from bot.casino.admin import balances, closing, settings
from bot.casino.bank import Bank
from bot.casino.table_transaction import TableTransaction
from bot.casino.tables import arriving, betting, playing
from bot.casino.transaction import Transaction
from bot.game import Action
from bot.i18n.message import Message
from bot.model.accounts import Kind, Person
from bot.model.live import Place
from bot.model.refusal import Refusal
from tests.database import store_on
from tests.shoes import Shoes

SERVER, OTHER_SERVER = 1, 2
ANN, BO, CY, ADMIN = (
    Person(SERVER, user_id, name) for user_id, name in enumerate(("ann", "bo", "cy", "admin"), 101)
)
ANN_ELSEWHERE = ANN._replace(server_id=OTHER_SERVER)
NOON = datetime(2026, 1, 5, 12, tzinfo=UTC).timestamp()


def _parts(message):
    yield message
    for value in message.values.values():
        if isinstance(value, Message):
            yield from _parts(value)


@contextmanager
def refused(words, kind=Refusal, /, **values):
    """Expects exactly this type of refusal, with `words` in a text id and with these values."""
    with pytest.raises(Refusal) as caught:
        yield caught
    parts = list(_parts(caught.value.message))
    found = {name: value for part in parts for name, value in part.values.items()}
    assert type(caught.value) is kind
    assert any(words in part.text for part in parts), parts
    assert {name: found.get(name) for name in values} == values


@dataclass(eq=False)
class _Timer:
    due: float
    callback: object
    args: tuple
    pending: bool = True

    def cancel(self):
        self.pending = False


class Clock:
    """Moves only when told to. It can stand in for the event loop's timers."""

    def __init__(self):
        self.now, self._timers = NOON, []

    def __call__(self):
        return self.now

    def call_later(self, seconds, callback, *args):
        self._timers.append(timer := _Timer(self.now + seconds, callback, args))
        return timer

    def advance(self, seconds):
        end = self.now + seconds
        while due := [timer for timer in self._timers if timer.pending and timer.due <= end]:
            timer = min(due, key=lambda timer: timer.due)
            self.now, timer.pending = timer.due, False
            timer.callback(*timer.args)
        self.now = end


class House:
    def __init__(self, db):
        self.db, self.store = db, store_on(db)
        self.clock, self.shoes = Clock(), Shoes()
        self.stack, self.wait = self.shoes.stack, self.clock.advance
        self.redrawn = []

    @contextmanager
    def transaction(self):
        self.db.execute("BEGIN")
        try:
            yield
        except BaseException:
            self.db.execute("ROLLBACK")
            raise
        self.db.execute("COMMIT")

    def open_bank(self, server=SERVER):
        return Bank(self.store, server, self.clock.now)

    def bank(self, job, *args, server=SERVER, **options):
        with self.transaction():
            return job(self.open_bank(server), *args, **options)

    def tx(self, job, *args):
        with self.transaction():
            tx = Transaction(self.store, self.clock.now, self.shoes)
            result = job(tx, *args)
        self.redrawn = list(tx.changed)
        return result

    def table(self, channel=10, server=SERVER):
        return HouseTable(self, Place(server, channel))

    def configure(self, **changes):
        return self.bank(settings.change_settings, **changes)

    def set_chips(self, person, chips):
        def job(bank):
            balances.adjust(bank, ADMIN, person, Kind.SET, str(chips), "")

        self.bank(job)

    def account(self, person):
        return self.store.accounts.find(person.server_id, person.user_id)

    def chips(self, person):
        """(spendable, on tables)"""
        account = self.account(person)
        return account.chips, account.held

    def entries(self, person):
        """The newest first."""
        condition = "account = ? ORDER BY ledger.id DESC"
        return self.store.ledger._entries(condition, (self.account(person).id,))


class HouseTable:
    def __init__(self, house, place):
        self.house, self.place = house, place

    def _open(self):
        house = self.house
        return Transaction(house.store, house.clock.now, house.shoes).table(self.place)

    def run(self, job, *args):
        with self.house.transaction():
            table_tx = self._open()
            job(table_tx, *args)
            return table_tx.save()

    def expire(self, wait=None):
        return self.run(TableTransaction.expire, wait or self.state.wait)

    @property
    def view(self):
        return self._open().view()

    @property
    def state(self):
        return self.house.store.tables.get(self.place)

    @property
    def next(self):
        return self.state.upcoming.number

    def bet(self, person, chips=100):
        return self.run(arriving.arrive, person, str(chips))

    def lobby(self, *people):
        view = self.run(arriving.arrive, ANN, None)
        for person in people:
            view = self.bet(person)
        return view

    def seat(self, *people):
        """Deal everyone 19 against 18, for 100 each."""
        self.house.stack(*["K 9"] * len(people), dealer="9 9")
        self.lobby(*people)
        return self.run(betting.deal_now, people[0], self.next)

    def deal(self, person, hand="K 9", dealer="9 9", then="", bet=100):
        self.house.stack(hand, dealer=dealer, then=then)
        return self.bet(person, bet)

    def move(self, person, action):
        deal = self.state.deal
        return self.run(playing.move, person, deal.number, len(deal.round.moves), Action(action))

    def insure(self, person, take):
        return self.run(playing.insure, person, self.state.deal.number, take)

    def win(self, *people):
        """A whole round, in which everyone wins 100."""
        self.seat(*people)
        for person in people:
            self.move(person, "stand")

    def again(self, person, factor=1):
        played = self.state.deal.number
        return self.run(betting.repeat_bet, person, self.next, played, Fraction(factor))

    def close(self):
        return self.house.tx(closing.close_tables, ADMIN, self.place, None)

    def leave(self, person):
        return self.run(betting.leave, person, self.next)
