"""A duel from its invitation to its rematch, and what the other commands say of it."""

import re

import discord
import pytest

from tests.duels import LOSE, WIN, Duel, make_regulars, resolving
from tests.room import Answer, rows_of
from tests.tournaments import Event


async def balances(room):
    return [await room.ann.chips(), await room.bo.chips()]


@pytest.fixture
async def regulars(room):
    await make_regulars(room, room.ann, room.bo)


@pytest.fixture
async def invitation(room, regulars):
    return await Duel.offer(room.ann, room.bo, 100)


@pytest.fixture
async def duel(room, invitation):
    await invitation.press(room.bo, "Accept")
    return invitation


async def test_five_hands_decide_who_gets_both_stakes(room, duel):
    assert await balances(room) == [900, 900]
    for hand in range(1, 6):
        assert f"hand {hand} of 5 in the duel" in duel.screen
        await duel.play_hand(room.bo)
    assert "bo wins the duel" in duel.screen
    assert "bo · ended with 1,250 duel chips" in duel.screen
    assert "bo wins 100 chips from ann" in duel.screen
    assert await balances(room) == [900, 1100]
    assert duel.notified == [{room.bo.id}, {room.ann.id}]
    assert (len(duel.messages), duel.pings) == (1, [])


async def test_a_tie_returns_the_stakes(room, duel):
    await duel.play_out()
    assert "The duel is a tie" in duel.screen
    assert await balances(room) == [1000, 1000]
    assert "Duels won" not in (await room.ann.slash("stats")).text


async def test_a_free_duel_works_for_newcomers_without_gifts(room):
    await room.admin.slash("casino economy", gift_limit="0")
    duel = await Duel.begin(room.ann, room.bo)
    await duel.play_out(room.ann)
    assert "no balance changed" in duel.screen
    assert await balances(room) == [1000, 1000]
    assert "Won a duel against bo" in (await room.ann.slash("history")).private
    assert "Duels won: 0. Duels lost: 1." in (await room.bo.slash("stats")).text
    assert "ann" not in (await room.cy.slash("leaderboard")).text


@pytest.mark.parametrize(
    ("who", "label", "why"), [("bo", "Decline", "declined"), ("ann", "Withdraw", "withdrawn")]
)
async def test_saying_no_returns_the_stake_once(room, invitation, who, label, why):
    player, buttons = getattr(room, who), invitation.buttons
    await invitation.press(player, label)
    assert f"The challenge was {why}." in invitation.screen
    for button in buttons.values():
        assert "duel is over" in (await player.press_old(button, invitation.message)).private
    assert (await balances(room), invitation.pings) == ([1000, 1000], [])


async def test_an_invitation_expires(room, invitation):
    await room.wait(121)
    assert "not answered in time" in invitation.screen
    assert await balances(room) == [1000, 1000]
    assert (invitation.notified, invitation.pings) == ([{room.bo.id}], [])


async def test_each_player_has_their_own_buttons_and_a_second_press_is_idle(room, invitation):
    buttons = invitation.buttons
    for label in ("Accept", "Decline"):
        assert "You sent this challenge" in (await invitation.press(room.ann, label)).private
    assert "Only the challenger" in (await invitation.press(room.bo, "Withdraw")).private
    await invitation.press(room.bo, "Accept")
    for player, label in ((room.bo, "Accept"), (room.bo, "Decline"), (room.ann, "Withdraw")):
        assert "has started" in (await player.press_old(buttons[label], invitation.message)).private
    assert await balances(room) == [900, 900]


async def test_a_stranger_is_turned_away_from_every_button(room, invitation):
    duel, pressed = invitation, set()
    await room.admin.slash("daily")  # so that the stranger has an account

    async def try_all():
        for label in duel.buttons.keys() - {"How to play"}:
            assert "not your duel" in (await duel.press(room.admin, label)).private, label
            pressed.add(label)

    room.stack(WIN, LOSE, dealer="A 7")
    for player, label in [(room.bo, "Accept"), (room.ann, "Max"), (room.bo, "Min")]:
        await try_all()
        await duel.press(player, label)
    await try_all()
    await duel.press(room.ann, "No insurance")
    await room.wait(46)
    await try_all()
    await room.wait(300)
    await try_all()
    assert pressed >= {"Withdraw", "Other bet", "Insurance", "Hit", "I'm back", "Rematch"}


async def test_both_pressing_rematch_starts_one_duel(room, duel):
    await duel.play_out(room.ann)
    result, rematch = duel.message, duel.buttons["Rematch"]
    for _ in range(2):
        await room.bo.press_old(rematch, result)
    assert "bo challenges ann" in duel.screen
    assert await balances(room) == [1100, 800]
    for _ in range(2):
        await room.ann.press_old(rematch, result)
    assert "bo, place your bet" in duel.screen
    assert (await balances(room), len(duel.messages)) == ([1000, 800], 2)
    assert duel.notified[2:] == [{room.ann.id}, {room.bo.id}]


async def test_walking_away_loses_even_with_the_larger_stack(room, duel):
    await duel.play_hand(room.ann, "Max")
    for hand in range(4):
        room.stack(LOSE, LOSE, dealer="9 9")
        await duel.press(room.bo, "Min")
        await room.wait(0 if hand else 46)
        await duel.press(room.bo, "Stand")
        await room.wait(7)
    assert "ann · stopped playing" in duel.screen
    assert await balances(room) == [900, 1100]


async def test_if_neither_plays_the_stakes_go_back(room, duel):
    await room.wait(300)
    assert "Nobody played a hand.\nEvery stake was returned." in duel.screen
    assert await balances(room) == [1000, 1000]


async def test_duels_run_beside_each_other_a_table_and_a_tournament(room, duel):
    event = await Event.create(room, room.ann, room.cy, starts_in=60)
    other = await Duel.begin(room.cy, room.ann)
    room.stack(WIN, dealer="9 9")
    table = await room.ann.bet(100, solo=False)
    await other.play_hand(room.cy, "Max")
    await room.ann.press("Stand", table)
    await duel.play_hand(room.ann, "Max")
    await room.admin.slash("tournament cancel")
    assert "tournament is cancelled" in event.screen
    await other.play_out(room.cy)
    await duel.play_out(room.ann)
    assert [*await balances(room), await room.cy.chips()] == [1200, 900, 1000]


async def test_the_menu_asks_for_a_stake(room, regulars):
    form = Answer(
        await room.ann.actor.context_menu(room.channel, "Challenge to a duel", room.bo.actor)
    )
    assert "can't read that amount" in (await room.ann.submit(form, "lots")).private
    form = Answer(
        await room.ann.actor.context_menu(room.channel, "Challenge to a duel", room.bo.actor)
    )
    assert "You each stake 250 chips" in (await room.ann.submit(form, 250)).public
    assert Duel(room.ann, room.bo).notified == [{room.bo.id}]


async def test_the_menu_is_offered_where_the_command_is(room):
    (sent,) = [r.json for r in room.env.http_requests if r.path.endswith("/commands") and r.json]
    by_name = {command["name"]: command for command in sent}
    menu, command = by_name["Challenge to a duel"], by_name["duel"]
    assert (menu["type"], menu["contexts"]) == (discord.AppCommandType.user.value, [0])
    assert menu["integration_types"] == command["integration_types"]


async def test_nobody_duels_themselves(room):
    assert "yourself" in (await room.ann.slash("duel", opponent=room.ann)).private
    menu = await room.ann.actor.context_menu(room.channel, "Challenge to a duel", room.ann.actor)
    assert "yourself" in Answer(menu).private


async def test_a_bot_and_someone_who_has_left_are_not_challenged(room):
    with resolving(room, lambda found: found["users"][str(room.bo.id)].update(bot=True)):
        assert "Bots can't duel" in (await room.ann.slash("duel", opponent=room.bo)).private
    with resolving(room, lambda found: found.pop("members")):
        assert "not in this server" in (await room.ann.slash("duel", opponent=room.cy)).private


@pytest.mark.parametrize("allowed", [discord.Permissions.none(), discord.Permissions(speak=True)])
async def test_someone_who_cannot_see_the_channel_is_not_challenged(room, allowed):
    def allow(found):
        found["members"][str(room.bo.id)]["permissions"] = str(allowed.value)

    with resolving(room, allow):
        assert "can't see this channel" in (await room.ann.slash("duel", opponent=room.bo)).private


async def test_the_other_commands_know_of_a_duel(room, duel):
    number, digest = re.search(r"round (\d+): (\w{64})", duel.screen).groups()
    assert "The rules of your duel" in (await room.ann.slash("rules")).private
    assert "your duel" not in (await room.cy.slash("rules")).private
    assert "In play in a duel" in (await room.ann.slash("history")).private
    await duel.play_out(room.ann)
    assert "Duels won: 1. Duels lost: 0." in (stats := (await room.ann.slash("stats")).text)
    assert "tournament won" not in stats
    assert digest in (await room.bo.slash("verify", round=int(number))).private
    history = await room.bo.slash("history")
    assert "Lost a duel against ann" in history.private
    assert number in [option.value for option in rows_of(history.message)[0][0].options]
    hand = Answer(await room.bo.actor.select(history.message, [number]))
    assert "ann" in hand.private
    assert digest in (await room.bo.press("Verify", history)).private
    assert "no mistakes" in (await room.bo.press("Review", history)).private
    report = (await room.admin.slash("casino report")).private
    assert f"ann (<@{room.ann.id}>) got 100 chips from 1 person" in report
