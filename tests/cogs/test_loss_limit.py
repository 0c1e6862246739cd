"""A player's own limit on a day's losses."""

import pytest

from bot.model.calendar import DAY, HOUR, next_midnight
from tests.database import connect
from tests.duels import Duel, make_regulars
from tests.moving_on import wait_until
from tests.room import buttons_of
from tests.tournaments import Event

OVER = "past your own limit"


async def limit(player, amount=None):
    return (await player.slash("limit", **({"daily_loss": str(amount)} if amount else {}))).private


async def test_a_bet_past_the_limit_is_refused_until_midnight(room):
    ann, midnight = room.ann, next_midnight(room.now, "UTC")
    assert "You have no limit" in await limit(ann)
    await room.play_round(ann, 100, win=False)  # before the limit, but on the same day
    assert "You can still bet 50 chips today" in await limit(ann, 150)
    await room.restart()
    refusal = (await ann.bet(51)).private
    assert OVER in refusal
    assert "up to 50 today" in refusal
    assert f"resets <t:{int(midnight)}:" in refusal
    await room.play_round(ann, 50, win=False)
    assert OVER in (await ann.bet(10)).private
    await wait_until(room, midnight)
    await room.play_round(ann, 150, win=False)
    assert await ann.chips() == 700


@pytest.mark.parametrize(("hand", "move"), [("6 5", "Double"), ("8 8", "Split")])
async def test_a_raise_past_the_limit_is_neither_advised_nor_taken(room, hand, move):
    room.stack(hand, dealer="6 K")
    await room.ann.bet(100)
    assert f"best move is {move}" in (await room.ann.press("Hint")).private
    await limit(room.ann, 199)
    assert f"best move is {move}" not in (await room.ann.press("Hint")).private
    assert move not in (await room.ann.press("How to play")).private
    refusal = (await room.ann.press(move)).private
    assert OVER in refusal
    assert "The 100 that you have in play counts too." in refusal
    assert await room.ann.chips() == 900
    assert "limit" not in room.screen


async def test_insurance_past_the_limit_is_refused(room):
    room.stack("K 9", dealer="A 5")
    await room.ann.bet(100)
    await limit(room.ann, 149)
    assert OVER in (await room.ann.press(room.enabled[0])).private
    assert await room.ann.chips() == 900


async def test_a_duel_past_the_limit_is_refused_and_only_its_owner_is_told(room):
    await make_regulars(room, room.ann, room.bo)
    await limit(room.ann, 99)
    assert OVER in (await room.ann.slash("duel", opponent=room.bo, stake="100")).private
    duel = await Duel.offer(room.bo, room.ann, 100)
    assert OVER in (await duel.press(room.ann, "Accept")).private
    assert "limit" not in duel.screen
    assert await room.ann.chips() == 1000


async def test_a_lost_duel_counts_and_a_gift_does_not(room):
    await make_regulars(room, room.ann, room.bo)
    await limit(room.ann, 300)
    await room.ann.slash("give", member=room.bo, amount="50")
    await (await Duel.begin(room.ann, room.bo, 100)).play_out(room.bo)
    assert "You can still bet 200 chips today" in await limit(room.ann)


async def test_an_entry_fee_is_held_to_the_limit_and_counts_while_it_is_in_play(room):
    await limit(room.ann, 99)
    await limit(room.bo, 120)
    event = await Event.create(room, room.bo, buy_in="100")
    assert OVER in (await event.press(room.ann, "Enter")).private
    assert "up to 20 today" in (await room.bo.bet(21)).private


@pytest.mark.parametrize(("asked", "later"), [(500, "at most 500 chips"), ("off", "no limit")])
async def test_lowering_works_at_once_and_raising_or_removing_takes_a_day(room, asked, later):
    await limit(room.ann, 200)
    assert "at most 100 chips" in await limit(room.ann, 100)
    assert "at most 100 chips" in await limit(room.ann, asked)
    await room.wait(DAY - 60)
    await limit(room.ann, asked)  # asking again does not start the day again
    assert OVER in (await room.ann.bet(101)).private
    await room.wait(61)
    assert later in await limit(room.ann)
    await room.play_round(room.ann, 500)
    assert await room.ann.chips() == 1500


async def test_setting_it_again_calls_off_a_removal(room):
    for amount in (100, "off", 100):
        await limit(room.ann, amount)
    await room.wait(DAY + 1)
    assert "at most 100 chips" in await limit(room.ann)


@pytest.mark.parametrize("typed", ["0", "-5", "all", "lots", "9" * 30])
async def test_what_is_no_limit_sets_none(room, typed):
    await limit(room.ann, typed)
    assert "You have no limit" in await limit(room.ann)


async def test_a_change_of_zone_does_not_start_a_new_day(room):
    await wait_until(room, next_midnight(room.now, "UTC") + 14 * HOUR)
    await limit(room.ann, 100)
    await room.play_round(room.ann, 100, win=False)
    await room.admin.slash("casino economy", time_zone="Asia/Tokyo")
    await room.wait(2 * HOUR)  # past midnight there
    assert OVER in (await room.ann.bet(10)).private
    await room.wait(DAY)
    assert "You can still bet 100 chips today" in await limit(room.ann)


async def test_the_daily_offers_no_bet_that_the_limit_forbids(room):
    await limit(room.ann, 100)
    await room.play_round(room.ann, 100, win=False)
    assert not buttons_of((await room.ann.slash("daily")).message)


async def test_forgetting_erases_the_limit(room):
    await limit(room.ann, 100)
    await room.ann.press("Erase my data", await room.ann.slash("forget-me"))
    with connect(room.backend) as db:
        assert db.execute("SELECT count(*) FROM loss_limits").fetchone() == (0,)
