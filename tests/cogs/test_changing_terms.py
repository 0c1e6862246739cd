"""An admin steps in while tables are open."""

import pytest


@pytest.fixture
async def finished(room):
    room.stack("K 9", "K 7", dealer="9 9")
    await room.seat(room.ann, room.bo)
    await room.ann.press("Stand")
    await room.bo.press("Stand")
    return room


async def test_new_limits_redraw_the_lobby_and_return_what_does_not_fit(room):
    await room.ann.slash("blackjack")
    for player, bet in ((room.ann, 1000), (room.bo, 50), (room.cy, 50)):
        await player.join(bet)
    assert "2 bets" in (await room.admin.slash("casino limits", max_bet="50", seats=1)).private
    assert "to 50 chips" in room.screen
    assert "1 of 1 seat" in room.screen
    assert "ann 1,000, cy 50" in room.screen.partition("Bets returned")[2]
    assert [await p.chips() for p in (room.ann, room.bo, room.cy)] == [1000, 950, 1000]


@pytest.mark.parametrize("solo", [False, True])
async def test_new_rules_return_a_booked_bet_and_spare_the_hand(room, solo):
    room.stack("K Q", dealer="9 9")
    await room.ann.bet(100, solo=solo)
    await room.ann.bet(200)
    await room.admin.slash("casino preset", name="vegas")
    assert "ann 200" in room.screen.partition("Bets returned")[2]
    await room.ann.press("Stand")
    await room.wait(60)
    assert await room.ann.chips() == 1100


async def test_a_round_keeps_its_hints_and_time_and_the_pages_say_so(room):
    await room.admin.slash("casino limits", turn_seconds=30)
    room.stack("K Q", "K 7", dealer="9 9")
    await room.seat(room.ann, room.bo)
    await room.admin.slash("casino rules", hints=False)
    await room.admin.slash("casino limits", turn_seconds=15)
    assert "Your best move is Stand" in (await room.ann.press("Hint")).private
    for page in ("rules", "strategy"):
        assert "new rules" in (await room.ann.slash(page)).private.lower()
    await room.ann.press("Stand")
    await room.wait(29)
    assert "bo, your turn" in room.screen
    await room.bo.press("Stand")
    assert "These are the rules for the next round" in (await room.ann.slash("rules")).private


@pytest.mark.parametrize("how", ["block", "break", "forget"])
async def test_nobody_waits_for_a_player_who_is_out(finished, how):
    room = finished
    room.stack("K 9", dealer="9 9")
    await room.ann.press("Play again")
    assert "Waiting for bo" in room.screen
    if how == "block":
        await room.admin.slash("casino block", member=room.bo)
    elif how == "break":
        await room.bo.press("Start my break", on=await room.bo.slash("break", days=1))
    else:
        await room.bo.press("Erase my data", on=await room.bo.slash("forget-me"))
    assert "ann bets 100" in room.screen


async def test_a_player_blocked_mid_hand_is_not_waited_for(room):
    room.stack("K 9", "K 7", dealer="9 9")
    await room.seat(room.ann, room.bo)
    await room.admin.slash("casino block", member=room.bo)
    await room.ann.press("Stand")
    await room.bo.press("Stand")
    room.stack("K 9", dealer="9 9")
    await room.ann.press("Play again")
    assert "ann bets 100" in room.screen


@pytest.mark.parametrize("booked", [False, True])
async def test_close_says_only_what_happened(finished, booked):
    if booked:
        await finished.ann.press("Play again")
    for text in ((await finished.admin.slash("casino close")).private, finished.screen):
        assert "stood" not in text and "Unfinished hands" not in text
        assert ("returned" in text) == booked


async def test_a_reopened_table_says_who_timed_out(room):
    room.stack("K Q", dealer="9 9")
    await room.ann.bet(100)
    await room.admin.slash("casino close")
    assert "ran out of time" not in room.screen
    room.stack("K Q", dealer="9 9")
    await room.ann.bet(100)
    await room.wait(601)
    assert "ran out of time" in room.screen


async def test_play_again_on_a_long_idle_table_tells_of_new_rules_first(room):
    await room.play_round(room.ann)
    await room.wait(1801)
    await room.admin.slash("casino rules", blackjack_pays="6:5")
    told = await room.ann.press("Play again")
    assert ("changed the rules" in told.private, await room.ann.chips()) == (True, 1100)
    room.stack("A K", dealer="9 9")
    await room.ann.press("Bet 100", on=told)
    assert await room.ann.chips() == 1220
