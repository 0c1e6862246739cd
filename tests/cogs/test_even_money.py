"""What is asked when the dealer shows an ace."""

import pytest


@pytest.mark.parametrize("dealer", ["A K", "A 9"])
@pytest.mark.parametrize("bet", [25, 1000])
async def test_even_money_wins_the_bet(room, bet, dealer):
    room.stack("A K", dealer=dealer)
    await room.ann.bet(bet)
    assert room.enabled[:2] == ["Even money", "No thanks"]
    button = room.buttons["Even money"]
    await room.ann.press_old(button)
    assert "from an earlier round" in (await room.ann.press_old(button)).private
    assert f"ann wins {bet:,}" in room.screen
    assert await room.ann.chips() == 1000 + bet


@pytest.mark.parametrize(("dealer", "chips"), [("A K", 1000), ("A 9", 1150)])
async def test_no_thanks_plays_the_blackjack(room, dealer, chips):
    room.stack("A K", dealer=dealer)
    await room.ann.bet(100)
    await room.ann.press("No thanks")
    assert await room.ann.chips() == chips


async def test_insurance_is_even_money_at_a_shared_table(room):
    room.stack("A K", "K 9", dealer="A K")
    await room.seat(room.ann, room.bo)
    assert "ann already has 21. For them, pressing Insurance wins 100 for certain" in room.screen
    await room.ann.press("Insurance")
    await room.restart()
    await room.bo.press("Insurance")
    assert (await room.ann.chips(), await room.bo.chips()) == (1100, 1000)


async def test_six_to_five_has_no_even_money(room):
    await room.admin.slash("casino rules", blackjack_pays="6:5")
    room.stack("A K", dealer="A 9")
    await room.ann.bet(100)
    assert room.enabled[0] == "Insurance"


async def test_someone_all_in_is_not_asked_or_blamed(room):
    room.stack("K Q", dealer="A 7")
    await room.ann.bet("all")
    await room.ann.press("Stand")
    review = (await room.ann.press("Review")).private
    assert "Betting on insurance was not possible" in review
    assert "no mistakes" in review


async def test_a_booking_gives_a_lone_player_a_stated_turn_to_answer(room):
    await room.admin.slash("casino limits", turn_seconds=40)
    room.stack("K Q", dealer="A 7")
    await room.ann.bet(100)
    await room.wait(200)
    await room.bo.bet(100)
    assert "You have 40 seconds to answer. The offer ends" in room.screen
    await room.wait(39)
    assert "Insurance?" in room.screen
    assert any(f"<@{room.ann.id}>" in message.content for message in room.channel.history())
    await room.wait(1.1)
    assert "Stand" in room.enabled
