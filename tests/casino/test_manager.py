import asyncio
from unittest.mock import Mock

import pytest

from bot.casino.admin.closing import close_tables
from bot.casino.coaching.queue import Priority, WorkQueue
from bot.casino.live.wait_clock import UNSHOWN_SECONDS
from bot.casino.privacy.exclusion import take_break
from bot.casino.tables import arriving
from bot.casino.tables.game import TABLES
from bot.model.refusal import NotSaved
from bot.model.tables.table import LONE_PLAYER_SECONDS, UNUSED_LOBBY_SECONDS, TableView
from tests.casino.harness import ADMIN, ANN, BO, NOON, refused
from tests.disk import failing_commits


@pytest.fixture
def listener():
    return Mock()


@pytest.fixture
def games(casino, listener):
    casino.games.listeners.append(listener)
    return casino.games


@pytest.fixture
def wait(house, tasks):
    """Moves the clock, and lets the work that this starts finish."""

    async def wait(seconds):
        house.wait(seconds)
        await tasks.finish(30)

    return wait


@pytest.fixture
async def dealt(house, table, games):
    """Ann's winning hand, not yet shown."""
    games.connection_changed(lambda _: True)
    house.stack("K 9", dealer="9 9")
    return await bet(games, table.place, ANN)


async def bet(games, place, person):
    def job(tx):
        arriving.arrive(table_tx := tx.table(place), person, "100")
        return table_tx

    return await games.change(job, place)


def redrawn(listener):
    return [made.args[0].table for made in listener.redraw.mock_calls]


async def test_a_wait_that_runs_out_is_settled_and_redrawn(house, games, dealt, listener, wait):
    games.shown(dealt)
    await wait(LONE_PLAYER_SECONDS)
    assert house.chips(ANN) == (1100, 0)
    assert [(bool(state.result), state.closed) for state in redrawn(listener)] == [(True, False)]


async def test_a_table_that_is_never_shown_is_closed(house, table, dealt, wait):
    await wait(UNSHOWN_SECONDS)
    assert (table.state.closed, house.chips(ANN)) == (True, (1100, 0))


async def test_a_failed_commit_gives_the_player_their_time_back(
    house, table, games, dealt, database, listener, errors, wait
):
    games.shown(dealt)
    await wait(100)
    async with failing_commits(database):
        with refused("can't use its database", NotSaved):
            await bet(games, table.place, BO)
    assert errors.take()
    assert redrawn(listener) == [dealt.table]
    assert games.deadline(dealt) == house.clock.now + LONE_PLAYER_SECONDS


async def test_a_bug_in_a_deadline_is_logged_and_the_clock_restarts(
    games, dealt, listener, errors, wait, monkeypatch
):
    monkeypatch.setattr(type(dealt.table.deal.round), "time_out", Mock(side_effect=KeyError))
    games.shown(dealt)
    await wait(LONE_PLAYER_SECONDS)
    assert "KeyError" in errors.take()[0]
    assert redrawn(listener) == [dealt.table]


async def test_a_change_across_tables_redraws_them_and_resets_their_clocks(table, games, listener):
    view = await bet(games, table.lobby().table.place, ANN)
    assert games.deadline(view)
    await games.commit(lambda tx: take_break(tx, ANN, 1))
    assert (redrawn(listener), table.state.wait.kind) == ([table.state], "lobby")
    assert games.deadline(view) == NOON + UNUSED_LOBBY_SECONDS


async def test_no_clock_runs_before_the_first_connection(house, table, games, wait):
    table.deal(ANN)
    await games.recover()
    await wait(UNSHOWN_SECONDS)
    assert house.chips(ANN) == (900, 100)


async def test_recovered_tables_are_redrawn_once_when_connected(house, table, games, listener):
    over, lobby = house.table(11), house.table(12)
    table.deal(ANN)
    over.win(BO)
    lobby.lobby()
    await games.recover()
    games.connection_changed(lambda _: False)
    assert redrawn(listener) == []
    games.connection_changed(lambda _: True)
    games.connection_changed(lambda _: True)
    assert redrawn(listener) == [table.state, over.state, lobby.state]


async def test_listeners_hear_of_an_idle_player(house, table, games, listener, wait):
    view = table.seat(ANN, BO)
    await games.recover()
    games.connection_changed(lambda _: True)
    games.shown(view)
    await wait(30)
    listener.nudge.assert_called_once_with(view)


async def test_a_tables_message_is_remembered(table, games, dealt, wait):
    games.remember(dealt, message_id=77)
    await wait(0)
    assert (await games.look(TABLES, table.place)).table.message_id == 77


async def test_clearing_a_damaged_table_stops_its_clock(house, table, games, dealt, listener):
    house.db.execute("UPDATE tables SET state = '{'")
    await games.commit(lambda tx: close_tables(tx, ADMIN, table.place, None))
    listener.drop.assert_called_once_with(table.place)
    assert (games.count_waiting(TableView), house.chips(ANN)) == (0, (1000, 0))


async def test_the_coach_takes_hints_first_and_bounds_its_queue(monkeypatch):
    queue, order = WorkQueue(), []

    async def in_the_process(work, key):
        order.append(key)

    monkeypatch.setattr(queue, "_in_the_process", in_the_process)
    *_, too_many, hint = await asyncio.gather(
        *(queue.compute(str, n, Priority.STUDY) for n in range(33)),
        queue.compute(str, "hint", Priority.HINT),
        return_exceptions=True,
    )
    with refused("coach is busy"):
        raise too_many
    assert (hint, order) == (None, ["hint", *range(32)])
