"""A buy-in stays its owner's until the tournament ends, even if the tournament is damaged."""

import pytest

from tests.database import query
from tests.tournaments import Event


@pytest.fixture
async def event(room):
    return await Event.create(room, room.ann, room.bo, hands=1, buy_in="300")


async def bring_in(room, chips):
    file = "balances.csv", f"user_id,amount\n{room.ann.id},{chips}".encode()
    await room.admin.press("Import", await room.admin.slash("casino import", file=file))


async def test_it_counts_in_the_balance_the_board_and_an_import(room, event):
    assert (
        "700 chips to spend.\nIn play at tables, in tournaments or in duels: 300"
        in (await room.ann.slash("balance")).private
    )
    assert "1,000" in (await room.ann.slash("leaderboard")).text
    await bring_in(room, 2000)
    await event.press(room.ann, "Withdraw")
    assert await room.ann.chips() == 2000


async def test_it_counts_in_an_export(room, event):
    (file,) = (await room.admin.slash("casino export")).message.message.attachments
    assert b"700,300" in await file.read()


async def test_history_has_one_line_for_a_tournament(room, event):
    assert (
        "In play in a tournament\nTournament entry fee" in (await room.ann.slash("history")).private
    )
    await event.start(room.ann, room.bo)
    room.stack("K Q", "K 7", dealer="9 9")
    await event.hand((room.ann, 50), (room.bo, 50))
    won, lost = [(await player.slash("history")).private for player in (room.ann, room.bo)]
    assert "+300 (new total: 1,300)\nPaid 300 to enter a tournament, and won 600." in won
    assert "300 (new total: 700)\nPaid 300 to enter a tournament, and won no prize." in lost
    assert "In play in a tournament" not in won + lost


async def test_a_buy_in_that_cannot_be_withdrawn_does_not_stop_a_top_up(room):
    event = await Event.create(room, room.ann, room.bo, buy_in="1000")
    await event.start()
    assert "free top-up" in (await room.ann.bet(100)).private


async def test_clearing_a_damaged_table_leaves_a_buy_in_alone(room, event):
    room.stack("K 6", dealer="9 9")
    await room.ann.bet(100)
    query(room.backend, "UPDATE tables SET state = '{'")
    await room.admin.slash("casino close")
    assert await room.ann.chips() == 700


@pytest.mark.parametrize("rows", ["tournaments", "entrants"])
@pytest.mark.parametrize("clear", ["cancel", "season"])
async def test_a_damaged_tournament_is_named_and_stops_nothing_else(room, event, rows, clear):
    query(room.backend, f"UPDATE {rows} SET state = '{{'")
    found = room.backend.audit()
    assert (found.faults, ["/tournament cancel" in line for line in found.damaged]) == ([], [True])
    await room.restart()
    await room.play_round(room.ann)
    await room.admin.slash("casino block", member=room.cy)
    assert "damaged" in (await event.press(room.bo, "Withdraw")).private
    if clear == "cancel":
        assert (
            "2 players had entered, and any entry fee was returned"
            in (await room.admin.slash("tournament cancel")).private
        )
    else:
        await room.admin.press("Start the new season", await room.admin.slash("casino new-season"))
    assert (await room.bo.chips(), room.backend.audit().problems) == (1000, [])


@pytest.mark.parametrize("state", ["sign-up", "started", "damaged"])
async def test_it_does_not_hold_up_an_erasure(room, event, state):
    await event.press(room.cy, "Enter")
    if state == "started":
        await event.start(room.ann, room.bo, room.cy)
    if state == "damaged":
        query(room.backend, "UPDATE tournaments SET state = '{'")
    answer = await room.ann.press("Erase my data", await room.ann.slash("forget-me"))
    assert answer.text == "Your data is erased."
    assert query(room.backend, f"SELECT id FROM accounts WHERE user_id = {room.ann.id}") == []
    assert room.backend.audit().faults == []
    await room.admin.slash("tournament cancel")
    assert (await room.bo.chips(), room.backend.audit().problems) == (1000, [])


async def test_a_break_does_not_cost_the_buy_in_of_a_damaged_tournament(room, event):
    query(room.backend, "UPDATE tournaments SET state = '{'")
    await room.ann.press("Start my break", await room.ann.slash("break", days=1))
    await room.admin.slash("tournament cancel")
    assert (await room.ann.chips(), room.backend.audit().problems) == (1000, [])


async def test_a_buy_in_of_a_damaged_tournament_does_not_stop_a_top_up(room):
    await Event.create(room, room.ann, room.bo, buy_in="1000")
    query(room.backend, "UPDATE tournaments SET state = '{'")
    assert "free top-up" in (await room.ann.bet(100)).private
    await room.admin.slash("tournament cancel")
