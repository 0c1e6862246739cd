import pytest

from bot.casino.economy.free_chips import claim_daily, top_up
from bot.casino.privacy import exclusion
from bot.i18n.values import Moment
from bot.model.calendar import DAY, HOUR
from bot.model.refusal import Broke
from tests.casino.harness import ANN, NOON, refused

MIDNIGHT = NOON + 12 * HOUR


def test_daily_chips_open_again_at_midnight(house):
    assert house.bank(claim_daily, ANN).balance == 1500
    house.wait(12 * HOUR - 1)
    with refused("had today's", when=Moment(MIDNIGHT)):
        house.bank(claim_daily, ANN)
    house.wait(1)
    house.bank(claim_daily, ANN)
    assert house.chips(ANN) == (2050, 0)


def test_the_streak_bonus_grows_to_a_ceiling_and_a_missed_day_ends_it(house):
    bonuses = []
    for _ in range(12):
        bonuses.append(house.bank(claim_daily, ANN).bonus)
        house.wait(DAY)
    assert bonuses == [*range(0, 501, 50), 500]
    house.wait(12 * HOUR)
    assert house.bank(claim_daily, ANN).streak == 1


@pytest.mark.parametrize(("zone", "hours"), [("Asia/Tokyo", 12), ("America/New_York", 17)])
def test_a_change_of_time_zone_gains_no_claim(house, zone, hours):
    house.bank(claim_daily, ANN)
    house.configure(time_zone=zone)
    house.wait(hours * HOUR - 1)
    with refused("had today's", when=Moment(NOON + hours * HOUR)):
        house.bank(claim_daily, ANN)


@pytest.mark.parametrize(("zone", "hours"), [("Asia/Tokyo", 35), ("America/New_York", 40)])
def test_a_change_of_time_zone_breaks_no_streak(house, zone, hours):
    house.bank(claim_daily, ANN)
    house.configure(time_zone=zone)
    house.wait(hours * HOUR)
    assert house.bank(claim_daily, ANN).streak == 2


def test_daily_chips_can_be_turned_off(house):
    house.configure(daily_chips=0)
    with refused("turned daily {currency} off"):
        house.bank(claim_daily, ANN)


@pytest.mark.parametrize(("least", "given"), [(10, 100), (250, 250)])
def test_a_top_up_covers_the_minimum_bet(house, least, given):
    house.configure(min_bet=least)
    house.set_chips(ANN, least)
    with refused("can afford the minimum"):
        house.bank(top_up, ANN)
    house.set_chips(ANN, least - 1)
    assert house.bank(top_up, ANN) == (given, least - 1 + given, least)


def test_top_ups_are_an_hour_apart(house):
    house.set_chips(ANN, 0)
    house.bank(top_up, ANN)
    house.set_chips(ANN, 0)
    house.wait(HOUR - 1)
    with refused("next free top-up", when=Moment(NOON + HOUR)):
        house.bank(top_up, ANN)
    house.wait(1)
    assert house.bank(top_up, ANN) == (100, 100, 10)


def test_a_broke_player_is_pointed_to_daily_chips_only_while_they_wait(house):
    house.set_chips(ANN, 0)
    house.bank(top_up, ANN)
    house.set_chips(ANN, 0)
    with refused("now with `/daily`"):
        house.bank(top_up, ANN)
    house.bank(claim_daily, ANN)
    house.set_chips(ANN, 0)
    with refused("next free top-up") as caught:
        house.bank(top_up, ANN)
    assert "/daily" not in repr(caught.value.message)


def test_chips_on_a_table_rule_out_a_top_up(house, table):
    table.deal(ANN, bet="all")
    with refused("in play at a table", held=1000):
        house.bank(top_up, ANN)


def test_a_break_rules_out_a_top_up(house):
    house.set_chips(ANN, 0)
    house.tx(exclusion.take_break, ANN, 1)
    with refused("take a break"):
        house.bank(top_up, ANN)


def test_a_broke_player_is_pointed_to_daily_chips_from_midnight(house):
    house.bank(claim_daily, ANN)
    house.set_chips(ANN, 0)
    house.wait(12 * HOUR)
    with refused("now with `/daily`", Broke, balance=0):
        house.table().bet(ANN)
