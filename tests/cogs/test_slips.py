"""Slips of the thumb, and screens that must not leave a player guessing."""

import re

import pytest

from tests.room import buttons_of, text_of
from tests.tournaments import Event


@pytest.fixture
def quick_thumb(room):
    """From the call on, presses count as a double tap until the test moves the clock."""

    async def begin():
        room.env.bot.router.double_taps.within_ms = 5_000
        await room.wait(6)

    return begin


async def set_chips(room, chips):
    await room.admin.slash("casino set", member=room.ann, amount=str(chips))


async def test_a_second_tap_does_not_take_what_a_refusal_offers(room, quick_thumb):
    await room.play_round(room.ann, 600, win=False)
    await quick_thumb()
    offer = await room.ann.press("Bet ×2")
    await room.ann.press("Bet 400", offer)
    assert await room.ann.chips() == 400
    await room.wait(6)
    room.stack("K Q", dealer="9 9")
    await room.ann.press("Bet 400", offer)
    assert await room.ann.chips() == 0


async def test_each_step_from_broke_to_a_bet_takes_a_tap_of_its_own(room, quick_thumb):
    await room.play_round(room.ann, 1000, win=False)
    await quick_thumb()
    offer = await room.ann.press("Play again")
    await room.ann.press("Take 100 chips", offer)
    assert await room.ann.chips() == 0
    await room.wait(6)
    await room.ann.press("Take 100 chips", offer)
    await room.ann.press("Bet 10", offer)
    assert await room.ann.chips() == 100


async def test_a_second_tap_on_a_form_does_not_press_the_button_under_it(room, quick_thumb):
    await room.play_round(room.ann)
    await quick_thumb()
    form = await room.ann.press("Other bet")
    await room.wait(6)
    room.stack("6 5", dealer="9 9", then="K")
    await room.ann.submit(form, 200)
    await room.ann.press("Double")
    assert await room.ann.chips() == 900


@pytest.mark.parametrize("solo", [False, True])
async def test_a_bet_during_a_hand_is_confirmed_and_can_be_taken_back(room, solo):
    room.stack("K 6", dealer="9 9")
    await room.ann.bet(100, solo=solo)
    waiting = await room.ann.bet(100)
    assert "You bet 100 chips on the next round" in waiting.private
    button = buttons_of(waiting.message)["Take my bet back"]
    assert "took back your bet of 100" in (await room.ann.press(button.label, waiting)).private
    assert "no longer waiting" in (await room.ann.press_old(button)).private
    assert (await room.ann.chips(), "Hit" in room.enabled) == (900, True)


@pytest.mark.parametrize("options", [{}, {"bet": "100"}])
async def test_a_table_deleted_just_after_a_press_is_posted_again(room, options):
    room.stack("2 3", dealer="9 9", then="2")
    await room.ann.bet(100)
    await room.ann.press("Hit")
    room.env.backend.delete_message(room.channel.id, room.table.id)
    answer = await room.ann.slash("blackjack", **options)
    assert "has 7" in room.screen
    assert re.findall(r"/(\d+)\)", answer.text) in ([], [str(room.table.id)])


async def test_all_at_once_is_switched_between_any_two_rounds(room):
    room.stack("K Q", "K Q", dealer="9 9")
    await room.seat(room.ann, room.bo)
    for player in (room.ann, room.bo):
        await player.press("Stand")
    switch = room.buttons["All at once"]
    assert "Only the players at this table" in (await room.cy.press("All at once")).private
    await room.bo.press("All at once")
    assert "All at once is on" in room.screen
    room.stack("K Q", "K Q", dealer="9 9")
    for player in (room.ann, room.bo):
        await player.press("Play again")
    assert "ann and bo, your turn" in room.screen
    assert "already dealt" in (await room.bo.press_old(switch)).private


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("solo", [False, True])
async def test_a_table_that_nobody_bets_on_closes(room, solo, restart):
    await room.ann.slash("blackjack", solo=solo)
    if restart:
        await room.bo.slash("daily")
        await room.restart()
    await room.wait(599)
    assert room.buttons
    await room.wait(2)
    assert ("Table closed\nNobody placed a bet." in room.screen, room.buttons) == (True, {})
    room.stack("K Q", dealer="9 9")
    await room.ann.bet(100, solo=solo)
    assert "Stand" in room.enabled


async def test_a_bet_at_an_empty_solo_table_is_dealt_at_once(room):
    await room.ann.slash("blackjack", solo=True)
    room.stack("K Q", dealer="9 9")
    await room.ann.join(100, "Bet")
    assert "Stand" in room.enabled


@pytest.mark.parametrize("restart", [False, True])
async def test_an_empty_table_that_was_deleted_stays_away(room, restart):
    await room.ann.slash("blackjack")
    room.env.backend.delete_message(room.channel.id, room.table.id)
    if restart:
        await room.restart()
    await room.wait(1300)
    assert room.tables == []


async def test_insurance_and_a_surrender_are_both_in_the_result(room):
    await room.admin.slash("casino rules", surrender=True, insurance=True)
    room.stack("K 6", dealer="A 9")
    await room.ann.bet(100)
    await room.ann.press("Insurance")
    await room.ann.press("Surrender")
    assert "surrendered with 16, and lost 50" in room.screen
    assert "The insurance bet lost 50" in room.screen


async def test_only_a_lone_player_at_the_shared_table_is_told_whom_join_is_for(room):
    room.stack("K Q", dealer="9 9")
    await room.ann.bet(100)
    assert "Other people can press Join" in room.screen
    room.stack("K Q", dealer="9 9")
    await room.bo.bet(100, solo=True)
    assert "Join" not in room.screen


async def test_double_is_grey_with_the_reason_until_the_player_can_afford_it(room):
    room.stack("5 5", dealer="9 9")
    await room.ann.bet(600)
    assert {"Double", "Split"} & {*room.enabled} == set()
    assert "costs 600, and you have only 400 chips" in room.screen
    await room.ann.slash("daily")
    assert {"Double", "Split"} <= {*room.enabled}
    await set_chips(room, 599)
    assert "Double" not in room.enabled


async def test_a_win_at_another_table_lights_double_again(room):
    other = room.server.create_text_channel("other")
    room.stack("K Q", dealer="9 9")
    await room.ann.slash("blackjack", channel=other, bet="400")
    room.stack("6 5", dealer="9 9")
    await room.ann.bet(500)
    assert "Double" not in room.enabled
    await room.ann.actor.click(room.tables_in(other)[-1], label="Stand")
    assert "Double" in room.enabled


async def test_double_is_grey_for_a_finalist_whose_stack_cannot_pay(room):
    event = await Event.create(room, room.ann, room.bo, hands=2)
    await event.start(room.ann, room.bo)
    room.stack("K 7", "K 7", dealer="9 9")
    await event.hand((room.ann, 50), (room.bo, 50))
    room.stack("6 5", "6 5", dealer="9 9")
    await event.press(room.bo, "Max")
    await event.press(room.ann, "Min")
    assert (event.buttons["Double"].disabled, "only 450" in event.screen) == (True, True)


async def test_rules_changed_during_a_round_are_shown_first_and_the_old_ones_after(room):
    await room.admin.slash("casino rules", surrender=True)
    room.stack("K 6", dealer="9 9")
    await room.ann.bet(100)
    await room.admin.slash("casino rules", surrender=False)
    new, old = (await room.ann.slash("rules")).private.split("is still played by the old rules")
    assert "These are the new rules" in new
    assert ("Surrender" in new, "Surrender" in old) == (False, True)


async def test_a_word_moves_to_the_solo_table_and_the_player_is_told_its_round(room):
    await room.bo.slash("blackjack")
    answer = await room.ann.bet(100, seed="luck")
    offer = next(
        m
        for m in [answer.result.response, *answer.result.followups]
        if "Play solo" in buttons_of(m)
    )
    room.stack("K Q", dealer="9 9")
    moved = await room.ann.actor.click(offer, label="Play solo")
    told = text_of(moved.followups[-1])
    assert "together with the seed word" in told
    await room.ann.press("Stand")
    proof = await room.ann.slash("verify", round=int(re.search(r"round (\d+)", told)[1]))
    assert "--word-hash" in proof.private


async def test_a_bet_that_moves_to_a_solo_table_keeps_double_grey_at_the_shared_one(room):
    room.stack("6 5", dealer="9 9")
    await room.ann.bet(500)
    waiting = await room.ann.bet(500)
    room.stack("K 5", dealer="9 9")
    await room.ann.press("Play solo", waiting)
    shared = next(table for table in room.tables if "Join" in buttons_of(table))
    assert buttons_of(shared)["Double"].disabled


async def test_a_bet_that_moves_to_a_busy_solo_table_is_confirmed_as_waiting(room):
    room.stack("6 5", dealer="9 9")
    await room.ann.bet(100, solo=True)
    await room.bo.slash("blackjack")
    moved = await room.ann.press("Play solo", await room.ann.bet(100, solo=False))
    assert "You bet 100 chips on the next round" in moved.private
    await room.ann.press("Take my bet back", moved)
    assert await room.ann.chips() == 900


async def test_nobody_is_invited_to_a_table_with_one_seat(room):
    await room.admin.slash("casino limits", seats=1)
    room.stack("K Q", dealer="9 9")
    await room.ann.bet(100)
    assert "Other people" not in room.screen


async def test_turning_hints_off_is_not_announced_as_new_rules(room):
    room.stack("K 6", dealer="9 9")
    await room.ann.bet(100)
    await room.admin.slash("casino rules", hints=False)
    assert "new rules" not in (await room.ann.slash("rules")).private.lower()


async def test_a_form_is_taken_however_soon_it_is_sent(room, quick_thumb):
    await room.play_round(room.ann)
    await quick_thumb()
    room.stack("6 5", dealer="9 9")
    await room.ann.join(200, "Other bet")
    assert await room.ann.chips() == 900
