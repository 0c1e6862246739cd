from unittest.mock import Mock, call

import pytest

from bot.casino.live.wait_clock import UNSHOWN_SECONDS, WaitClock
from tests.casino.harness import ANN, BO, CY, NOON


@pytest.fixture
def told():
    return Mock()


@pytest.fixture
def keeper(house, timers, told):
    keeper = WaitClock(
        house.clock, expired=told.expired, halfway=told.halfway, never_shown=told.never_shown
    )
    keeper.connection_changed(lambda _: True)
    return keeper


@pytest.fixture
def view(table, keeper):
    """Ann's turn of 45 seconds, not yet shown."""
    keeper.changed(view := table.seat(ANN, BO))
    return view


def test_a_wait_runs_from_when_it_is_shown_with_a_nudge_halfway(house, keeper, view, told):
    house.wait(100)
    assert keeper.deadline(view) == NOON + 145
    keeper.shown(view)
    house.wait(22)
    assert told.mock_calls == []
    house.wait(1)
    assert told.mock_calls == [call.halfway(view)]
    house.wait(21)
    told.expired.assert_not_called()
    house.wait(1)
    told.expired.assert_called_once_with(view, view.table.wait)
    house.wait(UNSHOWN_SECONDS)
    told.never_shown.assert_not_called()


def test_a_lone_player_is_not_nudged(house, table, keeper, told):
    keeper.changed(view := table.deal(ANN))
    keeper.shown(view)
    house.wait(600)
    assert told.mock_calls == [call.expired(view, view.table.wait)]


def test_someone_elses_bet_does_not_extend_a_turn(house, table, keeper, view):
    keeper.shown(view)
    house.wait(10)
    keeper.changed(newer := table.bet(CY))
    keeper.shown(newer)
    assert keeper.deadline(newer) == NOON + 45


def test_an_older_screen_does_not_start_the_next_turn(house, table, keeper, view, told):
    keeper.shown(view)
    keeper.changed(newer := table.move(ANN, "stand"))
    keeper.shown(view)
    house.wait(UNSHOWN_SECONDS - 1)
    assert told.mock_calls == []
    house.wait(1)
    assert told.mock_calls == [call.never_shown(newer)]


def test_a_settled_table_has_no_clock(house, table, keeper, view, told):
    table.move(ANN, "stand")
    keeper.changed(over := table.move(BO, "stand"))
    keeper.shown(over)
    house.wait(UNSHOWN_SECONDS)
    assert (keeper.deadline(over), keeper.start_afresh(table.place)) == (None, None)
    assert told.mock_calls == []


def test_an_outage_stops_the_clock_and_it_restarts_in_full(house, keeper, view, told):
    keeper.shown(view)
    house.wait(30)
    assert keeper.connection_changed(lambda _: True) == []
    assert keeper.connection_changed(lambda _: False) == []
    keeper.start_afresh(view.table.place)
    keeper.shown(view)
    house.wait(UNSHOWN_SECONDS)
    assert keeper.connection_changed(lambda _: True) == [view]
    keeper.shown(view)
    house.wait(44)
    assert [made[0] for made in told.mock_calls] == ["halfway"]
    house.wait(1)
    told.expired.assert_called_once()


def test_a_shown_turn_does_not_run_out_in_an_outage(house, keeper, view, told):
    keeper.shown(view)
    keeper.connection_changed(lambda _: False)
    house.wait(UNSHOWN_SECONDS)
    assert told.mock_calls == []
