"""Several players at a table."""

import pytest

from tests.room import round_of


def pings(room):
    return [message for message in room.channel.history() if message.mentions]


@pytest.fixture
async def playing(room):
    room.stack("K 9", "K 7", dealer="9 9")
    await room.seat(room.ann, room.bo)
    return room


@pytest.fixture
async def finished(playing):
    await playing.ann.press("Stand")
    await playing.bo.press("Stand")
    playing.stack("2 3", "2 4", "2 5", dealer="6 7")
    return playing


def dealt(room):
    return round_of(room.table) == 2


async def test_a_lobby_deals_twenty_seconds_after_its_last_new_player(room):
    room.stack("K 9", "K 7", dealer="9 9")
    await room.ann.slash("blackjack")
    await room.wait(300)
    await room.ann.join(100)
    await room.wait(15)
    await room.bo.bet(50)
    await room.wait(19)
    assert "2 of 7 seats taken" in room.screen
    await room.wait(1.1)
    assert "ann, your turn" in room.screen


async def test_an_abandoned_lobby_is_a_quiet_channel(room):
    room.stack("K 9", dealer="9 9")
    await room.ann.slash("blackjack")
    await room.wait(121)
    assert "bo bets 100\n" in (await room.bo.bet(100)).public


async def test_only_a_seated_player_deals_and_leave_returns_the_stake(room):
    await room.ann.slash("blackjack")
    await room.ann.join(100)
    assert "Only a player who has bet" in (await room.bo.press("Deal")).private
    assert "aren't playing at this table" in (await room.bo.press("Leave")).private
    await room.ann.press("Leave")
    await room.wait(60)
    assert "0 of 7 seats" in room.screen
    assert await room.ann.chips() == 1000


async def test_two_forms_stake_once(room):
    await room.ann.slash("blackjack")
    first, second = await room.ann.press("Join"), await room.ann.press("Join")
    await room.ann.submit(first, 100)
    assert "already bet 100" in (await room.ann.submit(second, 100)).private
    assert await room.ann.chips() == 900


async def test_seven_seats_and_no_more(room):
    players = [room.player(f"p{n}") for n in range(7)]
    room.stack(*["K 9"] * 7, dealer="9 9")
    await room.seat(*players)
    assert "Every seat" in (await room.ann.bet(100)).private
    for player in players:
        await player.press("Stand")
    assert room.screen.count("Won +100") == 7
    await players[0].press("Leave")
    await room.ann.join(100, "Other bet")
    assert "Every seat" in (await room.bo.press("Other bet")).private


async def test_seats_play_in_turn(playing):
    room, before = playing, playing.screen
    assert "not your turn. Please wait while ann plays" in (await room.bo.press("Hit")).private
    assert "aren't in this round" in (await room.cy.press("Hit")).private
    assert room.screen == before
    await room.ann.press("Stand")
    assert "bo, your turn" in room.screen


async def test_an_idle_player_is_pinged_once_and_then_stands(playing):
    room = playing
    await room.wait(22)
    assert pings(room) == []
    await room.wait(22)
    assert [[user.id for user in ping.mentions] for ping in pings(room)] == [[room.ann.id]]
    assert "ann, your turn" in room.screen
    await room.wait(1.1)
    assert "bo, your turn" in room.screen
    await room.bo.press("Stand")
    await room.bo.press("Play again")
    assert dealt(room), "nobody who timed out is waited for"
    assert (pings(room), await room.ann.chips()) == ([], 1100)


async def test_insurance_is_asked_of_all_at_once_and_silence_is_no(room):
    room.stack("K 9", "K 7", "K 8", dealer="A K")
    await room.seat(room.ann, room.bo, room.cy)
    insurance = room.buttons["Insurance"]
    await room.bo.press("Insurance")
    await room.ann.press_old(insurance)
    assert "already answered" in (await room.ann.press_old(insurance)).private
    await room.wait(14)
    assert "⏳ cy can bet 50 to win 100" in room.screen
    await room.wait(1.1)
    assert [await player.chips() for player in (room.ann, room.bo, room.cy)] == [1000, 1000, 900]
    assert "from an earlier round" in (await room.cy.press_old(insurance)).private


async def test_a_booking_cuts_a_lone_players_time_and_waits_for_the_result(room):
    room.stack("K 9", dealer="9 9")
    room.stack("2 3", dealer="9 9")
    await room.ann.bet(100)
    await room.wait(200)
    await room.bo.join(50)
    assert "Next round\nbo bet 50" in room.screen
    await room.wait(44)
    assert "Balance: 900 chips · Blackjack pays 3 to 2\nYou have 45 seconds." in room.screen
    await room.wait(1.1)
    assert "ann wins 100" in room.screen
    await room.wait(5)
    assert "bo bets 50\n" in room.screen
    assert "ann won 100" in room.screen
    assert await room.ann.chips() == 1100


async def test_leave_returns_a_booking_but_never_a_dealt_stake(playing):
    room = playing
    await room.cy.bet(300)
    assert "Leave" not in room.buttons
    leave = "1:leave:2"  # as the last release posted it during a round
    assert "can't take this bet back" in (await room.ann.press_old(leave)).private
    await room.cy.press_old(leave)
    assert (await room.ann.chips(), await room.cy.chips()) == (900, 1000)


async def test_someone_who_joins_in_mid_round_can_take_the_bet_back(playing):
    room = playing
    offer = await room.cy.join(300)
    assert "You bet 300 chips on the next round" in offer.private
    await room.cy.press("Take my bet back", offer)
    assert (await room.cy.chips(), "cy" in room.screen) == (1000, False)


async def test_a_repeated_bet_that_misses_the_deal_can_be_taken_back(finished):
    room, again = finished, finished.buttons["Play again"]
    await room.ann.press("Play again")
    await room.wait(20.1)
    await room.bo.press("Take my bet back", await room.bo.press_old(again))
    assert await room.bo.chips() == 900


async def test_a_booked_seat_waits_twenty_seconds_from_the_result(playing):
    room = playing
    await room.cy.join(100)
    await room.wait(40)
    await room.ann.press("Stand")
    await room.bo.press("Stand")
    await room.wait(19)
    assert "Waiting for ann and bo" in room.screen
    await room.wait(1.1)
    assert dealt(room)


@pytest.mark.parametrize("last_click", ["Play again", "Leave"])
async def test_the_next_round_deals_once_everyone_has_bet_or_left(finished, last_click):
    room, old = finished, finished.buttons
    await room.ann.press("Bet ×2")
    assert not dealt(room)
    await room.bo.press_old(old[last_click])
    assert dealt(room)


async def test_nobody_is_staked_without_asking(finished):
    room = finished
    assert "didn't play the last round" in (await room.cy.press("Play again")).private
    await room.ann.press("Play again")
    await room.wait(20.1)
    assert dealt(room)
    assert (await room.bo.chips(), await room.cy.chips()) == (900, 1000)


@pytest.mark.parametrize(("age", "wait"), [(50, 10.1), (61, 0)])
async def test_nobody_is_waited_for_once_the_result_is_a_minute_old(finished, age, wait):
    room = finished
    await room.wait(age)
    await room.ann.press("Play again")
    assert dealt(room) == (wait == 0)
    await room.wait(wait)
    assert dealt(room)


async def test_a_bet_that_misses_the_deal_books_the_next_round(finished):
    room, again = finished, finished.buttons["Play again"]
    form = await room.cy.press("Other bet")
    await room.ann.press("Play again")
    await room.wait(20.1)
    await room.bo.press_old(again)
    await room.cy.submit(form, 70)
    assert "Next round\nbo bet 100, cy bet 70" in room.screen


async def test_a_late_leave_does_not_return_a_dealt_stake(finished):
    room, leave = finished, finished.buttons["Leave"]
    await room.ann.press("Play again")
    await room.bo.press("Play again")
    assert "dealt before you left" in (await room.ann.press_old(leave)).private


async def test_leaving_the_server_is_no_refund(playing):
    room = playing
    room.server.remove_member(room.bo.actor)
    await room.ann.press("Stand")
    await room.wait(46)
    assert (
        "bo bet 100 · Balance: 900 chips · ran out of time\n[SK] [S7] 17 · ❌ Lost −100"
        in room.screen
    )


async def test_a_kept_seat_outlasts_the_bots_downtime(playing):
    room = playing
    await room.cy.join(100)
    await room.ann.press("Stand")
    await room.bo.press("Stand")
    for _ in range(5):
        await room.wait(15)
        await room.restart()
    await room.ann.press("Play again")
    assert "Waiting for bo" in room.screen


async def test_silence_on_an_insurance_that_ends_the_round_is_not_waited_for(room):
    room.stack("K 9", "K 7", dealer="A K")
    await room.seat(room.ann, room.bo)
    await room.ann.press("Insurance")
    await room.wait(15.1)
    await room.ann.press("Play again")
    assert dealt(room)


async def test_a_closed_table_keeps_no_seats(playing):
    room = playing
    await room.admin.slash("casino close")
    room.stack("2 3", dealer="9 9")
    assert "cy bets 100\n" in (await room.cy.bet(100)).public
