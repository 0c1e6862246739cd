"""Medals, and seasons that end by themselves."""

from bot.model.calendar import DAY, HOUR
from tests.moving_on import (
    RECAP,
    RESULTS,
    WARNING,
    month_end,
    next_recap,
    posts,
    schedule_down,
    wait_until,
)
from tests.room import buttons_of, text_of
from tests.tournaments import Event


async def end_monthly(room, **options):
    """Return when the season is to end."""
    if month_end(room) < room.now + 4 * DAY:
        await wait_until(room, month_end(room))
    await room.admin.slash("casino economy", season_ends="month", **options)
    return month_end(room)


async def test_medals_reward_play_and_outlast_the_season(room):
    assert "No season has ended" in (await room.ann.slash("leaderboard", by="winners")).public
    await room.admin.slash("casino economy", preset="balanced", season_min_rounds=2)
    await room.admin.slash("casino set", member=room.bo, amount="900000")
    for player, bet in ((room.bo, 10), (room.bo, 10), (room.cy, 900), *[(room.ann, 100)] * 2):
        await room.play_round(player, bet)
        await room.wait(700)
    await room.admin.press("Start the new season", await room.admin.slash("casino new-season"))
    podium = "🥇 ann: +200\n🥈 bo: +20"
    assert podium in text_of(posts(room.channel, RESULTS)[0])
    await room.restart()
    assert "🥇 in season 1" in (await room.ann.slash("stats")).text
    assert (await room.cy.slash("leaderboard", by="winners")).public.endswith(podium)
    await room.ann.press("Erase my data", await room.ann.slash("forget-me"))
    assert "ann" not in (await room.cy.slash("leaderboard", by="winners")).public


async def test_five_weeks_of_recaps_with_a_season_that_ends_by_itself(room):
    news = room.server.create_text_channel("news")
    end = await end_monthly(room, preset="balanced", season_min_rounds=1, recap_channel=news)
    for week in range(5):
        if week != 2:
            await room.play_round(room.ann, 100 + week)
        await wait_until(room, next_recap(room))
        await room.restart()
    recaps = [text_of(each) for each in posts(news, RECAP)]
    assert len(recaps) == 4
    assert all(f"ann won {n}" in text for n, text in zip((100, 101, 103, 104), recaps, strict=True))
    (warning,), (results,) = posts(news, WARNING + " 1"), posts(news, RESULTS)
    assert f"<t:{int(end)}:" in text_of(warning)
    assert "🥇 ann" in text_of(results)
    assert "🥇 in season 1" in (await room.ann.slash("stats")).text
    assert "season 2, which started automatically" in (await room.ann.slash("history")).text


async def test_the_end_settles_a_hand_and_returns_entry_fees(room, monkeypatch):
    monkeypatch.setattr("bot.tasks._LONGEST_SLEEP", DAY)
    end = await end_monthly(room)
    await wait_until(room, end - 10)
    await Event.create(room, room.bo, buy_in="100", repeat=True)
    room.stack("K Q", dealer="9 9")
    await room.ann.bet(100)
    await wait_until(room, end + 5)
    assert "🥇 ann: 1,100" in text_of(posts(room.channel, RESULTS)[0])
    assert (await room.ann.chips(), await room.bo.chips()) == (1000, 1000)
    assert "Enter" in buttons_of(posts(room.channel, "Weekly tournament")[-1])  # next week's


async def test_a_season_that_was_down_over_its_warning_still_gives_one(room):
    end = await end_monthly(room)
    await room.play_round(room.ann)
    async with schedule_down(room):
        await wait_until(room, end + HOUR)
    assert len(posts(room.channel, WARNING)) == 1
    await room.wait(2 * DAY)
    assert await room.ann.chips() == 1100
    async with schedule_down(room):
        await wait_until(room, room.now + 70 * DAY)
    assert len(posts(room.channel, RESULTS)) == 1
    assert await room.ann.chips() == 1000
