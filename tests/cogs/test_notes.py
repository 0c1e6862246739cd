"""Hints, offers and pings go when they stop being true, and a buried table comes back."""

import pytest


def is_there(room, answer):
    return any(m.id == answer.message.id for m in room.channel.history(viewer=room.ann.actor))


def pings(room):
    return [message for message in room.channel.history() if message.mentions]


@pytest.fixture
async def playing(room):
    await room.admin.slash("casino limits", turn_seconds=30)
    room.stack("K 2", "K 7", dealer="9 9", then="2")
    await room.seat(room.ann, room.bo)
    return room


async def test_one_hint_at_a_time_until_the_player_moves(playing):
    room = playing
    first, second = await room.ann.press("Hint"), await room.ann.press("Hint")
    assert "[SK]" in second.private
    assert (is_there(room, first), is_there(room, second)) == (False, True)
    await room.ann.press("Hit")
    assert not is_there(room, second)


async def test_a_hint_goes_with_a_closed_table(playing):
    hint = await playing.ann.press("Hint")
    await playing.admin.slash("casino close")
    assert not is_there(playing, hint)


async def test_the_solo_offer_goes_at_the_deal(room):
    await room.bo.slash("blackjack")
    offer = await room.ann.bet(100)
    assert is_there(room, offer)
    await room.ann.press("Deal")
    assert not is_there(room, offer)


@pytest.mark.parametrize("ending", ["move", "time", "restart", "close"])
async def test_a_ping_links_to_the_table_and_goes_with_the_turn(playing, ending):
    room = playing
    await room.wait(16)
    (ping,) = pings(room)
    assert f"/{room.channel.id}/{room.table.id})" in ping.content
    if ending == "move":
        await room.ann.press("Stand")
    elif ending == "time":
        await room.wait(15)
    elif ending == "restart":
        await room.restart()
    else:
        await room.admin.slash("casino close")
    assert pings(room) == []


@pytest.mark.parametrize("buried", [False, True])
async def test_a_buried_table_comes_back_between_rounds(playing, buried):
    room, old = playing, playing.table.id
    if buried:
        await room.cy.actor.send(room.channel, "hello")
    await room.ann.press("Stand")
    await room.bo.press("Stand")
    assert room.table.id == old
    room.stack("K 9", "K 7", dealer="9 9")
    await room.ann.press("Play again")
    await room.bo.press("Play again")
    assert (room.table.id != old) == buried
    assert room.channel.history()[-1].id == room.table.id


async def test_a_ping_for_all_stays_for_whoever_is_still_to_play(room):
    await room.admin.slash("casino tables", all_at_once=True)
    await room.admin.slash("casino limits", turn_seconds=30)
    room.stack("K 9", "K 7", dealer="9 9")
    await room.seat(room.ann, room.bo)
    await room.wait(16)
    await room.ann.press("Stand")
    (ping,) = pings(room)
    assert f"<@{room.bo.id}>" in ping.content
    await room.bo.press("Stand")
    assert pings(room) == []
