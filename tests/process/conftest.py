import pytest

from bot.storage.audit import audit
from bot.ui.pictures.cards import NAMES
from tests.loopback.process import BotProcess
from tests.loopback.seat import Seat
from tests.loopback.server import TOKEN, serve_discord


@pytest.fixture
async def discord():
    async with serve_discord() as served:
        served.emoji += [{"id": str(served.new_id()), "name": name} for name in NAMES]
        yield served


@pytest.fixture
async def unstarted(discord, tmp_path):
    process = BotProcess(discord, tmp_path, "tests.loopback.stacked_bot:main")
    yield process
    await process.kill()
    assert "Traceback" not in process.log
    assert TOKEN not in process.log


@pytest.fixture
async def bot(unstarted):
    yield await unstarted.start()
    assert audit(unstarted.path).problems == []


@pytest.fixture
async def ann(bot, discord):
    """A player who holds 2, 2 for a bet of 100."""
    seat = Seat(discord, channel=10, user=1)
    await seat.slash("blackjack", bet="100")
    return seat
