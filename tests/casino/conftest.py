from types import SimpleNamespace

import pytest

from bot.casino.casino import Casino
from bot.casino.live import wait_clock
from bot.tasks import Tasks
from tests.database import connect, create

pytest.register_assert_rewrite("tests.casino.harness")

from tests.casino.harness import House  # noqa: E402


@pytest.fixture
def house(backend, _migrated):
    create(backend)
    with connect(backend) as db:
        yield House(db)
        assert backend.audit().problems == []


@pytest.fixture
def table(house):
    return house.table()


@pytest.fixture
def timers(house, monkeypatch):
    """Runs the timekeeper on the house's clock."""
    loop = SimpleNamespace(get_running_loop=lambda: house.clock)
    monkeypatch.setattr(wait_clock, "asyncio", loop)


@pytest.fixture
def tasks():
    return Tasks()


@pytest.fixture
def casino(house, database, timers, tasks):
    return Casino(database, house.clock, house.shoes, tasks, always_heard)


async def always_heard(server_id):
    return True
