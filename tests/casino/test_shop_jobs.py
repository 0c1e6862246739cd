"""Paying for a role, and settling that purchase exactly once."""

from dataclasses import replace

import pytest

from bot.casino.economy import shop
from bot.casino.privacy.forgetting import forget
from bot.model.calendar import DAY
from bot.model.economy.shop import Offer
from bot.model.refusal import Outdated
from tests.casino.harness import ADMIN, ANN, BO, NOON, SERVER, refused

VIP = Offer(role_id=500, price=300, days=7)


def put_on_sale(house, offer=VIP, admin=ADMIN):
    def job(bank):
        bank.store.shop.save_listing(SERVER, offer, bank.open_account(admin).id)
        return shop.listings(bank)[offer.role_id]

    return house.bank(job)


def buy(house, listing, request=1):
    return house.bank(shop.pay, ANN, listing, "VIP", request, NOON)


@pytest.fixture
def listing(house):
    house.set_chips(ANN, 1000)
    return put_on_sale(house)


@pytest.mark.parametrize(
    ("offer", "admin"),
    [(VIP._replace(price=301), ADMIN), (VIP._replace(days=1), ADMIN), (VIP, BO)],
    ids=["price", "days", "seller"],
)
def test_an_offer_that_changed_since_it_was_shown_is_not_charged(house, listing, offer, admin):
    put_on_sale(house, offer, admin)
    with refused("offer has changed", Outdated):
        buy(house, listing)
    assert house.chips(ANN) == (1000, 0)


def test_a_role_that_was_taken_off_sale_is_not_charged(house, listing):
    house.bank(lambda bank: bank.store.shop.drop_listing(SERVER, VIP.role_id))
    with refused("offer has changed", Outdated):
        buy(house, listing)
    assert house.chips(ANN) == (1000, 0)


def test_a_players_last_chips_are_enough_for_a_role(house, listing):
    house.set_chips(ANN, VIP.price - 1)
    with refused("That role costs"):
        buy(house, listing)
    house.set_chips(ANN, VIP.price)
    buy(house, listing)
    assert house.chips(ANN) == (0, 0)


def test_someone_who_is_about_to_be_erased_cannot_buy(house, table, listing):
    table.deal(ANN)
    house.tx(forget, ANN.user_id)
    with refused("about to be erased"):
        buy(house, listing)


def test_a_purchase_is_refunded_once_and_then_gives_no_role(house, listing):
    purchase = buy(house, listing)
    assert house.bank(shop.refund, purchase)
    assert not house.bank(shop.refund, purchase)
    assert house.bank(shop.confirm, purchase) is None
    assert house.chips(ANN) == (1000, 0)


def test_a_late_answer_about_one_purchase_does_not_settle_the_next(house, listing):
    first = buy(house, listing)
    house.bank(shop.refund, first)
    second = buy(house, listing, request=2)
    assert not house.bank(shop.refund, first)
    assert house.bank(shop.confirm, first) is None
    assert (house.chips(ANN), house.bank(shop.purchase_of, second.holder)) == ((700, 0), second)


def test_a_role_that_was_given_is_neither_refunded_nor_prolonged(house, listing):
    purchase = buy(house, listing)
    ends = house.bank(shop.confirm, purchase)
    house.wait(DAY)
    assert not house.bank(shop.refund, purchase)
    assert house.bank(shop.confirm, purchase) is None
    assert house.bank(shop.purchase_of, purchase.holder).due_at == ends == NOON + 7 * DAY
    assert house.chips(ANN) == (700, 0)


def test_no_refund_goes_to_someone_who_was_forgotten(house, listing):
    purchase = buy(house, listing)
    house.tx(forget, ANN.user_id)
    assert not house.bank(shop.refund, purchase)
    assert house.store.accounts.by_ids([purchase.account])[purchase.account].chips == 0


async def test_no_refund_is_promised_while_a_new_season_is_starting(house, casino, listing):
    purchase = buy(house, listing)
    house.bank(lambda bank: bank.save_server(replace(bank.server, changing_season=True)))
    refunded = await casino.write(SERVER, lambda b: shop.refund(b, purchase), even_if_closed=True)
    assert (refunded, house.chips(ANN)) == (False, (700, 0))
