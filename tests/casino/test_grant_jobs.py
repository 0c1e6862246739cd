"""Whom a grant to everyone passes over."""

from dataclasses import replace

from bot.casino.admin import granting
from bot.casino.privacy.forgetting import forget
from bot.model.accounts import MAX_BALANCE, Kind, Movement
from tests.casino.harness import ADMIN, ANN, BO, SERVER


def raise_to(bank, person, chips):
    account = bank.open_account(person)
    bank.post(account, Movement(Kind.GRANT, chips - account.chips))


async def finish(casino):
    """Returns how many people got the chips."""
    return (await casino.long_work.run(granting.GRANT_TO_ALL, SERVER).finished()).people


async def test_a_grant_to_all_stops_at_the_ceiling_counting_chips_on_tables(house, table, casino):
    table.win(ANN, BO)
    house.bank(raise_to, ANN, MAX_BALANCE - 49)
    house.bank(raise_to, BO, MAX_BALANCE - 50)
    house.table(11).deal(ANN)
    house.bank(granting.begin, ADMIN, 50, "")
    assert await finish(casino) == 1
    assert (house.account(ANN).worth, house.account(BO).worth) == (MAX_BALANCE - 49, MAX_BALANCE)


async def test_a_grant_to_all_passes_over_someone_who_is_about_to_be_erased(house, table, casino):
    table.win(ANN, BO)
    house.table(11).deal(ANN)
    house.tx(forget, ANN.user_id)
    house.bank(granting.begin, ADMIN, 50, "")
    assert await finish(casino) == 1
    assert (house.chips(ANN), house.chips(BO)) == ((1000, 100), (1150, 0))


async def test_a_grant_to_all_stops_while_a_new_season_is_starting(house, table, casino):
    table.win(ANN)
    house.bank(granting.begin, ADMIN, 50, "")
    house.bank(lambda bank: bank.save_server(replace(bank.server, changing_season=True)))
    assert (await finish(casino), house.chips(ANN)) == (0, (1100, 0))
