"""A duel meets changed settings, players who leave, deletions and restarts."""

import pytest

from tests.duels import WIN, Duel, make_regulars
from tests.room import text_of


async def balances(room):
    return [await room.ann.chips(), await room.bo.chips()]


@pytest.fixture
async def invitation(room):
    await make_regulars(room, room.ann, room.bo)
    return await Duel.offer(room.ann, room.bo, 100)


@pytest.fixture
async def duel(room, invitation):
    await invitation.press(room.bo, "Accept")
    await invitation.play_hand(room.ann, "Max")
    return invitation


async def block(player):
    await player.room.admin.slash("casino block", member=player)


async def take_a_break(player):
    await player.press("Start my break", await player.slash("break", days=1))


async def forget(player):
    await player.press("Erase my data", await player.slash("forget-me"))


def last_screen(room):
    return text_of([message for message in room.channel.history() if message.embeds][-1])


leaving = pytest.mark.parametrize("leave", [block, take_a_break, forget])


@leaving
@pytest.mark.parametrize(("leaver", "other"), [("ann", "bo"), ("bo", "ann")])
async def test_leaving_ends_an_invitation(room, invitation, leave, leaver, other):
    leaver, other = getattr(room, leaver), getattr(room, other)
    await leave(leaver)
    assert "No duel between" in last_screen(room)
    assert (leaver.actor.name in last_screen(room)) is (leave is not forget)
    assert (await other.chips(), invitation.pings) == (1000, [])
    assert (await other.slash("duel", opponent=leaver)).private
    assert invitation.notified == [{room.bo.id}]


@leaving
async def test_leaving_loses_a_duel_under_way(room, duel, leave):
    message = duel.message
    await leave(room.ann)
    await room.wait(300)
    assert "bo wins the duel" in last_screen(room)
    assert ("ann" in last_screen(room)) is (leave is not forget)
    assert await room.bo.chips() == 1100
    assert "Won a duel" in (await room.bo.slash("history")).private
    refused = await room.bo.actor.click(message, label="Rematch")
    assert refused.response.ephemeral


@pytest.mark.parametrize("leave", [block, take_a_break])
async def test_someone_barred_cannot_challenge(room, leave):
    await leave(room.ann)
    assert (await room.ann.slash("duel", opponent=room.bo)).private
    assert "can't play a duel right now" in (await room.bo.slash("duel", opponent=room.ann)).private


async def test_settings_that_change_stop_an_invitation_from_being_accepted(room, invitation):
    elsewhere = room.server.create_text_channel("games")
    for command, change, undo, why in (
        ("tables", {"duels": False}, {"duels": True}, "turned duels off"),
        ("economy", {"gift_limit": "0"}, {"gift_limit": "100"}, "turned gifts off"),
        ("channels", {"add": elsewhere}, {"everywhere": True}, f"<#{elsewhere.id}>"),
    ):
        await room.admin.slash(f"casino {command}", **change)
        assert why in (await invitation.press(room.bo, "Accept")).private
        assert why in (await room.bo.slash("duel", opponent=room.cy, stake="10")).private
        await room.admin.slash(f"casino {command}", **undo)
    await invitation.press(room.bo, "Accept")
    assert "place your bet" in invitation.screen


async def test_a_duel_under_way_outlasts_changed_settings(room, duel):
    await room.admin.slash("casino tables", duels=False)
    await room.admin.slash("casino economy", gift_limit="0", currency="gems")
    await duel.play_out(room.ann)
    assert "ann wins 100 gems from bo" in duel.screen
    assert "turned duels off" in (await duel.press(room.bo, "Rematch")).private


async def test_a_new_season_calls_it_off(room, duel):
    await room.admin.press("Start the new season", await room.admin.slash("casino new-season"))
    assert "A new season began." in duel.screen
    assert await balances(room) == [1000, 1000]


async def test_a_deleted_channel_returns_the_stakes(room, duel):
    doomed, room.channel = room.channel, room.server.create_text_channel("other")
    room.env.backend.delete_channel(doomed.id)
    await room.wait(1)
    assert await balances(room) == [1000, 1000]


async def test_a_deleted_message_comes_back_by_itself(room, duel):
    room.env.backend.delete_message(room.channel.id, duel.message.id)
    await room.wait(46)
    assert "I'm back" in duel.buttons


async def test_the_command_brings_a_deleted_duel_back_before_a_turn_is_lost(room, duel):
    room.env.backend.delete_message(room.channel.id, duel.message.id)
    await room.wait(5)
    await room.bo.slash("duel", opponent=room.ann)
    await duel.play_out(room.ann)
    assert await balances(room) == [1100, 900]


async def test_a_second_duel_of_a_pair_is_refused_with_the_way_to_the_first(room, duel):
    other = room.server.create_text_channel("other")
    for options in ({"channel": other}, {"stake": "50"}):
        answer = await room.ann.slash("duel", opponent=room.bo, **options)
        assert f"<#{room.channel.id}>" in answer.private


async def test_a_restart_keeps_the_invitation_the_hand_and_the_rematch(room, invitation):
    duel = invitation
    room.stack(WIN, WIN, dealer="9 9")
    for label, players in (("Accept", "b"), ("Max", "ab"), ("Stand", "ab")):
        for initial in players:
            await room.restart()
            await duel.press(room.ann if initial == "a" else room.bo, label)
    await room.wait(7)
    await duel.play_out(room.bo)
    await room.restart()
    await duel.press(room.ann, "Rematch")
    assert await balances(room) == [800, 1100]
    assert duel.notified == [{room.bo.id}, {room.ann.id}, {room.bo.id}]
