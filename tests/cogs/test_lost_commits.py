"""A commit goes through, but the bot loses the database before it hears so."""

import pytest

from bot.model.refusal import NotSaved
from tests.room import text_of
from tests.tournaments import Event


@pytest.fixture
def lose_next_commit(room, monkeypatch):
    """The database is back for the next job, as it is for PostgreSQL's heartbeat."""
    writer = room.database.writer
    transact = writer._transact

    async def commit_and_fail():
        monkeypatch.setattr(writer, "_transact", transact)
        await transact()
        raise NotSaved

    return lambda: monkeypatch.setattr(writer, "_transact", commit_and_fail)


async def come_back(room):
    await room.cy.slash("daily")
    await room.wait(6)


async def test_a_grant_to_all_is_finished(room, lose_next_commit):
    await room.play_round(room.ann)
    lose_next_commit()
    await room.admin.slash("casino grant-all", amount="7")
    assert await room.ann.chips() == 1100
    await come_back(room)
    assert await room.ann.chips() == 1107


async def test_a_new_season_is_finished_and_announced_once(room, lose_next_commit, monkeypatch):
    monkeypatch.setattr("bot.casino.admin.seasons._ACCOUNTS_A_JOB", 1)
    await room.bo.slash("daily")
    await room.play_round(room.ann)
    question = await room.admin.slash("casino new-season")
    lose_next_commit()
    await room.admin.press("Start the new season", question)
    await come_back(room)
    assert await room.ann.chips() == 1000
    assert sum("🥇" in text_of(message) for message in room.channel.history()) == 1


async def test_a_new_tournament_is_shown_and_runs(room, lose_next_commit):
    lose_next_commit()
    event = await Event.create(room)
    assert event.messages == []
    await come_back(room)
    await room.wait(300)
    assert "There were not enough players" in event.screen


async def test_a_dealt_hand_is_shown(room, lose_next_commit):
    room.stack("K Q", dealer="9 9")
    lose_next_commit()
    await room.ann.bet(100)
    await come_back(room)
    await room.ann.press("Stand")
    assert await room.ann.chips() == 1100


async def test_new_settings_take_effect(room, lose_next_commit):
    await room.ann.chips()
    lose_next_commit()
    await room.admin.slash("casino economy", currency="shells")
    await come_back(room)
    assert "1,000 shells" in (await room.ann.slash("balance")).private
