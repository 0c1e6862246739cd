"""A PostgreSQL database of format 2, with everything under way that can be."""

import asyncio
from contextlib import closing

import psycopg
import pytest

from bot.storage.postgres import schema
from bot.storage.postgres.connection import Connection
from tests import format_2
from tests.loopback.process import until
from tests.postgres_process.support import query


@pytest.fixture
def on_format_2(new_bot, url):
    with psycopg.connect(url, autocommit=True) as db:
        db.execute((format_2.STORED / "format_2_postgres.sql").read_bytes())
    return new_bot()


async def test_its_hand_and_its_long_work_go_on(on_format_2):
    await format_2.goes_on(on_format_2)


async def test_its_tournaments_reach_their_podiums(on_format_2):
    await format_2.plays_its_tournaments_out(on_format_2)


async def test_a_backup_of_it_is_restored_over_it(on_format_2):
    await format_2.is_restored(on_format_2)


async def test_its_file_is_moved_to_an_empty_database(new_bot):
    format_2.write_format_2((bot := new_bot()).path)
    code, output = await bot.command("move")
    assert code == 0, output
    await format_2.goes_on(bot)


async def test_the_upgrade_counts_what_an_older_process_writes_meanwhile(on_format_2, url):
    def upgrade():
        with closing(Connection(url)) as db:
            schema.migrate(db)

    waiting = """SELECT FROM pg_stat_activity
        WHERE datname = current_database() AND wait_event_type = 'Lock'"""
    with psycopg.connect(url, options="-c search_path=blackjack") as other_shards:
        other_shards.execute(
            """INSERT INTO ledger (account, at, season, kind, chips, held, balance, note)
            SELECT id, 1, 1, 'daily', 7, 0, chips + 7, '' FROM accounts ORDER BY id LIMIT 1"""
        )
        upgrading = asyncio.create_task(asyncio.to_thread(upgrade))
        await until(lambda: upgrading.done() or query(url, f"SELECT EXISTS ({waiting})")[0][0])
    await upgrading
    flows = query(url, "SELECT sum(chips) FROM flows")
    assert flows == query(url, "SELECT sum(chips + held) FROM accounts")
