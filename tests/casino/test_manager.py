import asyncio
from unittest.mock import Mock

import pytest

from bot.casino.admin.closing import close_tables
from bot.casino.coaching.queue import Priority, WorkQueue
from bot.casino.privacy.exclusion import take_break
from bot.casino.tables import arriving
from bot.casino.wait_clock import UNSHOWN_SECONDS
from bot.model.refusal import NotSaved
from bot.model.tables.table import LONE_PLAYER_SECONDS
from tests.casino.harness import ADMIN, ANN, BO, refused
from tests.disk import failing_commits


@pytest.fixture
def listener():
    return Mock()


@pytest.fixture
def tables(casino, listener):
    casino.tables.subscribe(listener)
    return casino.tables


@pytest.fixture
def wait(house, tasks):
    """Moves the clock, and lets the work that this starts finish."""

    async def wait(seconds):
        house.wait(seconds)
        await tasks.finish(30)

    return wait


@pytest.fixture
async def dealt(house, table, tables):
    """Ann's winning hand, not yet shown."""
    tables.connection_changed(lambda _: True)
    house.stack("K 9", dealer="9 9")
    return await tables.change(table.place, lambda table_tx: arriving.arrive(table_tx, ANN, "100"))


def redrawn(listener):
    return [made.args[0].table for made in listener.redraw.mock_calls]


async def test_a_wait_that_runs_out_is_settled_and_redrawn(house, tables, dealt, listener, wait):
    tables.shown(dealt)
    await wait(LONE_PLAYER_SECONDS)
    assert house.chips(ANN) == (1100, 0)
    assert [(bool(state.result), state.closed) for state in redrawn(listener)] == [(True, False)]


async def test_a_table_that_is_never_shown_is_closed(house, table, dealt, wait):
    await wait(UNSHOWN_SECONDS)
    assert (table.state.closed, house.chips(ANN)) == (True, (1100, 0))


async def test_a_failed_commit_gives_the_player_their_time_back(
    house, table, tables, dealt, database, listener, errors, wait
):
    tables.shown(dealt)
    await wait(100)
    async with failing_commits(database):
        with refused("can't use its database", NotSaved):
            await tables.change(table.place, lambda table_tx: arriving.arrive(table_tx, BO, "100"))
    assert errors.take()
    assert redrawn(listener) == [dealt.table]
    assert tables.deadline(dealt) == house.clock.now + LONE_PLAYER_SECONDS


async def test_a_bug_in_a_deadline_is_logged_and_the_clock_restarts(
    tables, dealt, listener, errors, wait, monkeypatch
):
    monkeypatch.setattr(type(dealt.table.deal.round), "time_out", Mock(side_effect=KeyError))
    tables.shown(dealt)
    await wait(LONE_PLAYER_SECONDS)
    assert "KeyError" in errors.take()[0]
    assert redrawn(listener) == [dealt.table]


async def test_a_change_across_tables_redraws_them_and_stops_their_clocks(table, tables, listener):
    view = await tables.change(
        table.lobby().table.place, lambda table_tx: arriving.arrive(table_tx, ANN, "100")
    )
    assert tables.deadline(view)
    await tables.change_several(lambda tx: take_break(tx, ANN, 1))
    assert (redrawn(listener), tables.deadline(view)) == ([table.state], None)


async def test_no_clock_runs_before_the_first_connection(house, table, tables, wait):
    table.deal(ANN)
    await tables.recover()
    await wait(UNSHOWN_SECONDS)
    assert house.chips(ANN) == (900, 100)


async def test_recovered_tables_are_redrawn_once_when_connected(house, table, tables, listener):
    over, never_posted = house.table(11), house.table(12)
    table.deal(ANN)
    over.win(BO)
    never_posted.lobby()
    await tables.recover()
    tables.connection_changed(lambda _: False)
    assert redrawn(listener) == []
    tables.connection_changed(lambda _: True)
    tables.connection_changed(lambda _: True)
    assert redrawn(listener) == [table.state, over.state]


async def test_listeners_hear_of_an_idle_player(house, table, tables, listener, wait):
    view = table.seat(ANN, BO)
    await tables.recover()
    tables.connection_changed(lambda _: True)
    tables.shown(view)
    await wait(30)
    listener.nudge.assert_called_once_with(view)


async def test_a_tables_message_is_remembered(table, tables, dealt, wait):
    tables.posted(table.place, 77)
    await wait(0)
    assert (await tables.look(table.place)).table.message_id == 77


async def test_clearing_a_damaged_table_stops_its_clock(house, table, tables, dealt, listener):
    house.db.execute("UPDATE tables SET state = '{'")
    await tables.change_several(lambda tx: close_tables(tx, ADMIN, table.place, None))
    listener.drop.assert_called_once_with(table.place)
    assert (tables.live, house.chips(ANN)) == (0, (1000, 0))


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
