"""A tournament outlasts trouble at Discord and in the database, and makes none worse."""

import asyncio

import pytest

from bot.model.refusal import NotSaved
from bot.ui.interactions.reply import Reply
from tests.room import text_of
from tests.tournaments import Event


@pytest.fixture
async def event(room):
    event = await Event.create(room, room.ann, room.bo, hands=1)
    await event.start(room.ann, room.bo)
    return event


def edits(room):
    return sum(request.method == "PATCH" for request in room.env.http_requests)


def lose_the_database(room, monkeypatch):
    """It comes back after 200 jobs, which ends a loop that has no pause."""
    run, jobs = room.database.writer.run, iter(range(200))

    async def failing(job):
        if next(jobs, None) is None:
            return await run(job)
        await asyncio.sleep(0)
        raise NotSaved

    monkeypatch.setattr(room.database.writer, "run", failing)


async def start_a_season(room):
    await room.admin.press("Start the new season", await room.admin.slash("casino new-season"))


async def test_a_season_of_many_steps_calls_a_weekly_one_off_once(room, monkeypatch):
    monkeypatch.setattr("bot.casino.admin.seasons._ACCOUNTS_A_JOB", 1)
    event = await Event.create(room, room.ann, room.bo, repeat=True, starts_in=600)
    await start_a_season(room)
    assert ["is cancelled" in text_of(message) for message in event.messages] == [True, False]


async def test_it_stays_put_where_the_bot_may_edit_but_not_post(room, event):
    await room.cy.actor.send(room.channel, "good luck")
    room.env.inject_error("POST", "/channels/*", status=403, code=50013, times=None)
    room.stack("K Q", "K 7", dealer="9 9")
    await event.hand((room.ann, 500), (room.bo, 100))
    assert "ann wins the tournament" in event.screen


async def test_its_end_is_not_redrawn_in_a_loop_without_a_database(room, event, monkeypatch):
    room.fail_edits(status=500, times=None)
    await room.admin.slash("tournament cancel")
    room.env.backend.faults.clear()
    lose_the_database(room, monkeypatch)
    before = edits(room)
    await room.wait(30)
    assert 1 <= edits(room) - before <= 4


async def test_a_closed_channel_is_not_tried_in_a_loop_without_a_database(room, event, monkeypatch):
    room.fail_edits(status=403, code=50001, times=None)
    await room.wait(300)
    lose_the_database(room, monkeypatch)
    before = edits(room)
    await room.wait(120)
    assert 1 <= edits(room) - before <= 4


async def test_an_outage_between_two_refusals_is_no_closed_channel(room, event):
    for status, seconds in ((403, 50), (500, 320)):
        room.fail_edits(status=status, times=None)
        await room.wait(seconds)
        room.env.backend.faults.clear()
    room.env.inject_error("PATCH", "/channels/*", status=403)
    await room.wait(400)
    assert "Nobody played a hand" in event.screen  # it ran to its end


async def test_a_stop_while_a_seasons_winners_are_posted_does_not_repeat_them(room, monkeypatch):
    await room.play_round(room.ann)
    public, bot = Reply.public, room.env.bot

    async def post_and_be_stopped(reply, screen):
        sent = await public(reply, screen)
        await bot.background.finish(0)
        await asyncio.sleep(0.3)
        return sent

    with monkeypatch.context() as patch:
        patch.setattr(Reply, "public", post_and_be_stopped)
        await start_a_season(room)
        await room.wait(5)
    await room.restart()
    assert sum("🥇" in text_of(message) for message in room.channel.history()) == 1
