"""What was done while the clock was ahead locks nobody out once it is back."""

from contextlib import contextmanager

from bot.casino.bank import Bank
from bot.casino.economy.free_chips import claim_daily, top_up
from bot.casino.economy.gifts import give
from bot.casino.privacy import retention
from bot.casino.privacy.forgetting import forget
from bot.model.calendar import DAY
from tests.casino.harness import ANN, BO, SERVER, refused


@contextmanager
def clock_ahead(house, seconds=365 * DAY):
    house.clock.now += seconds
    yield
    house.clock.now -= seconds


def test_daily_chips_are_due_once_and_the_streak_goes_on(house):
    with clock_ahead(house):
        house.bank(claim_daily, ANN)
    assert house.bank(claim_daily, ANN).streak == 2
    with refused("had today's"):
        house.bank(claim_daily, ANN)


def test_a_small_correction_gains_no_claim(house):
    with clock_ahead(house, 30):
        house.bank(claim_daily, ANN)
    with refused("had today's"):
        house.bank(claim_daily, ANN)


def test_the_top_up_is_due(house):
    house.set_chips(ANN, 0)
    with clock_ahead(house):
        house.bank(top_up, ANN)
    house.set_chips(ANN, 0)
    assert house.bank(top_up, ANN)[0] == 100


def test_giving_opens(house, table):
    with clock_ahead(house):
        table.win(ANN)
    house.wait(DAY)
    assert house.bank(give, ANN, BO, "1") == 1


def test_the_gift_limit_starts_again(house, table):
    table.win(ANN)
    with clock_ahead(house):
        house.bank(give, ANN, BO, "1000")
    house.wait(DAY)
    assert house.bank(give, ANN, BO, "1") == 1


async def test_a_trace_from_the_future_is_deleted(house, casino):
    for person, ahead in ((ANN, 365 * DAY), (BO, 30)):
        house.bank(Bank.open_account, person)
        with clock_ahead(house, ahead):
            house.tx(forget, person.user_id)
    await retention.delete_what_is_due(casino, [SERVER])
    assert house.store.erasure.record_of(SERVER, ANN.user_id) is None
    assert house.store.erasure.record_of(SERVER, BO.user_id)


def test_a_trace_stops_withholding_chips(house):
    house.bank(Bank.open_account, ANN)
    with clock_ahead(house):
        house.tx(forget, ANN.user_id)
    house.wait(30 * DAY)
    assert house.bank(claim_daily, ANN).balance == 1500
