from importlib.util import find_spec

import pytest

from bot.storage.choice import postgres_backend
from bot.ui.pictures.cards import NAMES
from tests.loopback.process import BotProcess
from tests.loopback.server import serve_discord
from tests.postgres import PASSWORD, SERVER_URL, fresh_database

collect_ignore_glob = [] if find_spec("psycopg") else ["test_*.py"]


@pytest.fixture(autouse=True)
def _needs_a_server():
    if not SERVER_URL:
        pytest.skip("needs TEST_DATABASE_URL")


@pytest.fixture
def url():
    with fresh_database() as url:
        yield url


@pytest.fixture
def books(url, path):
    return postgres_backend(path, url).audit


@pytest.fixture
async def discord():
    async with serve_discord() as served:
        served.emoji += [{"id": str(served.new_id()), "name": name} for name in NAMES]
        yield served


@pytest.fixture
async def new_bot(discord, url, tmp_path):
    """Makes unstarted processes, each in a folder of its own."""
    made = []

    def new_bot(**environment):
        (folder := tmp_path / str(len(made))).mkdir()
        made.append(bot := BotProcess(discord, folder, "tests.loopback.stacked_bot:main"))
        bot.environment |= {"DATABASE_URL": url, "BACKUPS_KEPT": "0"} | environment
        return bot

    yield new_bot
    for bot in made:
        await bot.kill()
    for bot in made:
        print(bot.log)
        assert "Traceback" not in bot.log
        assert PASSWORD not in bot.log
