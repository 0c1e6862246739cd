"""Everyone plays at the same time, against one clock."""

import pytest


async def deal(room, *hands, then=""):
    room.stack(*hands, dealer="9 9", then=then)
    await room.ann.slash("blackjack")
    await room.ann.press("All at once")
    for player in (room.ann, room.bo):
        await player.join(100)
    await room.ann.press("Deal")


async def test_cards_leave_in_the_order_of_the_moves_and_nobody_is_outdated(room):
    await deal(room, "K 2", "K 3", then="7 5")
    hit, hint = room.buttons["Hit"], room.buttons["Hint"]
    await room.bo.press_old(hit)
    assert "best move is Hit" in (await room.ann.press_old(hint)).private
    await room.ann.press_old(hit)
    assert "your move was not made" in (await room.bo.press_old(hit)).private
    await room.bo.press("Stand")
    assert "wait for the other players" in (await room.bo.press("Hit")).private
    await room.ann.press("Stand")
    assert (await room.ann.chips(), await room.bo.chips()) == (900, 1100)
    assert "The hand was 13, and the dealer showed 9." in (await room.bo.press("Review")).private


async def test_a_move_does_not_restart_the_clock(room):
    await room.admin.slash("casino limits", turn_seconds=30)
    await deal(room, "K 2", "K Q", then="2")
    await room.wait(25)
    await room.ann.press("Hit")
    await room.wait(5.1)
    assert room.screen.count("ran out of time") == 2
    assert (await room.ann.chips(), await room.bo.chips()) == (900, 1100)


async def test_a_button_that_is_lit_for_another_hand_is_refused(room):
    await deal(room, "8 8", "K 9")
    assert "can't make this move" in (await room.bo.press("Split")).private
    assert await room.bo.chips() == 900


@pytest.mark.parametrize("upset", ["restart", "new default"])
async def test_the_round_stays_all_at_once(room, upset):
    await room.admin.slash("casino tables", all_at_once=True)
    room.stack("K 9", "K Q", dealer="9 9")
    await room.seat(room.ann, room.bo)
    if upset == "restart":
        await room.restart()
    else:
        await room.admin.slash("casino tables", all_at_once=False)
    await room.bo.press("Stand")
    await room.ann.press("Stand")
    assert "Everyone wins" in room.screen


async def test_two_presses_of_one_switch_agree_and_a_bystander_has_no_say(room):
    await room.ann.slash("blackjack")
    await room.ann.join(100)
    await room.bo.join(100)
    switch = room.buttons["All at once"]
    await room.ann.press_old(switch)
    await room.bo.press_old(switch)
    assert "Only the players at this table" in (await room.cy.press("All at once")).private
    assert "All at once is on:" in room.screen
