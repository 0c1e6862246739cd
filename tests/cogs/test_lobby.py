"""Gathering, and bets that wait for their cards."""

import pytest


async def test_six_friends_who_join_six_seconds_apart_all_play(room):
    room.stack(*["K 9"] * 6, dealer="9 9")
    await room.ann.slash("blackjack")
    for n in range(6):
        await room.player(f"p{n}").join(100)
        await room.wait(6)
    await room.wait(14.1)
    assert "p0, your turn" in room.screen
    assert room.screen.count("bet 100") == 6


async def test_the_wait_ends_ninety_seconds_after_the_first_bet(room):
    room.stack(*["K 9"] * 6, dealer="9 9")
    await room.ann.slash("blackjack")
    for n in range(6):
        await room.player(f"p{n}").join(100)
        await room.wait(17 if n < 5 else 4)
    assert "6 of 7 seats taken" in room.screen
    await room.wait(1.1)
    assert "p0, your turn" in room.screen


async def test_a_lobby_that_was_asked_for_again_keeps_its_promise(room):
    await room.ann.slash("blackjack")
    await room.wait(110)
    await room.ann.slash("blackjack")
    await room.wait(15)
    await room.bo.bet(100)
    assert "1 of 7 seats" in room.screen


async def test_a_changed_bet_keeps_its_seat_and_the_clock(room):
    room.stack("K 9", "K 7", dealer="9 9")
    await room.ann.slash("blackjack")
    await room.ann.join(100)
    await room.bo.join(100)
    await room.wait(15)
    await room.ann.join("all")
    await room.wait(5.1)
    assert "ann, your turn" in room.screen
    assert "ann bet 1,000" in room.screen


async def test_other_bet_changes_a_booked_bet(room):
    room.stack("K 9", "K 7", dealer="9 9")
    await room.seat(room.ann, room.bo)
    await room.ann.press("Stand")
    await room.bo.press("Stand")
    await room.ann.press("Play again")
    await room.ann.join(30, "Other bet")
    room.stack("K 9", "K 7", dealer="9 9")
    await room.bo.press("Play again")
    assert "ann bet 30" in room.screen
    assert await room.ann.chips() == 1070


async def test_a_result_names_the_booked_bet(room):
    room.stack("K Q", dealer="9 9")
    await room.ann.bet(100)
    await room.ann.bet(100)
    await room.ann.press("Stand")
    assert "1,000 chips · already bet 100 on the next round" in room.screen


async def test_what_was_typed_is_suggested_first(room):
    choices = await room.ann.actor.autocomplete(room.channel, "blackjack", "bet", "2")
    assert choices[0]["value"] == "2"


@pytest.mark.parametrize("typed", ["1e3", "1E3"])
async def test_a_bet_with_an_exponent(room, typed):
    room.stack("K Q", dealer="9 9")
    assert "ann bets 1,000" in (await room.ann.bet(typed)).public
