"""Who may enter a tournament, what a stack can stake, and who is paid."""

from functools import partial

import pytest

from bot.casino.privacy.exclusion import take_break
from bot.casino.privacy.forgetting import forget
from bot.casino.tournaments import final, hands, qualifier, signing_up
from bot.casino.tournaments.game import TOURNAMENTS
from bot.game import Action, Rules
from bot.model.accounts import Kind, Person
from bot.model.live import Cause
from bot.model.refusal import Outdated
from bot.model.tournaments.tournament import FINALISTS, STACK, Stage, TournamentPlan
from tests.casino.harness import ADMIN, ANN, BO, CY, SERVER, refused

CHANNEL, BUY_IN = 10, 100
WIN, PUSH, LOSE = "K K", "K 8", "K 7"  # against the dealer's 18


class Event:
    def __init__(self, house, *people, hands=1):
        self.house = house
        plan = TournamentPlan(BUY_IN, hands, 10, 0, 0, False, Rules(), 30)

        def create(tx):
            tx.save(opened := signing_up.create(tx, ADMIN, CHANNEL, plan, 600))
            return opened.tournament.place

        self.place = house.tx(create)
        for person in people:
            self.run(signing_up.enter, person)

    def run(self, job, *args):
        def in_the_tournament(tx):
            result = job(opened := TOURNAMENTS.open(tx, self.place), *args)
            tx.save(opened)
            return result

        return self.house.tx(in_the_tournament)

    @property
    def state(self):
        return self.house.store.tournaments.get(self.place.table_id)

    def expire(self):
        self.house.tx(TOURNAMENTS.expire, self.place, self.state.wait)

    def start(self):
        for _ in ("reminder", "start"):
            self.house.clock.now = self.state.wait.until
            self.expire()

    def start_final(self, *people):
        self.start()
        for person in people:
            self.run(final.arrive, person)

    def play(self, *seats):
        """One hand of the final, up to its result. Each seat is (person, bet, cards), in turn."""
        self.house.stack(*(cards for _, _, cards in seats), dealer="9 9")
        number = self.state.final.run.upcoming.number
        for person, chips, _ in seats:
            self.run(final.bet, person, number, str(chips))
        for person, _, _ in seats:
            self.act(final.act, person, moving("stand"))

    def act(self, job, person, work):
        self.run(lambda opened: job(opened, person, partial(work, opened)))


class Qualifier(Event):
    """Ann's own hands, in a field that is too large for the final table."""

    def __init__(self, house, hands):
        others = (Person(SERVER, 200 + n, f"guest{n}") for n in range(FINALISTS))
        super().__init__(house, ANN, *others, hands=hands)
        self.start()

    @property
    def series(self):
        return self.run(qualifier.act, ANN).entrant.run

    @property
    def stack(self):
        return self.series.stacks[self.house.account(ANN).id]

    def bet(self, chips, number=None):
        self.run(qualifier.bet, ANN, number or self.series.upcoming.number, str(chips))

    def deal(self, chips, hand, dealer="9 9", then=""):
        self.house.stack(hand, dealer=dealer, then=then)
        self.bet(chips)

    def move(self, action):
        self.act(qualifier.act, ANN, moving(action))

    def insure(self):
        def work(opened, run, account):
            hands.insure(opened, run, account, run.number, True)

        self.act(qualifier.act, ANN, work)


def moving(action):
    def work(opened, run, account):
        hands.move(opened, run, account, run.number, len(run.deal.round.moves), Action(action))

    return work


def spendable(house, *people):
    return [house.account(person).chips for person in people]


def test_a_players_last_chips_are_enough_for_the_buy_in(house):
    event = Event(house)
    house.set_chips(ANN, BUY_IN - 1)
    with refused("The entry fee is", balance=BUY_IN - 1):
        event.run(signing_up.enter, ANN)
    house.set_chips(ANN, BUY_IN)
    event.run(signing_up.enter, ANN)
    assert spendable(house, ANN) == [0]


def test_a_full_tournament_takes_no_more_buy_ins(house, monkeypatch):
    monkeypatch.setattr(signing_up, "MOST_ENTRANTS", 2)
    house.set_chips(CY, 1000)
    event = Event(house, ANN, BO)
    with refused("is full"):
        event.run(signing_up.enter, CY)
    assert spendable(house, ANN, BO, CY) == [900, 900, 1000]


def test_a_buy_in_can_be_withdrawn_only_before_the_start(house):
    event = Event(house, ANN, BO, CY)
    event.run(signing_up.withdraw, CY)
    event.start()
    with refused("already started"):
        event.run(signing_up.withdraw, ANN)
    assert spendable(house, ANN, BO, CY) == [900, 900, 1000]


def test_a_leader_who_drops_out_wins_nothing(house):
    event = Event(house, ANN, BO, CY)
    event.start_final(ANN, BO, CY)
    event.play((ANN, 500, WIN), (BO, 100, LOSE), (CY, 100, WIN))
    house.tx(take_break, ANN, 1)
    event.expire()
    assert [house.chips(person) for person in (ANN, BO, CY)] == [(900, 0), (900, 0), (1200, 0)]
    placed = [(placing.place, placing.account) for placing in event.state.placings]
    assert placed == [(1, house.account(CY).id), (2, house.account(BO).id)]


def test_everyone_is_refunded_when_all_finalists_drop_out(house):
    event = Event(house, ANN, BO)
    event.start()
    for person in (ANN, BO):
        house.tx(take_break, person, 1)
    event.expire()
    assert (event.state.stage, event.state.cause) == (Stage.REFUNDED, Cause.TOO_FEW)
    assert house.chips(ANN) == house.chips(BO) == (1000, 0)


def test_a_finalist_with_exactly_the_minimum_bet_plays_on(house):
    event = Event(house, ANN, BO, hands=3)
    event.start_final(ANN, BO)
    event.play((ANN, 500, LOSE), (BO, 50, PUSH))
    event.expire()
    event.play((BO, 50, PUSH), (ANN, 450, LOSE))
    event.expire()
    assert event.state.stage is Stage.FINAL
    assert event.state.final.to_bet == house.account(ANN).id


def test_lasting_longer_beats_going_out_with_more_chips(house):
    event = Event(house, ANN, BO, CY, hands=3)
    event.start_final(ANN, BO, CY)
    event.play((ANN, 500, LOSE), (BO, 500, LOSE), (CY, 50, PUSH))
    event.expire()
    event.play((BO, 50, PUSH), (CY, 50, PUSH), (ANN, 460, LOSE))
    event.expire()
    event.play((CY, 50, PUSH), (BO, 500, LOSE))
    event.expire()
    placed = [(placing.place, placing.chips) for placing in event.state.placings]
    assert placed == [(1, STACK), (2, 0), (3, 40)]


def test_a_refund_leaves_no_chips_with_someone_who_was_forgotten(house):
    event = Event(house, ANN, BO)
    event.start()
    erased = house.account(ANN).id
    house.tx(forget, ANN.user_id)
    house.tx(signing_up.cancel, ADMIN, CHANNEL)
    account = house.store.accounts.by_ids([erased])[erased]
    assert (account.user_id, account.worth) == (None, 0)
    assert (house.chips(BO), house.entries(BO)[0].kind) == ((1000, 0), Kind.BUY_IN_BACK)


@pytest.mark.parametrize(("action", "hand"), [("double", "6 5"), ("split", "8 8")])
def test_a_stack_one_chip_short_cannot_raise_and_the_hand_goes_on(house, action, hand):
    event = Qualifier(house, hands=2)
    event.deal(51, LOSE)
    event.move("stand")
    event.deal(475, hand, then="K K")
    with refused("you have only", price=475, stack=474):
        event.move(action)
    event.move("stand")
    assert (event.stack, len(event.series.rounds)) == (474, 2)


def test_a_stack_can_double_with_its_last_chips(house):
    event = Qualifier(house, hands=1)
    event.deal(500, "6 5", then="K")
    event.move("double")
    assert event.stack == 2 * STACK


def test_even_money_takes_nothing_from_the_stack(house):
    event = Qualifier(house, hands=1)
    event.deal(100, "A K", dealer="A 9")
    event.insure()
    assert event.stack == STACK + 100


def test_a_qualifier_cannot_bet_their_way_out_of_a_hand(house):
    event = Qualifier(house, hands=2)
    event.deal(100, LOSE)
    with refused("is already dealt", Outdated):
        event.bet(100)
    assert event.stack == STACK - 100


def test_an_old_bet_button_does_not_deal_the_next_qualifying_hand(house):
    event = Qualifier(house, hands=2)
    event.deal(100, WIN)
    event.move("stand")
    with refused("is already dealt", Outdated):
        event.bet(100, number=event.series.deal.number)
    assert event.stack == STACK + 100


def test_a_qualifier_gets_no_more_hands_than_the_others(house):
    event = Qualifier(house, hands=2)
    for _ in range(2):
        event.deal(100, WIN)
        event.move("stand")
    with refused("is already dealt", Outdated):
        event.bet(100)
    assert event.stack == STACK + 200
