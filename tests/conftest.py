import asyncio
import logging
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from pathlib import Path

import pytest

from bot.casino import casino
from bot.casino.coaching.coach import Coach
from bot.client import BlackjackBot
from bot.game import PRESETS, Rules
from bot.model.shard_set import ALL_SHARDS
from bot.storage.choice import choose_backend
from bot.ui import card_faces
from tests.postgres import fresh_database
from tests.room import Room
from tests.shoes import Shoes
from tests.virtual_time import Env

pytest.register_assert_rewrite("tests.simulation")


class ErrorLog(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self._lines = []

    def emit(self, record):
        self._lines.append(self.format(record))

    def take(self):
        lines, self._lines = self._lines, []
        return lines


@pytest.fixture(autouse=True)
def errors():
    """An ERROR in the log fails the test, unless the test takes it."""
    handler = ErrorLog()
    logging.getLogger().addHandler(handler)
    yield handler
    logging.getLogger().removeHandler(handler)
    assert handler.take() == []


@pytest.fixture
def path(tmp_path) -> Path:
    return tmp_path / "blackjack.db"


@pytest.fixture
def backend(path):
    with fresh_database() as url:
        yield choose_backend(path, url)


@pytest.fixture
async def database(backend):
    async with backend.open(ALL_SHARDS) as opened:
        yield opened
    assert backend.audit().problems == []


@pytest.fixture(scope="session")
def coach():
    """One real coach for all tests, warmed up: SimCord gives a command only seconds to end."""
    vegas = PRESETS["vegas"]
    used = (Rules(), vegas, Rules(surrender=False), replace(vegas, surrender=False))
    with closing(Coach()) as shared:
        with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
            for rules in (*used, Rules(split=False, double=None)):
                runner.run(shared.study(rules))
        yield shared


@pytest.fixture
def open_room(coach, monkeypatch):
    # Drawing 53 cards for every test would be most of the suite's time.
    monkeypatch.setattr(card_faces, "draw_card", lambda name: b"\x89PNG\r\n\x1a\n")
    monkeypatch.setattr(casino, "Coach", lambda: coach)

    @asynccontextmanager
    async def opened(database, **options):
        shoes = Shoes()
        env = Env(BlackjackBot(database, shoes, **options))
        await env.start()
        try:
            yield await Room.open(env, database, shoes)
        finally:
            await env.shutdown()
        env.raise_errors()

    return opened


@pytest.fixture
async def room(backend, database, open_room):
    """The real bot in one channel of a simulated server."""
    async with open_room(database) as opened:
        opened.backend = backend
        yield opened
