"""Days and weeks pass in a simulated room."""

from contextlib import asynccontextmanager
from unittest.mock import patch

from bot.model.calendar import DAY, week_of
from bot.model.schedule import recap_due, season_boundary
from bot.tasks import Alarm
from tests.room import text_of

RECAP, WARNING, RESULTS = "Last week at the blackjack table", "⏳ Season", "🏆 Season"


def posts(channel, words):
    return [message for message in channel.history() if words in text_of(message)]


def next_recap(room):
    return recap_due(week_of(room.now, "UTC"), "UTC")


def month_end(room):
    return season_boundary(room.now, 1, "UTC")


async def wait_until(room, moment):
    while (left := moment - room.now) > 0:
        await room.wait(min(left + 1, DAY))


@asynccontextmanager
async def schedule_down(room):
    """Nothing on the schedule is done until the restart at the end."""
    with patch.object(Alarm, "ring", lambda _: None):
        await room.restart()
        yield
    await room.restart()
