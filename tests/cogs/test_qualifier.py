import re

import pytest

from tests.room import text_of
from tests.tournaments import Event


@pytest.fixture
async def eight(room):
    players = [room.player(f"p{n}") for n in range(8)]
    event = await Event.create(room, *players, hands=2, minutes=5)
    await event.start()
    return event, players


def ends_at(event):
    return int(re.search(r"<t:(\d+)", event.screen)[1])


async def test_thirty_play_to_the_podium(room):
    players = [room.player(f"p{n}") for n in range(30)]
    event = await Event.create(room, *players, hands=1)
    await event.start()
    assert all(f"<@{player.id}>" in event.pings[0] for player in players)
    for number, player in enumerate(players):
        await event.qualify(player, 50 + number)
    await room.wait(11)
    finalists = players[:-8:-1]
    assert set(map(int, re.findall(r"<@(\d+)>", event.pings[1]))) == {p.id for p in finalists}
    assert "in place 30, which did not reach" in (await event.press(players[0], "I'm here")).private
    for player in finalists:
        await event.press(player, "I'm here")
    room.stack(*["K Q"] * 7, dealer="9 9")
    await event.hand(*((player, 500 - 10 * seat) for seat, player in enumerate(finalists)))
    assert [await player.chips() for player in finalists[:4]] == [2400, 1800, 1500, 900]
    assert sum([await player.chips() for player in players]) == 30_000


async def test_unplayed_hands_forfeit_and_an_open_one_stands_at_the_end(room, eight):
    event, players = eight
    await event.qualify(players[0], 51, win=False)
    await event.qualify(players[1], 50, 50, win=False)
    room.stack("K Q", dealer="9 9")
    await players[7].press("Max", await event.press(players[7], "Play"))
    await room.wait(6)
    assert "p0 · score 899 · played 1 of 2" in event.screen
    await room.wait(305)
    assert "⏳ p7\n⏳ p1\n⏳ p0" in event.screen
    assert "p2" not in event.screen


async def test_an_entrant_comes_back_to_their_hand_after_a_restart(room, eight):
    event, (player, *_) = eight
    room.stack("K 6", dealer="9 9")
    left = await event.press(player, "Play")
    await player.press("Max", left)
    await room.restart()
    back = await event.press(player, "Play")
    assert "Hand 1 of 2\nYou have 500 tournament chips" in back.private
    await player.press("Stand", back)
    assert "your move was not made" in (await player.press("Hit", left)).private
    assert "haven't entered" in (await event.press(room.ann, "Play")).private


async def test_no_hand_is_dealt_past_the_last(room, eight):
    event, (player, *_) = eight
    private = await event.qualify(player, 100, 100)
    assert "Your score is 1,200" in text_of(private.message.message)
    assert (
        "Your score is 1,200.\nYou are in place 1 " in (await event.press(player, "Play")).private
    )


async def test_time_out_of_reach_is_added_to_the_window(room, eight):
    event, _ = eight
    before = ends_at(event)
    await room.lose_the_gateway(600)
    await room.wait(20)
    assert "Qualifier" in event.screen
    assert 600 <= ends_at(event) - before <= 615


async def test_the_window_does_not_run_until_it_is_shown(room):
    event = await Event.create(room, *(room.player(f"p{n}") for n in range(8)), minutes=2)
    await room.wait(290)  # past the reminder
    room.fail_edits(status=500, times=None)
    await room.wait(900)
    room.env.backend.faults.clear()
    await room.wait(100)
    assert "Play" in event.buttons


async def test_a_deleted_message_comes_back(room, eight):
    event, _ = eight
    room.env.backend.delete_message(room.channel.id, event.message.id)
    await room.wait(131)
    assert "Play" in event.buttons


async def test_a_winner_leads_those_who_never_played_however_many_hands_are_left(room):
    players = [room.player(f"p{n}") for n in range(8)]
    event = await Event.create(room, *players, hands=50)
    await event.start()
    await event.qualify(players[7], 500)
    await room.wait(6)
    assert "`#1` p7" in event.screen


@pytest.mark.parametrize("away", [295, 600])
async def test_a_start_is_put_off_after_an_outage(room, away):
    event = await Event.create(room, room.ann, room.bo)
    await room.lose_the_gateway(away)
    await room.wait(60)
    assert "and entered" in (await event.press(room.cy, "Enter")).private
    await room.wait(71)
    assert "The final" in event.screen


async def test_someone_on_a_break_gives_their_seat_to_the_next(room, eight):
    event, players = eight
    await event.qualify(players[0], 500, 500)
    for player in players[1:]:
        await event.qualify(player, 50)
    await players[0].press("Start my break", await players[0].slash("break", days=1))
    await room.wait(6)
    assert "p0" not in event.screen
    await room.wait(311)
    assert "p0" not in event.screen
    assert "p7" in event.screen
