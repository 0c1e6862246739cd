"""Chips that are put back: after a round that nobody saw, a damaged table, or a season."""

from bot.casino.admin import seasons
from bot.casino.privacy.forgetting import forget
from bot.casino.tables.abandoning import abandon
from tests.casino.harness import ADMIN, ANN, BO


def stored(house, account):
    return house.store.accounts.by_ids([account])[account]


def test_voiding_an_unseen_blackjack_takes_no_more_than_the_player_has_left(house, table):
    table.deal(ANN, "A K")
    house.set_chips(ANN, 40)
    table.run(abandon, table.state.deal.number)
    assert (table.state.closed, house.chips(ANN)) == (True, (0, 0))


def test_clearing_a_damaged_table_erases_whoever_waited_for_its_hand(house, table):
    table.deal(ANN)
    account = house.account(ANN).id
    house.tx(forget, ANN.user_id)
    house.db.execute("UPDATE tables SET state = '{'")
    table.close()
    assert (stored(house, account).user_id, stored(house, account).worth) == (None, 0)


async def test_a_new_season_gives_no_chips_to_someone_who_was_forgotten(house, casino):
    for person in (ANN, BO):
        house.set_chips(person, 5)
    account = house.account(ANN).id
    house.tx(forget, ANN.user_id)
    await casino.games.commit(lambda tx: seasons.begin(tx, ADMIN, 1, 10), even_if_closed=True)
    assert (stored(house, account).worth, house.chips(BO)) == (0, (1000, 0))
