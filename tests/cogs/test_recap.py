"""The weekly recap, as a channel sees it."""

import pytest

from bot.model.calendar import DAY
from tests.duels import Duel, make_regulars
from tests.moving_on import RECAP, next_recap, posts, schedule_down, wait_until
from tests.room import text_of
from tests.tournaments import Event


@pytest.fixture
async def news(room, monkeypatch):
    monkeypatch.setattr("bot.tasks._LONGEST_SLEEP", DAY)
    await wait_until(room, next_recap(room))
    channel = room.server.create_text_channel("news")
    await room.admin.slash("casino economy", recap_channel=channel)
    return channel


async def test_it_names_the_weeks_winners_pings_nobody_and_deals_a_hand(room, news):
    await make_regulars(room, room.ann, room.bo)
    await room.play_round(room.ann, 300)
    await room.play_round(room.ann, 100, win=False)
    await (await Duel.begin(room.ann, room.bo, 50)).play_out(room.bo)
    due = next_recap(room)
    await wait_until(room, due - 60)
    await Event.create(room)
    await wait_until(room, due)
    (recap,) = posts(news, RECAP)
    for words in ("🥇 ann won 200", "round\nann won 300", "bo: 1 win", "Next tournament"):
        assert words in text_of(recap)
    (sent,) = [r.json for r in room.env.http_requests if r.json and RECAP in str(r.json)]
    assert sent["allowed_mentions"] == {"parse": []}
    room.stack("K 7", dealer="9 9")
    await room.cy.actor.click(recap, label="Play")
    assert len(room.tables_in(news)) == 1
    await room.bo.slash("limit", daily_loss="20")  # Play chooses a bet that fits
    room.stack("K 7", dealer="9 9")
    before = await room.bo.chips()
    await room.bo.actor.click(recap, label="Play")
    assert before - 20 <= await room.bo.chips() < before


async def test_a_restart_does_not_repeat_it_and_a_quiet_week_has_none(room, news):
    await room.play_round(room.ann)
    await wait_until(room, next_recap(room))
    await room.restart()
    await room.bo.slash("daily")
    await wait_until(room, next_recap(room))
    assert len(posts(news, RECAP)) == 1


@pytest.mark.parametrize(("days_late", "posted"), [(1, 1), (3, 0)])
async def test_downtime_leaves_no_backlog(room, news, days_late, posted):
    async with schedule_down(room):
        for _ in range(3):
            await room.play_round(room.ann)
            await wait_until(room, next_recap(room))
        await room.wait(days_late * DAY)
    assert len(posts(news, RECAP)) == posted


async def test_it_follows_its_channel_and_names_nobody_forgotten_or_blocked(room, news):
    for player in (room.ann, room.bo, room.cy):
        await room.play_round(player)
        await room.wait(700)
    await room.ann.press("Erase my data", await room.ann.slash("forget-me"))
    await room.admin.slash("casino block", member=room.bo)
    await room.admin.slash("casino economy", recap_channel=room.channel)
    await wait_until(room, next_recap(room))
    (recap,) = posts(room.channel, RECAP)
    assert "Top players\n🥇 cy won 100 chips\nBiggest" in text_of(recap)
    assert not posts(news, RECAP)


async def test_an_appointment_that_fails_is_tried_again_an_hour_later(
    room, news, errors, monkeypatch
):
    await room.play_round(room.ann)
    due = next_recap(room)
    with monkeypatch.context() as patch:
        patch.setattr("bot.casino.admin.schedule.plan_recap", lambda *_: 1 / 0)
        await wait_until(room, due + 60)
    assert "put off by an hour" in errors.take()[0]
    assert posts(news, RECAP) == []
    await wait_until(room, due + 3_700)
    assert len(posts(news, RECAP)) == 1
