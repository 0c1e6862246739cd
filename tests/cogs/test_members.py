"""Who is on a board, who gets a medal, and settings that change midway."""

import pytest

from bot.model.calendar import DAY, HOUR, made_at, week_end, week_of
from tests.cogs.test_admin import casino
from tests.room import buttons_of


async def end_season(room):
    question = await room.admin.slash("casino new-season")
    return (await room.admin.press("Start the new season", on=question)).public


async def board(room, by):
    return (await room.cy.slash("leaderboard", by=by)).text


async def test_acting_or_being_blocked_earns_no_place_and_no_medal(room):
    await casino(room, "grant", member=room.ann, amount="10")
    await casino(room, "block", member=room.bo)
    await casino(room, "unblock", member=room.bo)
    shown = await board(room, "chips")
    assert [name for name in ("ann:", "bo:", "admin:") if name in shown] == ["ann:"]
    assert "no winner" in await end_season(room)


async def test_the_blocked_and_the_gone_get_no_medal(room):
    for player, bet in ((room.ann, 300), (room.bo, 200), (room.cy, 100)):
        await room.play_round(player, bet)
        await casino(room, "close")
    await casino(room, "block", member=room.ann)
    room.env.backend.remove_member(room.server.id, room.bo.id)
    for by in ("chips", "net", "week"):
        assert "ann" not in await board(room, by)
    assert "over\n🥇 cy: 1,100 chips\nSeason 2" in await end_season(room)


async def test_only_their_own_action_brings_the_forgotten_back(room):
    await room.play_round(room.ann)
    await room.wait(DAY)
    await casino(room, "grant", member=room.bo, amount="1")
    await room.bo.press("Erase my data", on=await room.bo.slash("forget-me"))
    assert "erased" in (await room.ann.slash("give", member=room.bo, amount="1")).private
    assert "erased" in await casino(room, "grant", member=room.bo, amount="1")
    assert "day that you erase" in (await room.bo.slash("daily")).private
    await room.wait(DAY)
    await room.bo.slash("daily")
    assert await room.bo.chips() == 500


async def test_a_late_cancel_is_told_the_truth(room):
    question = await room.ann.slash("break", days=1)
    cancel = buttons_of(question.message)["Cancel"]
    await room.ann.press("Start my break", on=question)
    assert "too late" in (await room.ann.press_old(cancel, question.message)).private


async def test_a_season_asks_again_if_the_starting_chips_changed(room):
    question = await room.admin.slash("casino new-season")
    await casino(room, "economy", starting_chips="300")
    again = await room.admin.press("Start the new season", on=question)
    assert "balance is reset to 300" in again.private
    assert "is over" in (await room.admin.press("Start the new season", on=again)).public


@pytest.mark.parametrize(("command", "amount"), [("grant", "max"), ("set", "min")])
async def test_a_limit_is_no_amount_for_an_admin(room, command, amount):
    refusal = await casino(room, command, member=room.ann, amount=amount)
    assert 'Words such as "all" and "max" can\'t be used here' in refusal


async def test_the_streak_bonus_scales(room):
    await casino(room, "economy", daily="10", starting_chips="0")
    for _ in range(12):
        await room.ann.slash("daily")
        await room.wait(DAY)
    assert await room.ann.chips() == sum(range(10, 21)) + 20


async def test_a_change_of_zone_early_on_monday_keeps_the_week(room):
    now = made_at((await room.ann.slash("balance")).message.id)
    await room.wait(week_end(week_of(now, "UTC"), "UTC") + HOUR - now)
    await room.play_round(room.ann)
    assert "to `America/New_York`" in await casino(room, "economy", time_zone="EST")
    await room.play_round(room.ann)
    assert "ann: +200" in await board(room, "week")


async def test_equal_winners_share_a_medal(room):
    for player, bet in ((room.ann, 200), (room.bo, 100), (room.cy, 200)):
        await room.play_round(player, bet)
        await casino(room, "close")
    assert "🥇 ann: 1,200 chips\n🥇 cy: 1,200 chips\n🥉 bo" in await end_season(room)
