from types import SimpleNamespace

import pytest

from bot.casino.casino import Casino
from bot.casino.tables import timekeeper
from bot.storage.audit import audit
from bot.storage.sqlite import files
from bot.tasks import Tasks

pytest.register_assert_rewrite("tests.casino.harness")

from tests.casino.harness import House  # noqa: E402


@pytest.fixture
def house(path):
    files.migrate(path)
    with files.connect(path, "rw") as db:
        db.executescript("PRAGMA synchronous = OFF; PRAGMA foreign_keys = ON;")
        yield House(db)
        assert audit(path).problems == []


@pytest.fixture
def table(house):
    return house.table()


@pytest.fixture
def timers(house, monkeypatch):
    """Runs the timekeeper on the house's clock."""
    loop = SimpleNamespace(get_running_loop=lambda: house.clock)
    monkeypatch.setattr(timekeeper, "asyncio", loop)


@pytest.fixture
def tasks():
    return Tasks()


@pytest.fixture
def casino(house, database, timers, tasks):
    return Casino(database, house.clock, house.shoes, tasks, always_heard)


async def always_heard(server_id):
    return True
