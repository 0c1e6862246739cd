"""A PostgreSQL database of format 2, with everything under way that can be."""

import psycopg
import pytest

from tests import format_2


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
