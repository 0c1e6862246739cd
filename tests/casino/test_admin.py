from itertools import cycle

import pytest

from bot.casino.admin import granting, seasons
from bot.casino.admin.balances import adjust
from bot.casino.admin.settings import change_settings
from bot.casino.bank import Bank
from bot.casino.economy import history
from bot.casino.privacy.forgetting import forget
from bot.casino.transaction import Transaction
from bot.i18n.values import Chips
from bot.model.accounts import MAX_BALANCE, Kind, Movement
from bot.model.economy.rankings import SeasonChange
from bot.model.refusal import NotSaved
from bot.model.tables.parts import Closing
from tests.casino.harness import ADMIN, ANN, ANN_ELSEWHERE, BO, CY, OTHER_SERVER, SERVER, refused


@pytest.mark.parametrize(
    ("kind", "typed", "change"),
    [
        (Kind.GRANT, "5k", 5000),
        (Kind.TAKE, "1", -1),
        (Kind.TAKE, "all", -1000),
        (Kind.SET, "0", -1000),
        (Kind.SET, "1500", 500),
    ],
)
def test_an_adjustment_is_entered_with_its_admin_and_reason(house, kind, typed, change):
    assert house.bank(adjust, ADMIN, ANN, kind, typed, " prize ")[0] == change
    entry = house.entries(ANN)[0]
    assert (entry.kind, entry.actor_name, entry.note) == (kind, "admin", "prize")
    assert house.chips(ANN) == (1000 + change, 0)


@pytest.mark.parametrize("kind", [Kind.GRANT, Kind.TAKE])
def test_an_adjustment_of_nothing_is_refused(house, kind):
    with refused("at least", least=Chips(1)):
        house.bank(adjust, ADMIN, ANN, kind, "0", "")


@pytest.mark.parametrize(("bet", "typed"), [(100, "901"), (1000, "all")])
def test_chips_on_a_table_cannot_be_taken(house, table, bet, typed):
    table.deal(ANN, bet=bet)
    with refused("balance of only", balance=Chips(1000 - bet), held=Chips(bet)):
        house.bank(adjust, ADMIN, ANN, Kind.TAKE, typed, "")


def test_a_balance_over_the_ceiling_can_only_fall(house):
    house.bank(lambda bank: bank.post(bank.open_account(ANN), Movement(Kind.PAYOUT, MAX_BALANCE)))
    with refused("have more than"):
        house.bank(adjust, ADMIN, ANN, Kind.GRANT, "1", "")
    assert house.bank(adjust, ADMIN, ANN, Kind.TAKE, "1", "")[0] == -1


def test_settings_are_checked_and_kept(house):
    with refused("can't be over the maximum"):
        house.configure(max_bet=9)
    assert not house.bank(change_settings, hints=False).hints
    settings = house.bank(change_settings, decks=2)
    assert (settings.hints, settings.rules.decks) == (False, 2)
    assert house.open_bank().settings == settings


def test_opening_an_account_does_not_write_back_stale_settings(house):
    with house.transaction():
        older = house.open_bank()
        change_settings(house.open_bank(), min_bet=25)
        older.open_account(ANN)
    assert house.open_bank().settings.min_bet == 25


def test_an_account_follows_its_persons_name(house, table):
    table.lobby(ANN)
    house.bank(Bank.open_account, ANN._replace(name="annie"))
    assert house.account(ANN).name == "annie"
    table.leave(ANN)
    table.win(ANN)
    table.deal(ANN._replace(name="anna"))
    assert house.account(ANN).name == "anna"


def test_closing_stands_the_hands_and_returns_undealt_bets(house, table):
    table.deal(ANN)
    table.bet(BO)
    assert table.close() == [Closing(hands_stood=True, bets_returned=True)]
    assert table.state.closed
    assert (house.chips(ANN), house.chips(BO)) == ((1100, 0), (1000, 0))


def test_only_an_open_table_can_be_closed(table):
    with refused("no open table"):
        table.close()
    table.win(ANN)
    table.close()
    with refused("no open table"):
        table.close()


def begin_season(house, ending=1):
    with house.transaction():
        tx = Transaction(house.store, house.clock.now, house.shoes, even_if_closed=True)
        seasons.begin(tx, ADMIN, ending, 10)
    return list(tx.changed)


async def finish_season(casino):
    announced = []

    async def announce(server_id):
        announced.append(await seasons.results(casino, server_id, lambda name, rows: list(rows)))

    await casino.long_work.run(seasons.NEW_SEASON, SERVER, announce).finished()
    return announced[0] if announced else None


async def test_a_new_season_settles_every_table_and_resets_only_its_server(house, table, casino):
    second, elsewhere = house.table(11), house.table(20, OTHER_SERVER)
    (earlier := house.table(12)).win(BO, CY)
    earlier.close()
    table.deal(ANN)
    second.deal(ANN)
    elsewhere.deal(ANN_ELSEWHERE)
    for person, chips in ((BO, 1100), (CY, 1050)):
        house.set_chips(person, chips)
    house.configure(starting_chips=700)
    redrawn = begin_season(house)
    ended = await finish_season(casino)
    assert [(row.name, row.score) for row in ended.leaders] == [
        ("ann", 1200),
        ("bo", 1100),
        ("cy", 1050),
    ]
    assert ended.balances[0] == (ANN.user_id, "ann", 1200, 0, False)
    assert sorted(redrawn) == [table.place, second.place]
    assert (house.chips(ANN), house.chips(ANN_ELSEWHERE)) == ((700, 0), (900, 100))
    stats = house.bank(history.stats, ANN)
    assert (stats.season, stats.totals.rounds, house.entries(ANN)[0].season) == (2, 0, 2)


def test_a_season_ends_once(house):
    begin_season(house)
    with refused("already ended", season=1):
        begin_season(house)


async def test_the_next_season_waits_for_the_announcement(house, casino):
    begin_season(house)
    with refused("season is starting"):
        begin_season(house, 2)
    await finish_season(casino)
    begin_season(house, 2)


async def test_a_winner_who_is_forgotten_is_not_announced(house, table, casino):
    table.win(ANN, BO)
    begin_season(house)
    house.tx(forget, ANN.user_id)
    ended = await finish_season(casino)
    assert [row.name for row in ended.leaders] == ["bo"]
    assert [row[1] for row in ended.balances] == ["bo"]


async def test_a_purge_ends_a_season_change_and_refuses_another(house, table, casino, monkeypatch):
    monkeypatch.setattr(seasons, "_ACCOUNTS_A_JOB", 1)
    table.win(ANN, BO)
    house.bank(Bank.open_account, ANN_ELSEWHERE, server=OTHER_SERVER)
    begin_season(house)
    house.db.execute("UPDATE servers SET removed_at = 1")
    with house.transaction():
        house.store.servers.begin_purges(1)
        house.store.erasure.drop_what_is_live(SERVER)
    assert await finish_season(casino) is None
    house.db.execute("UPDATE servers SET changing_season = 0")
    with refused("still clearing its data"):
        begin_season(house, 2)


async def test_a_season_change_outlasts_a_failing_disk(house, table, casino, monkeypatch):
    monkeypatch.setattr(seasons, "_ACCOUNTS_A_JOB", 1)
    monkeypatch.setattr("bot.casino.live.long_work._RETRY_SECONDS", 0)
    table.win(ANN, BO)
    begin_season(house)
    for runner in (casino.database.writer, casino.database.long_reader):
        monkeypatch.setattr(runner, "run", failing_every_other_time(runner.run))
    assert len((await finish_season(casino)).balances) == 2
    assert house.store.long_work.servers_with(SeasonChange) == []
    assert house.chips(ANN) == house.chips(BO) == (1000, 0)


def failing_every_other_time(run):
    fails = cycle((True, False))

    async def flaky(job):
        if next(fails):
            raise NotSaved
        return await run(job)

    return flaky


async def test_a_grant_to_all_loses_its_reason_when_its_admin_is_forgotten(house, table, casino):
    table.win(ANN)
    house.bank(granting.begin, ADMIN, 7, "from the admin")
    house.tx(forget, ADMIN.user_id)
    await casino.long_work.run(granting.GRANT_TO_ALL, SERVER).finished()
    newest = house.entries(ANN)[0]
    assert (newest.chips, newest.note) == (7, "")
