import pytest

from bot.casino.bank import Bank
from bot.casino.economy.free_chips import claim_daily, top_up
from bot.casino.privacy import retention
from bot.casino.privacy.exclusion import set_blocked, take_break
from bot.casino.privacy.forgetting import Forgotten, forget
from bot.i18n.values import Moment
from bot.model.calendar import DAY, HOUR
from tests.casino.harness import ADMIN, ANN, ANN_ELSEWHERE, BO, NOON, OTHER_SERVER, SERVER, refused
from tests.database import INTEGRITY_ERRORS, sqlite_only

EXCLUSIONS = pytest.mark.parametrize(
    ("exclusion", "words"),
    [
        ((take_break, ANN, 1), "take a break"),
        ((set_blocked, ADMIN, ANN, True), "blocked you"),
        ((forget, ANN.user_id), "asked the bot to erase"),
    ],
)


@EXCLUSIONS
def test_exclusion_returns_undealt_bets_and_lets_a_hand_end(house, table, exclusion, words):
    lobby = house.table(11)
    lobby.lobby(ANN, BO)
    table.deal(ANN, "6 5")
    house.tx(*exclusion)
    assert (house.chips(ANN), house.chips(BO)) == ((900, 100), (900, 100))
    assert sorted(house.redrawn) == [table.place, lobby.place]
    assert table.state.awaited(house.clock.now) == []
    with refused(words):
        lobby.bet(ANN)
    with refused(words):
        table.move(ANN, "double")
    assert table.move(ANN, "stand").table.result


def test_a_table_does_not_wait_for_a_player_who_was_withdrawn(house, table):
    table.win(ANN, BO)
    table.again(ANN)
    house.tx(take_break, ANN, 1)
    assert table.deal(BO).table.running


def test_a_break_can_only_grow_and_ends_on_time(house, table):
    assert house.tx(take_break, ANN, 2) == house.tx(take_break, ANN, 1) == NOON + 2 * DAY
    house.wait(2 * DAY - 1)
    with refused("take a break", when=Moment(NOON + 2 * DAY)):
        table.bet(ANN)
    house.wait(1)
    assert table.deal(ANN).table.running


def test_a_block_is_set_once_and_lifted_once(house, table):
    house.tx(set_blocked, ADMIN, ANN, True)
    with refused("already blocked"):
        house.tx(set_blocked, ADMIN, ANN, True)
    house.tx(set_blocked, ADMIN, ANN, False)
    with refused("not blocked"):
        house.tx(set_blocked, ADMIN, ANN, False)
    assert table.deal(ANN).table.running


def test_forgetting_erases_a_person_with_an_undealt_bet_and_their_chips(house, table):
    table.lobby(ANN)
    account = house.account(ANN).id
    assert house.tx(forget, ANN.user_id) is Forgotten.EVERYWHERE
    left = house.store.accounts.by_ids([account])[account]
    assert (left.user_id, left.name, left.worth) == (None, "", 0)


def test_forgetting_waits_only_where_a_hand_is_live(house, table):
    table.deal(ANN)
    house.bank(Bank.open_account, ANN_ELSEWHERE, server=OTHER_SERVER)
    assert house.tx(forget, ANN.user_id) is Forgotten.AFTER_THE_HAND
    assert house.account(ANN_ELSEWHERE) is None
    table.move(ANN, "stand")
    assert house.account(ANN) is None


@pytest.mark.parametrize(("seconds", "chips"), [(30 * DAY - 1, 0), (30 * DAY, 1000)])
def test_being_forgotten_gives_no_new_starting_chips_for_30_days(house, seconds, chips):
    house.bank(Bank.open_account, ANN)
    house.tx(forget, ANN.user_id)
    house.wait(seconds)
    assert house.bank(Bank.spendable, ANN.user_id) == chips
    assert house.bank(Bank.open_account, ANN).chips == chips
    assert house.tx(forget, ANN.user_id) is Forgotten.EVERYWHERE


def test_being_forgotten_counts_as_claiming_all_free_chips(house):
    house.bank(Bank.open_account, ANN)
    house.tx(forget, ANN.user_id)
    with refused("day that you erase"):
        house.bank(claim_daily, ANN)
    with refused("next free top-up", when=Moment(NOON + HOUR)):
        house.bank(top_up, ANN)
    house.wait(DAY)
    assert house.bank(claim_daily, ANN).streak == 1


def test_a_break_and_a_block_outlast_being_forgotten(house):
    until = house.tx(take_break, ANN, 7)
    house.tx(set_blocked, ADMIN, ANN, True)
    house.tx(forget, ANN.user_id)
    house.bank(Bank.open_account, ANN)
    assert (house.account(ANN).break_until, house.account(ANN).blocked) == (until, True)


def test_a_server_that_is_being_purged_refuses_everything(house, table):
    table.win(ANN)
    house.store.servers.set_removed(SERVER, NOON)
    house.store.servers.begin_purges(NOON)
    with refused("still clearing its data"):
        house.bank(claim_daily, ANN)
    with refused("still clearing its data"):
        table.bet(BO)


def test_only_a_purge_can_delete_from_the_ledger(house):
    house.bank(Bank.open_account, ANN)
    with pytest.raises(INTEGRITY_ERRORS, match="append-only"):
        house.store.erasure.purge_some(SERVER)


async def test_a_server_is_settled_on_removal_and_purged_after_30_days(house, table, casino):
    table.deal(ANN)
    house.table(20, OTHER_SERVER).deal(ANN_ELSEWHERE)
    await retention.note_removal(casino, SERVER)
    house.wait(30 * DAY - 1)
    await retention.delete_what_is_due(casino, {OTHER_SERVER})
    assert house.chips(ANN) == (1100, 0)
    house.wait(1)
    await retention.delete_what_is_due(casino, {OTHER_SERVER})
    assert (house.account(ANN), table.state) == (None, None)
    assert house.chips(ANN_ELSEWHERE) == (900, 100)
    assert house.bank(Bank.open_account, ANN).chips == 1000


async def test_a_return_starts_the_30_days_again(house, table, casino):
    table.win(ANN)
    await retention.note_removal(casino, SERVER)
    await retention.note_return(casino, SERVER)
    for kept in (True, False):
        house.wait(30 * DAY)
        await retention.delete_what_is_due(casino, set())
        assert (house.account(ANN) is not None) is kept


async def test_a_trace_is_dropped_after_30_days(house, casino):
    house.bank(Bank.open_account, ANN)
    house.tx(forget, ANN.user_id)
    for seconds, kept in ((30 * DAY - 1, True), (1, False)):
        house.wait(seconds)
        await retention.delete_what_is_due(casino, {SERVER})
        assert (house.store.erasure.record_of(SERVER, ANN.user_id) is not None) is kept


def test_a_withdrawal_deals_the_bets_that_waited_for_nobody_else(house, table):
    table.seat(ANN, BO)
    table.bet(ANN)
    table.bet(BO)
    table.move(ANN, "stand")
    table.move(BO, "stand")
    house.stack("K 9", dealer="9 9")
    house.tx(take_break, ANN, 1)
    assert table.state.running.round.seats[0].player == house.account(BO).id


async def test_a_table_with_no_players_is_purged_too(house, table, casino):
    table.lobby()
    await retention.note_removal(casino, SERVER)
    house.wait(30 * DAY)
    await retention.delete_what_is_due(casino, set())
    assert table.state is None


@sqlite_only
async def test_erased_data_does_not_linger_in_the_write_ahead_log(house, casino, path):
    house.bank(Bank.open_account, ANN._replace(name="Annabelle"))
    house.tx(forget, ANN.user_id)
    await retention.delete_what_is_due(casino, {SERVER})
    assert b"Annabelle" not in path.with_name(f"{path.name}-wal").read_bytes()
