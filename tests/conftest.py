import asyncio
import gc
import logging
import os
import shutil
import socket
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import replace
from pathlib import Path
from unittest.mock import AsyncMock

import pytest
from discord.app_commands import CommandTree

from bot.casino import casino
from bot.casino.admin import welcoming
from bot.casino.coaching.coach import Coach
from bot.client import BlackjackBot
from bot.game import PRESETS, Rules
from bot.model.shard_set import ALL_SHARDS
from bot.storage.choice import choose_backend
from bot.storage.sqlite import files
from bot.ui import card_faces
from bot.ui.pictures.cards import NAMES
from cogs.tables.tutor import Tutor
from tests.postgres import SERVER_URL, fresh_database
from tests.room import Room
from tests.shoes import Shoes
from tests.virtual_time import Env

pytest_plugins = ["tests.quick"]
pytest.register_assert_rewrite("tests.simulation", "tests.format_2")

# As in the coach's own process. More threads would only spin, on cores that other tests need.
os.environ["OPENBLAS_NUM_THREADS"] = "1"


def pytest_collection_finish():
    gc.freeze()  # or each full collection would walk through every module and test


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
def unused_tcp_port():
    """A port below those that the system hands out, so that no other test's socket can take it."""
    for port in range(20_000 + os.getpid() % 100 * 100, 32_768):
        with suppress(OSError), socket.socket() as probe:
            probe.bind(("127.0.0.1", port))
            return port
    raise OSError("No port is free.")


@pytest.fixture
def path(tmp_path) -> Path:
    return tmp_path / "blackjack.db"


@pytest.fixture
def backend(path):
    with fresh_database() as url:
        yield choose_backend(path, url)


@pytest.fixture(scope="session")
def _new_file(tmp_path_factory):
    files.migrate(path := tmp_path_factory.mktemp("migrated") / "blackjack.db")
    return path


@pytest.fixture
def _migrated(_new_file, path):
    """Saves a test the running of SQLite's migrations."""
    if not SERVER_URL and not path.exists():
        shutil.copyfile(_new_file, path)


@pytest.fixture
async def database(backend, _migrated):
    async with backend.open(ALL_SHARDS) as opened:
        yield opened
    assert backend.audit().problems == []


@pytest.fixture(scope="session")
def coach(pytestconfig):
    """One real coach for all tests, warmed up: SimCord gives a command only seconds to end."""
    vegas = PRESETS["vegas"]
    used = (Rules(), vegas, Rules(surrender=False), replace(vegas, surrender=False))
    with closing(Coach()) as shared:
        if pytestconfig.option.quick:
            shared._queue._in_the_process = asyncio.to_thread
        with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
            for rules in (*used, Rules(split=False, double=None)):
                runner.run(shared.study(rules))
        yield shared


@pytest.fixture
def open_room(coach, monkeypatch, request):
    # Drawing 53 cards for every test would be most of the suite's time.
    monkeypatch.setattr(card_faces, "draw_card", lambda name: b"\x89PNG\r\n\x1a\n")
    monkeypatch.setattr(casino, "Coach", lambda: coach)
    if not request.node.get_closest_marker("catalogue"):  # the commands are synced in English only
        monkeypatch.setattr(CommandTree, "set_translator", AsyncMock())
    if not any(map(request.node.get_closest_marker, ("tips", "catalogue", "slow"))):
        monkeypatch.setattr(Tutor, "note_press", lambda *_: None)
    if SERVER_URL:  # a jump of the simulated clock is no silence of the database
        monkeypatch.setattr("bot.storage.postgres.writer._ALONE_SECONDS", float("inf"))
    if not request.node.get_closest_marker("new_server"):
        monkeypatch.setattr(welcoming, "open_casino", lambda *_, **__: None)

    @asynccontextmanager
    async def opened(database, **options):
        shoes = Shoes()
        env = Env(BlackjackBot(database, shoes, **options))
        for name in NAMES:  # as at every start but the first
            env.backend.create_application_emoji(str(name))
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
